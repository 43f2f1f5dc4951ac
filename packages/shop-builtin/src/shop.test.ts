import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Database, openSqlite } from "@tillgate/store";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { readProductFile } from "./files/read.ts";
import { type BuiltinShop, openBuiltinShop } from "./index.ts";

vi.mock("./files/read.ts", { spy: true });

const FILE = "id,title,price,stock\nurn,Urn,1,0\nrug,Rug,40,5\ncup,Cup,3,9\nmap,Map,2,\n";
let folder: string;
let database: Database;
let shop: BuiltinShop;

async function open(text = FILE, currency = "USD") {
  const catalog = join(folder, "products.csv");
  await writeFile(catalog, text);
  const settings = { type: "builtin", catalog, shipping: [], tax: [], discounts: [] };
  shop = await openBuiltinShop({ database, currency, settings });
}

async function sale(key, ...pairs) {
  const lines = pairs.map(([itemId, quantity], index) => ({ id: `l${index}`, itemId, quantity }));
  const basket = { lines, fees: [], buyer: { email: "ann@example.com" } };
  return { key, basket, quote: await shop.quote(basket), extensions: { "com.example.note": { text: "Hi" } } };
}

const lineOf = async (itemId) => (await sale("", [itemId, 1000])).quote.lines[0];
const left = async (itemId) => (await lineOf(itemId)).available;
const storedOrders = () => database.selectFrom("shop_orders").selectAll().execute();

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "tillgate-shop-"));
  database = openSqlite(":memory:");
  await open();
});

afterEach(async () => {
  await database.destroy();
  await rm(folder, { recursive: true });
});

describe("reservations", () => {
  test("hold once and release once, and the key is then refused", async () => {
    const attempt = await sale("k", ["rug", 2], ["map", 7]);
    expect([await shop.reserve(attempt), await shop.reserve(attempt)]).toEqual([undefined, undefined]);
    expect([await left("rug"), await left("map")]).toEqual([3, undefined]);
    await shop.release(attempt);
    await shop.release(attempt);
    expect(await shop.reserve(attempt)).toHaveProperty("refused");
    expect(await shop.placeOrder(attempt)).toHaveProperty("refused");
    expect(await left("rug")).toBe(5);
  });

  test("a release that arrives first refuses the reserve", async () => {
    const attempt = await sale("k", ["rug", 2]);
    await shop.release(attempt);
    expect(await shop.reserve(attempt)).toHaveProperty("refused");
    expect(await left("rug")).toBe(5);
  });

  test("hold every line or none, and a refusal stands", async () => {
    const attempt = await sale("k", ["cup", 1], ["rug", 3], ["rug", 3]);
    const refusal = { refused: { code: "out_of_stock", content: "Only 5 left of Rug." } };
    expect(await shop.reserve(attempt)).toEqual(refusal);
    await open(FILE.replace("40,5", "40,50"));
    expect(await shop.reserve(attempt)).toEqual(refusal);
    await shop.release(attempt);
    expect([await left("cup"), await left("rug")]).toEqual([9, 50]);
  });

  test("twenty buyers at once get five rugs", async () => {
    const buy = async (_, index) => {
      const attempt = await sale(`k${index}`, ["rug", 1]);
      return (await shop.reserve(attempt)) ?? shop.placeOrder(attempt);
    };
    const outcomes = await Promise.all(Array.from({ length: 20 }, buy));
    expect(outcomes.flatMap(({ label }) => label ?? []).sort()).toEqual(["#1001", "#1002", "#1003", "#1004", "#1005"]);
    expect(await left("rug")).toBe(0);
  });
});

describe("orders", () => {
  test("are placed once, outlast a release, and are cancelled once", async () => {
    const attempt = await sale("k", ["rug", 2]);
    await shop.reserve(attempt);
    const order = await shop.placeOrder(attempt);
    await shop.release(attempt);
    expect(await shop.placeOrder(attempt)).toEqual(order);
    expect(await left("rug")).toBe(3);
    await shop.cancelOrder(order.id);
    await shop.cancelOrder(order.id);
    expect(await left("rug")).toBe(5);
  });

  test("keep what was sold, to whom, and the first receipt", async () => {
    const attempt = await sale("k", ["rug", 2]);
    const { id } = await shop.placeOrder(attempt);
    await shop.markPaid(id, { handlerId: "h", reference: "first", amount: 8000 });
    await shop.markPaid(id, undefined);
    const [{ body, receipt }] = await storedOrders();
    expect(JSON.parse(receipt).reference).toBe("first");
    expect(JSON.parse(body)).toMatchObject({
      lines: [{ itemId: "rug", title: "Rug", quantity: 2 }],
      buyer: attempt.basket.buyer,
      extensions: attempt.extensions,
      total: 8000,
    });
  });

  test("cannot skip the stock check", async () => {
    expect(await shop.placeOrder(await sale("k", ["rug", 6]))).toMatchObject({ refused: { code: "out_of_stock" } });
    expect(await storedOrders()).toEqual([]);
  });

  test("an unknown order is a bug, and a broken database is an outage", async () => {
    await expect(shop.markPaid("ord_none", undefined)).rejects.toMatchObject({ code: "internal_error" });
    await database.schema.dropTable("shop_stock").execute();
    await expect(left("rug")).rejects.toMatchObject({ code: "unavailable" });
  });
});

describe("starting again", () => {
  beforeEach(async () => {
    await shop.placeOrder(await sale("sold", ["rug", 5], ["cup", 1]));
  });

  test("an unchanged file is not parsed, and stock stays as sales left it", async () => {
    readProductFile.mockClear();
    await open();
    expect(readProductFile).not.toHaveBeenCalled();
    expect(shop.summary).toEqual({ variants: 4, skipped: [], sampleItemId: "cup" });
    expect(await left("cup")).toBe(8);
  });

  test("only a changed figure restocks", async () => {
    await open(FILE.replace("40,5", "45,5").replace("3,9", "3,20").replace("2,\n", "2,4\n"));
    expect(await lineOf("rug")).toMatchObject({ unitPrice: 4500, available: 0 });
    expect([await left("cup"), await left("map")]).toEqual([20, 4]);
  });

  test("open reservations count against a new figure", async () => {
    const [kept, dropped] = [await sale("a", ["cup", 3]), await sale("b", ["cup", 2])];
    await shop.reserve(kept);
    await shop.reserve(dropped);
    await open(FILE.replace("3,9", "3,4"));
    expect(await left("cup")).toBe(0);
    expect(await shop.placeOrder(kept)).toHaveProperty("id");
    await shop.release(dropped);
    expect(await left("cup")).toBe(1);
  });

  test("a removed item is not sold, and is not restocked when it returns", async () => {
    const attempt = await sale("k", ["cup", 1]);
    await open(FILE.replace("cup,Cup,3,9\n", ""));
    expect(await shop.reserve(attempt)).toMatchObject({ refused: { code: "item_unavailable" } });
    await open();
    expect(await left("cup")).toBe(8);
  });

  test("a bad file changes nothing", async () => {
    await expect(open(`${FILE.replace("3,9", "4,20")}hat,Hat,cheap,`)).rejects.toThrow(/line 6/);
    expect(await lineOf("cup")).toMatchObject({ unitPrice: 300, available: 8 });
  });

  test("a new currency reads the prices again", async () => {
    await open(FILE, "JPY");
    expect(await lineOf("cup")).toMatchObject({ unitPrice: 3, available: 8 });
  });
});

test("loads a large export, with option values in titles and the product's image", async () => {
  const rows = Array.from({ length: 5000 }, (_, index) => `p${index},Cap,Red,L,5,https://img.example/cap.jpg`);
  await open(["Handle,Title,Option1 Value,Option2 Value,Variant Price,Image Src", ...rows].join("\n"));
  expect(shop.summary.variants).toBe(5000);
  expect(await lineOf("p4999-red-l")).toMatchObject({
    title: "Cap (Red / L)",
    imageUrl: "https://img.example/cap.jpg",
  });
});
