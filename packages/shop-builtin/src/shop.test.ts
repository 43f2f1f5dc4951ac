import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shopContract } from "@tillgate/contracts";
import { readProductFile } from "@tillgate/product-files";
import type { Database } from "@tillgate/store";
import { openTexts } from "@tillgate/texts";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { freshDatabase } from "../../store/test/databases.ts";
import { importProducts, readSource } from "./import.ts";
import { type BuiltinShop, openBuiltinShop } from "./index.ts";
import * as holds from "./stock/holds.ts";

vi.mock("@tillgate/product-files", { spy: true });
vi.mock("./stock/holds.ts", { spy: true });

const FILE = "id,title,price,stock\nurn,Urn,1,0\nrug,Rug,40,5\ncup,Cup,3,9\nmap,Map,2,\n";
let folder: string;
let database: Database;
let shop: BuiltinShop;
let context: { currency: string };

async function open(text = FILE, currency = "USD") {
  context = { currency };
  const catalog = join(folder, "products.csv");
  await writeFile(catalog, text);
  const markets = [{ countries: ["CH"], currency: "CHF" }];
  const settings = {
    type: "builtin",
    catalog,
    shipping: [{ id: "post", title: "Post", price: 400 }],
    tax: [],
    discounts: [],
  };
  shop = await openBuiltinShop({ database, currency, markets, settings, texts: openTexts() });
  return shop;
}

async function sale(key, ...pairs) {
  const lines = pairs.map(([itemId, quantity], index) => ({ id: `l${index}`, itemId, quantity }));
  const basket = { context, lines, groups: [], fees: [], buyer: { email: "ann@example.com" } };
  return { key, basket, quote: await shop.quote(basket), extensions: { "com.example.note": { text: "Hi" } } };
}

const lineOf = async (itemId) => (await sale("", [itemId, 1000])).quote.lines[0];
const left = async (itemId) => (await lineOf(itemId)).available;
const storedOrders = () => database.selectFrom("shop_orders").selectAll().orderBy("number").execute();

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), "tillgate-shop-"));
  database = await freshDatabase();
  await open();
});

afterEach(async () => {
  await rm(folder, { recursive: true });
});

test.for(shopContract)("the Shop contract: $name", async ({ skip, run }, context) => {
  await open("id,title,price,price_CHF,stock\nrug,Rug,40,38,5\ncup,Cup,3,,9\n");
  const destination = { address_country: "US" };
  const pickupLocation = { id: "shop", address: destination };
  const fixture = { shop, itemId: "rug", otherItemId: "cup", destination, pickupLocation };
  const reason = skip?.(fixture);
  if (reason) context.skip(reason);
  await run(fixture);
});

test("sells five rugs to twenty buyers at once, whichever way round their baskets are", async () => {
  const buy = async (_, index) => {
    const attempt = await sale(`k${index}`, ...(index % 2 ? ["rug", "cup"] : ["cup", "rug"]).map((item) => [item, 1]));
    return (await shop.reserve(attempt)) ?? shop.placeOrder(attempt);
  };
  const outcomes = await Promise.all(Array.from({ length: 20 }, buy));
  expect(new Set(outcomes.flatMap(({ label }) => label ?? [])).size).toBe(5);
  expect([await left("rug"), await left("cup")]).toEqual([0, 4]);
});

describe("reservations", () => {
  test("that have ended are purged 30 days after their last release, and refuse their keys until then", async () => {
    const DAY_MS = 86_400_000;
    const sales = ["held", "ordered", "released", "late"].map((key) => sale(key, ["cup", 1]));
    const [held, ordered, released, late] = await Promise.all(sales);
    const [refused, refusedLate] = [await sale("refused", ["urn", 1]), await sale("refused late", ["urn", 1])];
    for (const attempt of [held, released, late, refused, refusedLate]) await shop.reserve(attempt);
    await shop.placeOrder(ordered);
    await shop.release(released);
    await database
      .updateTable("shop_reservations")
      .set({ created_at: Date.now() - 31 * DAY_MS })
      .execute();
    for (const attempt of [late, refusedLate]) await shop.release(attempt);

    const purge = (days, limit) => shop.purgeEndedAttempts(Date.now() + days * DAY_MS, limit);
    expect([await purge(29, 1), await purge(29, 9), await purge(29, 9)]).toEqual([1, 1, 0]);
    expect(await shop.reserve(late)).toHaveProperty("refused");
    expect(await purge(30, 9)).toBe(2);
    const kept = await database.selectFrom("shop_reservations").select("key").orderBy("key").execute();
    expect([kept, await left("cup")]).toEqual([[{ key: "held" }, { key: "ordered" }], 7]);
  });

  test("a refusal says what is short, and stands after a restock", async () => {
    const attempt = await sale("k", ["cup", 1], ["rug", 3], ["rug", 3]);
    const refusal = { refused: { code: "out_of_stock", content: "Only 5 left of Rug." } };
    expect(await shop.reserve(attempt)).toEqual(refusal);
    await open(FILE.replace("40,5", "40,50"));
    expect(await shop.reserve(attempt)).toEqual(refusal);
    await shop.release(attempt);
    expect([await left("cup"), await left("rug")]).toEqual([9, 50]);
  });

  test("buyers at once get a discount's last uses and no more, and order numbers without gaps", async () => {
    const buy = async (_, index) => {
      const attempt = await sale(`k${index}`, ["map", 1]);
      attempt.quote.state = { redemptions: [{ id: "launch", title: "Launch", limit: 3 }] };
      return shop.placeOrder(attempt);
    };
    const outcomes = await Promise.all(Array.from({ length: 20 }, buy));
    expect(outcomes.flatMap(({ label }) => label ?? []).sort()).toEqual(["#1001", "#1002", "#1003"]);
    const { id } = outcomes.find(({ label }) => label);
    await Promise.all([shop.cancelOrder(id), shop.cancelOrder(id)]);
    expect(await database.selectFrom("shop_discount_uses").select("uses").execute()).toEqual([{ uses: 2 }]);
  });

  test.each(["reserve", "placeOrder"])("follow an item that begins to share a count while %s reads", async (method) => {
    const attempt = await sale("k", ["rug", 2]);
    if (method === "placeOrder") await shop.reserve(attempt);
    vi.mocked(holds.drawsFor).mockImplementationOnce(async (...args) => {
      const draws = await holds.drawsFor(...args);
      const rug = await database.selectFrom("shop_stock").selectAll().where("item_id", "=", "rug").executeTakeFirst();
      await database
        .insertInto("shop_stock")
        .values({ ...rug, item_id: " rugs" })
        .execute();
      await database.updateTable("shop_stock").set({ shared_id: " rugs" }).where("item_id", "=", "rug").execute();
      return draws;
    });
    expect((await shop[method](attempt))?.refused).toBeUndefined();
    const rows = database.selectFrom("shop_stock").select(["held", "on_hand"]).where("item_id", "like", "%rug%");
    expect(await rows.execute()).toEqual(
      Array(2).fill(method === "reserve" ? { held: 2, on_hand: 5 } : { held: 0, on_hand: 3 }),
    );
  });

  test("are kept whole by imports that restock the same items at the same time", async () => {
    const restock = async (figure) => {
      const source = { path: join(folder, `${figure}.csv`), currency: "USD" };
      await writeFile(source.path, `id,title,price,stock\nrug,Rug,40,${figure}\ncup,Cup,3,${figure}\n`);
      await importProducts(database, await readSource(source), source).catch(({ message }) => {
        expect(message).toContain("Another import");
      });
    };
    await restock(100);
    const hold = async (_, index) => shop.reserve(await sale(`k${index}`, ["rug", 1], ["cup", 1]));
    const outcomes = await Promise.all([...[200, 300, 400].map(restock), ...Array.from({ length: 40 }, hold)]);
    expect(outcomes.filter(Boolean)).toEqual([]);
    const variants = await database.selectFrom("shop_variants").select("stock").execute();
    const free = variants[0].stock - 40;
    expect([variants.length, await left("rug"), await left("cup")]).toEqual([2, free, free]);
  });
});

describe("orders", () => {
  test("lose an erased buyer, in any letter case, and keep what was sold and where it was taxed", async () => {
    const taxedIn = { address_country: "US", address_region: "CA" };
    const address = { ...taxedIn, street_address: "12 Harbor Road", postal_code: "93940" };
    for (const [email, place] of [
      ["Zoë@example.com", { groups: [{ id: "shipping", method: "shipping", destination: address }] }],
      ["zoë@EXAMPLE.com", { location: address }],
      ["not.zoë@example.com", { groups: [{ id: "shipping", method: "shipping", destination: address }] }],
    ]) {
      const attempt = await sale(email, ["cup", 1]);
      const groups = attempt.quote.groups.map((group) => ({ ...group, ...place.groups?.[0] }));
      const basket = { ...attempt.basket, buyer: { email }, ...place };
      await shop.placeOrder({ ...attempt, basket, quote: { ...attempt.quote, groups } });
    }
    await shop.eraseBuyer("ZOË@example.com");
    const [shipped, located, other] = (await storedOrders()).map(({ body }) => JSON.parse(body));
    const groups = [{ id: "shipping", method: "shipping", lineIds: ["l0"], options: [], taxShares: [] }];
    const erased = { currency: "USD", lines: other.lines, groups, taxes: [], fees: [], total: 300, taxedIn };
    expect([shipped, located]).toEqual([erased, erased]);
    expect(other).toMatchObject({ buyer: { email: "not.zoë@example.com" }, groups: [{ destination: address }] });
  });

  test("keep what was sold, to whom, and the first receipt", async () => {
    const attempt = await sale("k", ["rug", 2]);
    const { id } = await shop.placeOrder(attempt);
    await shop.markPaid(id, [{ handlerId: "h", reference: "first", amount: 8000, currency: "USD" }]);
    await shop.markPaid(id, []);
    const [{ body, receipt }] = await storedOrders();
    expect(JSON.parse(receipt).map(({ reference }) => reference)).toEqual(["first"]);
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
    await expect(shop.markPaid("ord_none", [])).rejects.toMatchObject({ code: "internal_error" });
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
    expect(shop.summary).toMatchObject({ variants: 4, skipped: [], sampleItemId: "cup" });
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

test("search finds a phrase at the end of a long text, and tells long words apart", async () => {
  const [filler, long] = ["ab 12 ".repeat(9000), "9".repeat(3000)];
  await open(`id,title,price,description\na,A,1,${filler} zx-81 ${long}1\nb,B,1,81 zx ${long}2\n`);
  const found = async (query) =>
    (await shop.catalog.search({ query, filters: {}, limit: 9 })).products.map(({ id }) => id);
  expect([await found("zx-81"), await found(`${long}2`), await found(long)]).toEqual([["a"], ["b"], []]);
});
