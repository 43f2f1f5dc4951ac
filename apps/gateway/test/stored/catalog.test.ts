// A catalog that format 2 read without weights, classes and markets gains them, and keeps its stock.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { previewImport, readSource } from "@tillgate/shop-builtin";
import { describe, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/database.ts";
import { freshPostgresDatabaseUrl, inspect, psql, TEST_DATABASE_URL } from "../support/database.ts";
import { scratchFolder } from "../support/shop.ts";
import { openStored } from "./open.ts";

const FORMAT = join(import.meta.dirname, "format-2");
const read = (file) => readFileSync(join(FORMAT, file), "utf8");

/** Format 2 stored the same rows for this file as for its own, since it did not read these columns. */
const PRODUCTS = read("products.csv")
  .trim()
  .split("\n")
  .map((row, index) => `${row},${index === 0 ? "weight,tax_class,price_CHF" : "2 kg,reduced,30"}`)
  .join("\n");

describe.each(["SQLite", ...(TEST_DATABASE_URL ? ["PostgreSQL"] : [])])("on %s", (kind) => {
  async function upgrade(products, reading) {
    const files = { "tillgate.yaml": read("tillgate.yaml"), "platform.json": read("platform.json") };
    const folder = scratchFolder({ ...files, "products.csv": products });
    const databaseUrl = kind === "PostgreSQL" ? freshPostgresDatabaseUrl() : undefined;
    if (databaseUrl) psql(databaseUrl, read("postgres.sql"));
    else copyFileSync(join(FORMAT, "tillgate.db"), join(folder, "tillgate.db"));

    const { query } = inspect(folder, databaseUrl);
    const fingerprint = createHash("sha256").update(`["USD",[]]${products}`).digest("hex");
    query(`update shop_catalog set origin = '${JSON.stringify({ currency: "USD", fingerprint, reading })}'`);
    const stock = () => query("select item_id, listed, on_hand, held from shop_stock order by item_id");
    const before = stock();
    const { server } = await openStored(folder, folder, JSON.parse(read("answers.json")).time, { databaseUrl });
    expect(stock()).toEqual(before);
    expect(before.find(({ item_id }) => item_id === "print").on_hand).toBeLessThan(3);

    const { summary, catalog } = server.parts.shop;
    const priceIn = async (currency) => (await catalog.find(["lamp"], { currency }))[0]?.variants[0].price;
    return { summary, prices: [await priceIn("USD"), await priceIn("CHF")] };
  }

  it.each([
    ["at start-up", { version: 1, skipped: [] }],
    ["by an import", undefined],
  ])("an unchanged file that was read %s is read again", async (_, reading) => {
    const { summary, prices } = await upgrade(PRODUCTS, reading);
    expect(summary).toMatchObject({ skipped: [], traits: { taxClasses: ["reduced"], weightless: { count: 0 } } });
    expect(prices).toEqual([3500, 3000]);
  });

  it.each([
    ["other prices", PRODUCTS.replace("35.00", "99.00")],
    ["a fault", "id,title,price\nlamp,Lamp,dear"],
  ])("an import stands over a configured file with %s, and start-up asks for it again", async (_, products) => {
    const { summary, prices } = await upgrade(products, undefined);
    expect(summary.skipped).toMatchObject([{ reason: expect.stringContaining("Import that file again") }]);
    expect(prices).toEqual([3500, undefined]);
  });
});

it("a dry run of an import reads format 2 as it is", async () => {
  const folder = scratchFolder({ "products.csv": PRODUCTS });
  copyFileSync(join(FORMAT, "tillgate.db"), join(folder, "tillgate.db"));
  const database = await openDatabase(folder, {});
  onTestFinished(() => database.destroy());
  const source = { path: join(folder, "products.csv"), currency: "USD" };
  const { items } = await previewImport(database, await readSource(source), source);
  expect(items).toEqual({ added: 0, changed: 3, unchanged: 0, removed: 0 });
});
