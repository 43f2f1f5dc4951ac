// `tillgate backup` and `tillgate migrate-data`, each followed by a gateway that serves from the result.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { connect } from "./support/clients.ts";
import { tillgate, tillgateServe } from "./support/command.ts";
import { freshPostgresDatabaseUrl, freshPostgresUrl, inspect, psql, TEST_DATABASE_URL } from "./support/database.ts";
import { startPlatform } from "./support/platform.ts";
import { fullRequest, line, payment } from "./support/purchase.ts";
import { PRODUCTS, SETTINGS, scratchFolder } from "./support/shop.ts";

const SQLITE = { DATABASE_URL: "" };
const SLOW = { timeout: 90_000 };
const refusal = (text) => ({ status: 1, stderr: expect.stringContaining(text) });

/** More than one page of rows. */
const SOCKS = Array.from({ length: 600 }, (_, n) => `s${n},Sock ${n},1.00,9,true,Socks,\n`).join("");

/** A gateway that has sold two of three prints, and has the third in an open checkout. */
async function shopWithHistory(environment) {
  const discounts = [{ code: "ONCE", title: "Once", percent: "10", usage_limit: 1 }];
  const settings = stringify({ ...SETTINGS, shop: { ...SETTINGS.shop, discounts } });
  const folder = scratchFolder({ "tillgate.yaml": settings, "products.csv": PRODUCTS + SOCKS });
  const config = ["--config", join(folder, "tillgate.yaml")];
  const agent = await (await startPlatform()).agent();
  const gateway = await tillgateServe(config, environment);
  const client = await connect(gateway, "rest", agent);
  const discounted = (...lines) => ({ body: { ...fullRequest(...lines), discounts: { codes: ["ONCE"] } } });
  const sold = await client.ask("create_checkout", discounted(line("print", 2)));
  const completion = { id: sold.id, body: payment(), key: randomUUID() };
  const { order, discounts: applied } = await client.ask("complete_checkout", completion);
  expect(applied.applied).toHaveLength(1);
  const open = await client.ask("create_checkout", { body: fullRequest(line("print")) });
  const keysOf = async ({ url }) => (await (await fetch(`${url}/.well-known/ucp`)).json()).keys;
  const keys = await keysOf(gateway);

  async function expectToCarryOn(data, environment) {
    const successor = await tillgateServe([...config, "--data", data], environment);
    const { ask } = await connect(successor, "rest", agent);
    const search = async (query) => (await ask("search_catalog", { body: { query } })).products;
    expect(await keysOf(successor)).toEqual(keys);
    expect((await ask("complete_checkout", completion)).order).toEqual(order);
    expect((await ask("get_order", { id: order.id })).checkout_id).toBe(sold.id);
    expect((await ask("complete_checkout", { id: open.id, body: payment() })).order.label).toBe("#1002");
    expect((await ask("create_checkout", discounted())).discounts.applied ?? []).toEqual([]);
    expect(await search("signed prints")).toMatchObject([{ variants: [{ availability: { available: false } }] }]);
    expect(await search("sock 599")).toMatchObject([{ id: "s599" }]);
    const { charges, query } = inspect(data, environment.DATABASE_URL);
    expect(charges()).toHaveLength(2);
    expect(query("select sum(orders) as n from daily_sales")).toEqual([{ n: 2 }]);
    expect(query("select count(distinct id) as n from order_terms")).toEqual([{ n: 2 }]);
    expect(query("select count(*) as n from order_entries")).toEqual([{ n: 2 }]);
  }

  return { folder, data: join(folder, "data"), config, gateway, expectToCarryOn };
}

describe("backup", () => {
  it("copies a running SQLite shop, privately and never over another file", SLOW, async () => {
    const { config, expectToCarryOn } = await shopWithHistory(SQLITE);
    const [backups, restored] = [scratchFolder(), scratchFolder()];
    const file = join(backups, "shop.db");
    expect(await tillgate(["backup", file, ...config], SQLITE)).toMatchObject({ status: 0, stderr: "" });
    expect(await tillgate(["backup", file, ...config], SQLITE)).toMatchObject(refusal("already exists"));
    expect([statSync(file).mode & 0o077, readdirSync(backups)]).toEqual([0, ["shop.db"]]);
    copyFileSync(file, join(restored, "tillgate.db"));
    await expectToCarryOn(restored, SQLITE);
  });

  it("leaves no file when there is no shop, or a damaged one", async () => {
    const [data, backups] = [scratchFolder(), scratchFolder()];
    const backUp = () => tillgate(["backup", join(backups, "shop.db"), "--data", data], SQLITE);
    expect(await backUp()).toMatchObject(refusal("There is no shop"));
    writeFileSync(join(data, "tillgate.db"), "Not a database. ".repeat(99));
    expect(await backUp()).toMatchObject(refusal("No backup was made"));
    expect(readdirSync(backups)).toEqual([]);
  });

  it.runIf(TEST_DATABASE_URL)("dumps a running PostgreSQL shop for pg_restore", SLOW, async () => {
    const [original, restored] = [freshPostgresDatabaseUrl(), freshPostgresDatabaseUrl()];
    const { folder, expectToCarryOn } = await shopWithHistory({ DATABASE_URL: original });
    const file = join(folder, "shop.dump");
    expect(await tillgate(["backup", file], { DATABASE_URL: restored })).toMatchObject(refusal("holds no shop"));
    expect(await tillgate(["backup", file], { DATABASE_URL: original })).toMatchObject({ status: 0, stderr: "" });
    expect(statSync(file).mode & 0o077).toBe(0);
    execFileSync("pg_restore", ["--no-owner", "--single-transaction", "--dbname", restored, file]);
    await expectToCarryOn(scratchFolder(), { DATABASE_URL: restored });
  });
});

describe.runIf(TEST_DATABASE_URL)("migrate-data", () => {
  it("moves a stopped shop whole, once, and leaves its file as it was", SLOW, async () => {
    const target = freshPostgresUrl();
    const { data, config, gateway, expectToCarryOn } = await shopWithHistory(SQLITE);
    const move = () => tillgate(["migrate-data", ...config], { DATABASE_URL: target });
    expect(await move()).toMatchObject(refusal("Stop the gateway first"));
    await gateway.stop();
    const before = readFileSync(join(data, "tillgate.db"));
    expect(await move()).toMatchObject({ status: 0, stdout: expect.stringMatching(/shop_variants +606\n/) });
    expect(await move()).toMatchObject(refusal("already has"));
    expect(readFileSync(join(data, "tillgate.db")).equals(before)).toBe(true);
    await expectToCarryOn(data, { DATABASE_URL: target });
  });

  it("moves nothing if one row cannot be moved, and all that a killed gateway had committed", SLOW, async () => {
    const target = freshPostgresUrl();
    const { data, config, gateway, expectToCarryOn } = await shopWithHistory(SQLITE);
    const move = () => tillgate(["migrate-data", ...config, "--to", target], SQLITE);
    const source = inspect(data, undefined);
    source.query("insert into shop_discount_uses values ('damaged', 'many')");
    await gateway.stop("SIGKILL");
    expect(await move()).toMatchObject(refusal("was not moved"));
    expect(psql(target, "select tablename from pg_tables where schemaname = current_schema()")).toBe("");
    source.query("delete from shop_discount_uses where id = 'damaged'");
    expect(await move()).toMatchObject({ status: 0 });
    await expectToCarryOn(data, { DATABASE_URL: target });
  });
});

it.runIf(TEST_DATABASE_URL)("says why a database cannot be used, without its password", async () => {
  const folder = scratchFolder({ "tillgate.yaml": stringify(SETTINGS), "products.csv": PRODUCTS });
  const url = Object.assign(new URL(TEST_DATABASE_URL), { username: "nobody", password: "not-the-password" });
  const serve = ["serve", "--port", "0", "--config", join(folder, "tillgate.yaml")];
  const { status, stdout, stderr } = await tillgate(serve, { DATABASE_URL: url.href });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/DATABASE_URL cannot be used: .*"nobody"/)]);
  expect(stdout + stderr).not.toContain(url.password);
});
