// The test store as its staff see it, and a connector in front of it. What a test changes, it makes for itself.
import { randomUUID } from "node:crypto";
import { flawIn } from "@tillgate/operations";
import { openWooCommerceShop, wooCommerceSettings } from "@tillgate/shop-woocommerce";
import { openTexts } from "@tillgate/texts";
import { pino } from "pino";
import { expect } from "vitest";
import { wooApi } from "../../../../packages/shop-woocommerce/src/api.ts";
import { HAMBURG } from "./europe.ts";
import { BUYER } from "./purchase.ts";
import { REAL_STORE, recordedStore } from "./recorded-store.ts";
import { seeded } from "./woocommerce-seed.ts";

const PATIENT = { timeoutMs: 120_000 };

const USUAL_OPTIONS = {
  general: { price_num_decimals: "2", allowed_countries: "all", calc_taxes: "yes", default_country: "DE:DE-BE" },
  tax: {
    prices_include_tax: "yes",
    tax_display_shop: "incl",
    tax_display_cart: "incl",
    tax_round_at_subtotal: "no",
    tax_total_display: "itemized",
    tax_based_on: "shipping",
  },
};

export const WITHOUT_VAT = { prices_include_tax: "no", tax_display_shop: "excl", tax_display_cart: "excl" };

let prepared: string | undefined;

/** Straight at the store, since a replay needs none of it. */
async function prepare(recording, changes) {
  const wanted = JSON.stringify([recording, changes]);
  if (prepared === wanted) return;
  prepared = undefined;
  const { rest } = wooApi(REAL_STORE, PATIENT);
  await seeded(REAL_STORE);
  for (const [tab, usual] of Object.entries(USUAL_OPTIONS)) {
    const options = Object.entries({ ...usual, ...changes[tab] });
    await rest.post(`/settings/${tab}/batch`, {
      update: options.map(([name, value]) => ({ id: `woocommerce_${name}`, value })),
    });
  }
  prepared = wanted;
}

/** In memory, so that calls which race do so in the same way in a replay. */
function memoryCollections() {
  const values = new Map();
  return (name) => ({
    read: async (key) => values.get(`${name} ${key}`),
    update: async (key, change) =>
      values.set(`${name} ${key}`, change(values.get(`${name} ${key}`))).get(`${name} ${key}`),
  });
}

/** `options` are the store's, by the tab of its settings. */
export async function storeAtWork(recording, options = {}) {
  if (REAL_STORE) await prepare(recording, options);
  const store = await recordedStore(recording);
  const { url, key, secret } = store;
  const settings = { type: "woocommerce", url, key, secret };
  const { rest, store: storefront } = wooApi(settings, PATIENT);
  const create = async (path, body) => String((await rest.post(path, body, { _fields: "id" })).id);
  const collection = memoryCollections();
  const logLines = [];

  return {
    store,
    settings,
    rest,
    storefront,
    create,
    logLines,
    product: (more = {}) => create("/products", { name: "Jug", regular_price: "11.90", ...more }),
    change: (path, body) => rest.post(path, body, { _fields: "id" }),
    read: (path, _fields) => rest.get(path, { _fields }),
    idOf: async (sku) => String((await rest.get("/products", { sku, _fields: "id" }))[0].id),
    stockOf: async (id) => (await rest.get(`/products/${id}`, { _fields: "stock_quantity" })).stock_quantity,
    /** Drafts too. */
    ordersWith: (product, _fields = "status,total") =>
      rest.get("/orders", {
        product,
        status: "checkout-draft,pending,on-hold,processing,completed,cancelled",
        _fields,
      }),
    notesOn: async (id) =>
      (await rest.get(`/orders/${id}/notes`, { _fields: "note" })).map(({ note }) => note).reverse(),
    /** Each call gives another replica. */
    open: (more = {}, context = {}) =>
      openWooCommerceShop(wooCommerceSettings.parse({ ...settings, ...more }), {
        ...PATIENT,
        currency: "EUR",
        markets: [],
        locations: [],
        texts: openTexts(),
        now: Date.now,
        log: pino({}, { write: (line) => logLines.push(line) }),
        collection,
        ...context,
      }),
  };
}

export const counted = (stock_quantity) => ({ manage_stock: true, stock_quantity });

export const shippedTo = (destination, optionId = undefined) => ({
  groups: [{ id: "shipping", method: "shipping", destination, optionId }],
});

export const basketOf = (pairs, more = {}) => ({
  context: { currency: "EUR" },
  lines: pairs.map(([itemId, quantity], index) => ({ id: `li_${index + 1}`, itemId, quantity })),
  buyer: BUYER,
  ...shippedTo(HAMBURG),
  fees: [],
  ...more,
});

export async function quoted(shop, basket) {
  const quote = await shop.quote(basket);
  expect(flawIn(quote)).toBeUndefined();
  return quote;
}

export const saleOf = async (shop, basket) => ({
  key: randomUUID(),
  basket,
  quote: await quoted(shop, basket),
  extensions: {},
});

export async function bought(shop, basket) {
  const sale = await saleOf(shop, basket);
  const order = await shop.placeOrder(sale);
  expect(order).not.toHaveProperty("refused");
  const receipt = { handlerId: "card", reference: "pi_1", amount: sale.quote.total, currency: "EUR" };
  await shop.markPaid(order.id, sale.quote.total > 0 ? [receipt] : []);
  return { ...order, quote: sale.quote };
}
