// The catalog of a real WooCommerce store, or of its recording.
import { openWooCommerceShop, wooCommerceSettings } from "@tillgate/shop-woocommerce";
import { openTexts } from "@tillgate/texts";
import { expect, it } from "vitest";
import { wooApi } from "../../../packages/shop-woocommerce/src/api.ts";
import { openStore } from "../../../packages/shop-woocommerce/src/store.ts";
import { REAL_STORE, recordedStore } from "./support/recorded-store.ts";
import { seeded } from "./support/woocommerce-seed.ts";

const CONTEXT = {
  currency: "EUR",
  markets: [],
  locations: [],
  texts: openTexts(),
  timeoutMs: 120_000,
  now: Date.now,
  log: { warn: (_, message) => expect.unreachable(message) },
  collection: () => ({}),
};

async function settingsFor(item_ids = "{sku}", display = {}) {
  if (REAL_STORE) await seeded(REAL_STORE, display);
  const { url, key, secret, home } = await recordedStore("woocommerce-catalog");
  return { home, settings: wooCommerceSettings.parse({ type: "woocommerce", url, key, secret, item_ids }) };
}

const opened = async (item_ids = undefined) => openStore((await settingsFor(item_ids)).settings, CONTEXT);
const titlesOf = ({ products }) => products.map(({ title }) => title);

it("describes products in plain text, with all that a feed needs", async () => {
  const { home, settings } = await settingsFor();
  const { catalog } = await openStore(settings, CONTEXT);
  const found = await catalog.find(["MUG", "LAMP", "BOWL", "BENCH", "EBOOK", "CAP-RED~s", "CAP", "SOCKS"]);
  const { MUG, CAP, SOCKS, ...simple } = Object.fromEntries(found.map((product) => [product.id, product]));
  expect(found).toHaveLength(7);
  expect(MUG).toMatchObject({
    title: "Mug & saucer",
    description: "Thrown by hand & glazed.",
    categories: ["Home & Garden > Kitchen"],
    tags: ["Stoneware"],
    brand: "Ton & Erde",
    url: expect.stringContaining(home),
    variants: [{ id: "MUG", price: 1190, gtin: "4006381333931", weightGrams: 350, available: true }],
  });
  expect(simple).toMatchObject({
    LAMP: { variants: [{ price: 3999, listPrice: 4999 }] },
    BOWL: { categories: [], variants: [{ available: false }] },
    BENCH: { variants: [{ available: true }] },
    EBOOK: { variants: [{ requiresShipping: false }] },
  });
  expect(
    CAP.variants.map(({ id, options, url }) => [id, options.map(({ value }) => value), url.split("&").at(-1)]),
  ).toEqual([
    ["CAP-RED~xl", ["Red", "Extra large"], "attribute_pa_size=xl"],
    ["CAP-RED~s", ["Red", "Small"], "attribute_pa_size=s"],
  ]);
  const standIn = { id: expect.stringMatching(/^post-\d+$/), sku: undefined };
  expect(SOCKS.variants).toMatchObject([standIn, standIn]);
});

it("searches by words, category and price, and pages past what is hidden", async () => {
  const { catalog } = await opened();
  const search = (more) => catalog.search({ filters: {}, limit: 5, ...more });
  expect(titlesOf(await search({ query: '"Mugs" -' }))).toEqual(["Mug & saucer", "Cookbook"]);
  expect(titlesOf(await search({ query: "small shirt" }))).toEqual(["Shirt"]);
  expect(titlesOf(await search({ query: "hidden spare" }))).toEqual([]);
  expect(titlesOf(await search({ query: "%_" }))).toEqual([]);
  expect(titlesOf(await search({ filters: { categories: ["home & garden"], price: { max: 1190 } } }))).toEqual([
    "Mug & saucer",
  ]);
  const first = await search({ filters: { categories: ["wear"] }, limit: 2 });
  const second = await search({ filters: { categories: ["wear"] }, limit: 2, cursor: first.next });
  expect([titlesOf(first), titlesOf(second), second.next]).toEqual([["Shirt", "Socks"], ["Cap"], undefined]);
  await expect(search({ cursor: "-1" })).rejects.toMatchObject({ code: "invalid_request" });
});

it("neither shows nor sells what a guest cannot buy, and takes each id in one spelling", async () => {
  const { rest, catalog, items } = await opened("gla_{id}");
  const sku = "DRAFT,PRIVATE,LOCKED,UNPRICED,PARTNER,COAT,COAT-S,CAP-BLUE,CAP-RED,HIDDEN,SHIRT";
  const posts = await rest.get("/products", { sku, per_page: 20, _fields: "id,sku" });
  const { HIDDEN, SHIRT, ...unsold } = Object.fromEntries(posts.map(({ id, sku }) => [sku, `gla_${id}`]));
  const cap = unsold["CAP-RED"];
  const wrong = [...Object.values(unsold), `${cap}~m`, `${cap}~s~s`, `${HIDDEN}~s`, HIDDEN.slice(4)];
  expect(posts).toHaveLength(11);
  expect([...(await items([...wrong, SHIRT, HIDDEN, `${cap}~s`])).keys()]).toEqual([HIDDEN, `${cap}~s`]);
  expect((await catalog.find([...wrong, HIDDEN])).map(({ id }) => id)).toEqual([HIDDEN]);
});

it("names an order's lines by their items", async () => {
  const { items, itemIdsOf } = await opened();
  const { productId, variationId } = (await items(["CAP-RED~s"])).get("CAP-RED~s");
  const cap = {
    product_id: productId,
    variation_id: variationId,
    sku: "CAP-RED",
    meta_data: [{ key: "pa_size", value: "s" }],
  };
  const deleted = { product_id: 0, variation_id: 0, sku: "GONE", meta_data: [] };
  expect(await itemIdsOf([cap, deleted])).toEqual(["CAP-RED~s", "GONE"]);
});

it("finds what has sold out in a store that hides it", async () => {
  const { settings } = await settingsFor();
  const { rest } = wooApi(settings, CONTEXT);
  const hide = (value) =>
    rest.post("/settings/products/woocommerce_hide_out_of_stock_items", { value }, { _fields: "id" });
  await hide("yes");
  const { catalog } = await openStore(settings, CONTEXT);
  expect(await catalog.find(["BOWL"]).finally(() => hide("no"))).toMatchObject([{ variants: [{ available: false }] }]);
});

it.each([
  ["with", "without", { pricesIncludeTax: true, showsTax: false }, 1000],
  ["without", "with", { pricesIncludeTax: false, showsTax: true }, 1416],
])("has the quote's price where it is entered %s VAT and shown %s it", async (_entered, _shown, display, price) => {
  const shop = await openWooCommerceShop((await settingsFor("{sku}", display)).settings, CONTEXT);
  const filters = { categories: ["home & garden>kitchen"], price: { min: price, max: price } };
  const { products } = await shop.catalog.search({ filters, limit: 5 });
  const lines = [{ id: "li_1", itemId: "MUG", quantity: 1 }];
  const quote = await shop.quote({ context: { currency: "EUR" }, lines, groups: [], fees: [] });
  expect([products[0].variants[0].price, quote.lines[0].unitPrice]).toEqual([price, price]);
});
