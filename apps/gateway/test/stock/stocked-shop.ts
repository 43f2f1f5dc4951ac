// A shop whose stock is sold, sent, counted and imported, each in one call.
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readUpdates } from "@tillgate/product-files";
import { importProducts, readSource, updateProducts } from "@tillgate/shop-builtin";
import { expect, onTestFinished } from "vitest";
import { openDatabase } from "../../src/database.ts";
import { fullRequest, line, setUp } from "../support/purchase.ts";

export const plainFile = (figures) =>
  ["id,title,price,stock", ...Object.entries(figures).map(([id, stock]) => `${id},The ${id},10,${stock}`)].join("\n");

/** The product `tee`, whose sizes have a figure of their own or "parent", and simple products. */
export function wooFile({ tee = "", ...items }) {
  const rowOf = ([id, stock], index) =>
    id.startsWith("tee-")
      ? `${index + 2},variation,${id},Tee,${stock},0,10,tee,Size,${id.slice(4)}`
      : `${index + 2},simple,${id},The ${id},${stock},${id === "poster" ? 1 : 0},10,,,`;
  return [
    "ID,Type,SKU,Name,Stock,Sold individually?,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)",
    `1,variable,tee,Tee,${tee},0,,,Size,"s, m, l"`,
    ...Object.entries(items).map(rowOf),
  ].join("\n");
}

export const ON_HAND = { stock_figure: "on_hand" };

export async function stockedShop(
  products,
  shopSettings = ON_HAND,
  { transport = "rest", settings = {}, ...options } = {},
) {
  const files = { "products.csv": products };
  const context = await setUp(transport, { settings: { ...settings, shop: shopSettings }, files, ...options });
  const { shop, create, complete } = context;
  const keyed = (key = randomUUID()) => ({ "idempotency-key": key });
  let database: Awaited<ReturnType<typeof openDatabase>>;
  onTestFinished(() => database?.destroy());
  const connect = async () =>
    (database ??= await openDatabase(join(shop.folder, "data"), { DATABASE_URL: shop.databaseUrl }));
  const sourceAt = (name) => ({ path: join(shop.folder, name), currency: "USD" });

  async function saleOf(quantities) {
    const lines = Object.entries(quantities).map(([itemId, quantity]) => ({ id: itemId, itemId, quantity }));
    const basket = { context: { currency: "USD" }, lines, groups: [], fees: [] };
    return { key: randomUUID(), basket, quote: await shop.parts.shop.quote(basket), extensions: {} };
  }

  return {
    ...context,
    saleOf,
    /** Gives the order's id. */
    async buy(quantities) {
      const lines = Object.entries(quantities).map(([id, quantity]) => line(id, quantity));
      return (await complete(await create(fullRequest(...lines)))).order?.id;
    },
    async act(order, action, body = action === "ship" ? { untracked: true } : {}) {
      const { status, json } = await shop.admin(`/orders/${order}/${action}`, body, keyed());
      expect(status, json.content).toBe(200);
      return json;
    },
    change: (items, key = undefined) => shop.admin("/stock", { items }, keyed(key)),
    countOf: async (id) => (await shop.admin(`/stock?id=${id}`)).json.items[0],
    /** As a quote has it, which does not make the shop look at what has been sent. */
    forSale: async (id) => (await saleOf({ [id]: 1_000_000 })).quote.lines[0].available,
    /** Over a connection of its own, as the command does. */
    async importFile(text) {
      writeFileSync(sourceAt("next.csv").path, text);
      await importProducts(await connect(), await readSource(sourceAt("next.csv")), sourceAt("products.csv"));
    },
    async update(text) {
      const { updates } = readUpdates(Buffer.from(text), { name: "update.csv", currency: "USD" });
      return updateProducts(await connect(), updates, sourceAt("products.csv"));
    },
  };
}
