// Stocks an empty WooCommerce store over its REST API: a German shop with one product of each kind.
import { wooApi } from "../../../../packages/shop-woocommerce/src/api.ts";

const counted = (stock_quantity) => ({ manage_stock: true, stock_quantity });
const flatRate = (title, cost) => ({ method_id: "flat_rate", settings: { title, cost, tax_status: "taxable" } });

/** Can be called again, to change how the store has and shows its prices. */
export async function setTaxDisplay(access, { pricesIncludeTax = true, showsTax = pricesIncludeTax } = {}) {
  const { rest } = wooApi(access, { timeoutMs: 120_000 });
  await setOptions(rest, "tax", {
    prices_include_tax: pricesIncludeTax ? "yes" : "no",
    tax_display_shop: showsTax ? "incl" : "excl",
    tax_display_cart: showsTax ? "incl" : "excl",
  });
}

function setOptions(rest, tab, options) {
  const update = Object.entries(options).map(([name, value]) => ({ id: `woocommerce_${name}`, value }));
  return rest.post(`/settings/${tab}/batch`, { update });
}

async function createAll(rest, path, rows) {
  const { create } = await rest.post(`${path}/batch`, { create: Object.values(rows) });
  const failed = create.find(({ error }) => error);
  if (failed) throw new Error(`${path}: ${failed.error.message} The store must be empty.`);
  return Object.fromEntries(Object.keys(rows).map((name, index) => [name, create[index].id]));
}

async function seedTerms(rest) {
  await setOptions(rest, "general", {
    currency: "EUR",
    default_country: "DE:DE-BE",
    store_postcode: "10115",
    store_city: "Berlin",
    calc_taxes: "yes",
    enable_coupons: "yes",
  });
  await setOptions(rest, "products", { weight_unit: "kg", manage_stock: "yes" });
  await createAll(rest, "/taxes", [
    { country: "DE", rate: "19", name: "MwSt.", shipping: true },
    { country: "DE", rate: "7", name: "MwSt. 7%", shipping: true, class: "reduced-rate" },
    { country: "FR", rate: "20", name: "TVA", shipping: true },
    { country: "FR", rate: "5.5", name: "TVA 5,5%", shipping: true, class: "reduced-rate" },
  ]);
  const free = { method_id: "free_shipping", settings: { title: "Free", requires: "either", min_amount: "200" } };
  const zones = {
    DE: [flatRate("Standard", "4.00"), flatRate("Express", "10.00"), free],
    FR: [flatRate("Europe", "9.00")],
    CH: [flatRate("Export", "15.00")],
  };
  for (const [code, methods] of Object.entries(zones)) {
    const { id } = await rest.post("/shipping/zones", { name: code });
    await rest.post(`/shipping/zones/${id}/locations`, [{ code, type: "country" }]);
    for (const method of methods) await rest.post(`/shipping/zones/${id}/methods`, method);
  }
  await createAll(rest, "/coupons", [
    { code: "TEN", discount_type: "percent", amount: "10" },
    { code: "FIVE", discount_type: "fixed_cart", amount: "5" },
    { code: "SHIPFREE", discount_type: "fixed_cart", amount: "0", free_shipping: true },
    { code: "ONCE", discount_type: "fixed_cart", amount: "2", usage_limit: 1 },
    { code: "ALONE", discount_type: "percent", amount: "20", individual_use: true },
    { code: "BIG", discount_type: "fixed_cart", amount: "20", minimum_amount: "500" },
    { code: "OLD", discount_type: "percent", amount: "50", date_expires: "2020-01-01T00:00:00" },
  ]);
}

/** Returns each product's and variation's id by its name here, as text. */
export async function seedWooCommerce(access, display = {}) {
  const { rest } = wooApi(access, { timeoutMs: 120_000 });
  await seedTerms(rest);
  await setTaxDisplay(access, display);
  const top = await createAll(rest, "/products/categories", {
    home: { name: "Home & Garden" },
    wear: { name: "Wear" },
  });
  const { kitchen } = await createAll(rest, "/products/categories", { kitchen: { name: "Kitchen", parent: top.home } });
  const { brand } = await createAll(rest, "/products/brands", { brand: { name: "Ton & Erde" } });
  const { size } = await createAll(rest, "/products/attributes", { size: { name: "Size" } });
  await createAll(rest, `/products/attributes/${size}/terms`, [
    { name: "Small", slug: "s" },
    { name: "Extra large", slug: "xl" },
  ]);

  const sizes = { id: size, variation: true, options: ["Small", "Extra large"] };
  const colours = { name: "Colour", variation: true, options: ["Red", "Sky blue"] };
  const variable = (name, sku, attributes) => ({
    name,
    sku,
    type: "variable",
    attributes,
    categories: [{ id: top.wear }],
  });
  const simple = (name, sku, regular_price, more = {}) => ({ name, sku, regular_price, ...more });
  const products = await createAll(rest, "/products", {
    mug: simple("Mug & saucer", "MUG", "11.90", {
      ...counted(500),
      weight: "0.35",
      global_unique_id: "4006381333931",
      description: '[vc_row]<p>Thrown by <b>hand</b> &amp; glazed.</p>[/vc_row][gallery ids="1"]',
      categories: [{ id: kitchen }],
      brands: [{ id: brand }],
      tags: [{ name: "Stoneware" }],
    }),
    lamp: simple("Lamp", "LAMP", "49.99", { ...counted(20), sale_price: "39.99", categories: [{ id: top.home }] }),
    book: simple("Cookbook", "BOOK", "21.40", { tax_class: "reduced-rate", short_description: "Fits beside a mug." }),
    last: simple("Last vase", "LAST", "30.00", counted(1)),
    soldOut: simple("Sold-out bowl", "BOWL", "8.00", counted(0)),
    backorder: simple("Bench", "BENCH", "120.00", { ...counted(0), backorders: "notify" }),
    ebook: simple("E-book", "EBOOK", "9.99", { virtual: true }),
    single: simple("Signed print", "PRINT", "25.00", { sold_individually: true }),
    noSku: simple("Plain coaster", "", "2.50"),
    shirt: variable("Shirt", "SHIRT", [sizes]),
    socks: { ...variable("Socks", "SOCKS", [colours]), ...counted(5) },
    cap: variable("Cap", "CAP", [colours, sizes]),
    hidden: simple("Hidden spare", "HIDDEN", "3.00", { catalog_visibility: "hidden" }),
    draft: simple("Draft jug", "DRAFT", "5.00", { status: "draft" }),
    private: simple("Private jug", "PRIVATE", "5.00", { status: "private" }),
    locked: simple("Locked jug", "LOCKED", "5.00", { post_password: "open-sesame" }),
    unpriced: simple("Unpriced jug", "UNPRICED", ""),
    external: simple("Partner kettle", "PARTNER", "35.00", {
      type: "external",
      external_url: "https://kettle.example",
    }),
    draftCoat: { ...variable("Draft coat", "COAT", [sizes]), status: "draft" },
  });
  const grouped = { name: "Table set", type: "grouped", grouped_products: [products.mug, products.lamp] };
  const sized = (option) => [{ id: size, option }];
  const coloured = (option) => [{ name: "Colour", option }];
  const variations = {
    shirt: {
      shirtSmall: { sku: "SHIRT-S", regular_price: "20.00", attributes: sized("Small"), ...counted(10) },
      shirtLarge: { sku: "SHIRT-XL", regular_price: "24.00", attributes: sized("Extra large"), ...counted(3) },
    },
    // These draw on their product's count, and have no SKU of their own.
    socks: {
      socksRed: { regular_price: "6.00", attributes: coloured("Red") },
      socksBlue: { regular_price: "6.00", attributes: coloured("Sky blue") },
    },
    // In any size.
    cap: {
      capRed: { sku: "CAP-RED", regular_price: "15.00", attributes: coloured("Red") },
      capDisabled: { sku: "CAP-BLUE", regular_price: "15.00", attributes: coloured("Sky blue"), status: "private" },
    },
    draftCoat: { draftCoatSmall: { sku: "COAT-S", regular_price: "90.00", attributes: sized("Small") } },
  };
  const ids = { ...products, ...(await createAll(rest, "/products", { grouped })) };
  for (const [name, rows] of Object.entries(variations))
    Object.assign(ids, await createAll(rest, `/products/${products[name]}/variations`, rows));
  return Object.fromEntries(Object.entries(ids).map(([name, id]) => [name, String(id)]));
}

/** Seeds the store unless it has been, and sets how it has and shows its prices. */
export async function seeded(access, display = {}) {
  const { rest } = wooApi(access, { timeoutMs: 120_000 });
  const [mug] = await rest.get("/products", { sku: "MUG", _fields: "id" });
  await (mug ? setTaxDisplay(access, display) : seedWooCommerce(access, display));
}
