// Reading and changing stock through the admin API and the command.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tillgate } from "../support/command.ts";
import { TEST_DATABASE_URL } from "../support/database.ts";
import { ADMIN_TOKEN } from "../support/shop.ts";
import { ON_HAND, stockedShop, wooFile } from "./stocked-shop.ts";

const FILE = wooFile({ tee: 6, "tee-s": "parent", "tee-l": "parent", mug: 8, map: "" });
const ONE_MORE = [{ id: "mug", add: 1 }];

describe("POST /admin/stock", () => {
  it.each([
    [ON_HAND, { on_hand: 7, for_sale: 4 }],
    [{}, { on_hand: 10, for_sale: 7 }],
  ])("with %j, sets what a file's figure would, and adds", async (settings, mug) => {
    const { buy, change } = await stockedShop(FILE, settings);
    await buy({ mug: 3, "tee-s": 1 });
    const { json } = await change([
      { id: "mug", set: 7 },
      { id: "tee", add: -2 },
    ]);
    const tee = { shared_id: "tee", on_hand: 4, figure: settings.stock_figure ? 4 : 3, owed: 1, held: 0, for_sale: 3 };
    expect(json.items).toEqual([
      { id: "mug", title: "The mug", figure: 7, owed: 3, held: 0, ...mug },
      { id: "tee-l", title: "Tee (l)", ...tee },
      { id: "tee-s", title: "Tee (s)", ...tee },
    ]);
  });

  it("refuses a whole request for one entry, names it, and leaves its key free", async () => {
    const { shop, change, countOf } = await stockedShop(FILE);
    for (const [entries, code, words] of [
      [[{ id: "hat", set: 1 }], "not_found", 'no item "hat"'],
      [[{ id: "map", add: 1 }], "not_allowed", "not counted"],
      [[{ id: "mug", set: 1 }], "invalid_request", "listed twice"],
      [
        [
          { id: "tee-s", set: 1 },
          { id: "tee-l", set: 2 },
        ],
        "invalid_request",
        "share one count",
      ],
      [
        [
          { id: "tee-s", add: 1 },
          { id: "tee", add: 1 },
        ],
        "invalid_request",
        "share one count",
      ],
      [[{ id: "tee-s", add: -7 }], "not_allowed", "only 6 on hand"],
      [[{ id: "tee-s" }], "invalid_request", "either set or add"],
      [[{ id: "tee-s", set: 1, add: 1 }], "invalid_request", "either set or add"],
      [[{ id: "tee-s", set: -1 }], "invalid_request", ".set"],
      [[{ id: "tee-s", add: 1.5 }], "invalid_request", ".add"],
    ]) {
      const { json } = await change([...ONE_MORE, ...entries], "key");
      const path = expect.stringContaining(`$.items[${entries.length}]`);
      expect(json).toEqual({ code, content: expect.stringContaining(words), path });
    }
    expect((await change(Array(1001).fill(ONE_MORE[0]))).json.content).toContain("limit of 1000");
    expect((await shop.admin("/stock", { items: ONE_MORE })).json.code).toBe("idempotency_key_missing");
    expect((await countOf("mug")).on_hand).toBe(8);
    const { json } = await change([...ONE_MORE, { id: "tee-s", set: 2 }, { id: "tee-l", set: 2 }], "key");
    expect(json.items.map(({ on_hand }) => on_hand)).toEqual([9, 2, 2]);
  });

  it("acts once for a key, at once and after a restart, and is audited", async () => {
    const { shop, change } = await stockedShop(FILE, ON_HAND, { replicas: TEST_DATABASE_URL ? 1 : 0 });
    const send = (gateway) => gateway.admin("/stock", { items: ONE_MORE }, { "idempotency-key": "key" });
    await Promise.all([shop, shop.replicas[0] ?? shop].map(send));
    await shop.restart();
    expect((await change([{ add: 1, id: "mug" }], "key")).json.items).toMatchObject([{ on_hand: 9 }]);
    expect((await change([{ id: "mug", set: 1 }], "key")).json.code).toBe("idempotency_conflict");
    const { entries } = (await shop.admin("/audit")).json;
    expect(entries.map(({ outcome }) => outcome).sort()).toEqual([
      "done",
      "idempotency_conflict",
      "repeated",
      "repeated",
    ]);
    const details = { count: 1, items: ONE_MORE };
    expect(entries.find(({ outcome }) => outcome === "done")).toMatchObject({ action: "stock.change", details });
  });

  it("leaves the stock of a shop that keeps its own to that shop", async () => {
    const { shop, change } = await stockedShop(FILE);
    shop.parts.shop.stockroom = undefined;
    const refusal = { status: 409, json: { content: expect.stringContaining("in the shop's admin") } };
    expect([await change(ONE_MORE), await shop.admin("/stock")]).toMatchObject([refusal, refusal]);
  });
});

it("GET /admin/stock pages through the items, and gives no figures where none are counted", async () => {
  const { shop } = await stockedShop(FILE);
  const first = (await shop.admin("/stock?limit=1")).json;
  expect(first).toEqual({ items: [{ id: "map", title: "The map", owed: 0, held: 0 }], cursor: "map" });
  const { items, cursor } = (await shop.admin("/stock?limit=3&cursor=map")).json;
  expect([items.map(({ id }) => id), cursor]).toEqual([["mug", "tee-l", "tee-s"], undefined]);
});

it("the merchant's tools change stock once for a key, and list it", async () => {
  const { shop } = await stockedShop(FILE);
  async function use(name, args) {
    const { json } = await shop.admin("/mcp", {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name, arguments: args },
    });
    return json.result.content[0].text;
  }
  for (const _ of [1, 2]) await use("orders__change_stock", { items: ONE_MORE, idempotency_key: "key" });
  expect(await use("orders__list_stock", { ids: ["mug"] })).toContain('"for_sale":9');
});

it("tillgate stock sets, adds and loads a spreadsheet's file, in each item's unit", async () => {
  const products = "id,title,price,stock,quantity_unit\nmug,Mug,10,8,\ncheese,Gouda,12,7.5,kg\nmap,Map,2,,";
  const { shop, buy, forSale } = await stockedShop(products);
  const stock = (...args) => tillgate(["stock", ...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  await buy({ mug: 3 });
  const [taken, set, refused] = await Promise.all([
    stock("add", "cheese", "-1.25"),
    stock("set", "mug", "7"),
    stock("set", "mug", "1.5"),
  ]);
  expect(taken.stdout).toMatch(/cheese +6.25 kg +0 kg +0 kg +6.25 kg +Gouda/);
  expect(set.stdout).toMatch(/mug +7 +3 +0 +4 +Mug/);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("a whole number") });

  const path = join(shop.folder, "stocktake.csv");
  writeFileSync(path, "\uFEFFStocktake;\r\nID;Stock\r\nmug;8\r\n;\r\ncheese;2,5\r\nmap;4\r\nhat;1\r\n");
  const { stdout } = await stock("load", path);
  expect(stdout).toMatch(/Figures +2\nSkipped +2\n +line 6: "map" is not counted.*\n +line 7: "hat" is not an item/);
  expect([await forSale("mug"), await forSale("cheese")]).toEqual([5, 2500]);
});

it("tillgate stock load notes what it does not read or do, and names only its own option", async () => {
  const { shop, forSale } = await stockedShop(FILE);
  const path = join(shop.folder, "stocktake.csv");
  function load(text, ...args) {
    writeFileSync(path, text);
    return tillgate(["stock", "load", path, ...args, "--url", shop.url], { TILLGATE_ADMIN_TOKEN: ADMIN_TOKEN });
  }
  expect((await load("id,stock,Stock store 2\nmug,1,2")).stdout).toMatch(/Noted +1\n +line 2: .*"Stock store 2"/);
  const { notes } = JSON.parse((await load("SKU,In stock?\ntee-l,1\ntee-s,0\nmug,1", "--json")).stdout);
  expect(notes.map(({ reason }) => reason).join()).toMatch(/^"tee-l" is counted.*"tee-s" shares its count[^"]*$/);
  expect(await forSale("tee-l")).toBe(0);
  expect((await load("id,stock\ntee-s,9\ntee-l,1")).stderr).toContain('line 2 gives the count of "tee" another');
  expect((await load("No,Left\nmug,1")).stderr).toContain("stand for in --columns, such as");
});
