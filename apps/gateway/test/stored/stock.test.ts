// A shop that earlier versions have stored begins to count its shelf, with the orders that it has.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { freshPostgresDatabaseUrl, psql, TEST_DATABASE_URL } from "../support/database.ts";
import { scratchFolder } from "../support/shop.ts";
import { openStored } from "./open.ts";

describe.each(readdirSync(import.meta.dirname).filter((name) => name.startsWith("format-")))("%s", (name) => {
  const stored = (file) => join(import.meta.dirname, name, file);
  const read = (file) => readFileSync(stored(file), "utf8");

  // Of three prints, one has been shipped and partly refunded, and one is in an order that is not yet paid.
  it.each([
    ["SQLite", 3, { on_hand: 2, owed: 1, for_sale: 1 }],
    ["SQLite", 7, { on_hand: 7, owed: 1, for_sale: 6 }],
    ...(TEST_DATABASE_URL ? [["PostgreSQL", 7, { on_hand: 7, owed: 1, for_sale: 6 }]] : []),
  ])("on %s, a file that says %i gives %j", async (kind, figure, count) => {
    const folder = scratchFolder({
      "tillgate.yaml": read("tillgate.yaml").replace("\nshop:\n", "\nshop:\n  stock_figure: on_hand\n"),
      "platform.json": read("platform.json"),
      "products.csv": read("products.csv").replace("80.00,3", `80.00,${figure}`),
    });
    const databaseUrl = kind === "PostgreSQL" ? freshPostgresDatabaseUrl() : undefined;
    if (databaseUrl) psql(databaseUrl, read("postgres.sql"));
    else copyFileSync(stored("tillgate.db"), join(folder, "tillgate.db"));
    const { send } = await openStored(folder, folder, JSON.parse(read("answers.json")).time, { databaseUrl });
    expect((await send({ path: "/admin/stock?id=print" })).items).toMatchObject([count]);
  });
});
