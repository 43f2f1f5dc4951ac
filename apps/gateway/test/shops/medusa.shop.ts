// The gateway in front of a real Medusa.
import { randomUUID } from "node:crypto";
import { flawIn } from "@tillgate/operations";
import { afterAll, beforeAll, expect, it } from "vitest";
import { HAMBURG } from "../support/europe.ts";
import { eventually } from "../support/eventually.ts";
import { setUpInvoices } from "../support/invoices.ts";
import { type BackEnd, outsideShopSuite, settingsFor } from "../support/outside-shop.ts";
import { BUYER, line, shipTo } from "../support/purchase.ts";
import { startShop } from "../support/shop.ts";
import { adminOf, seed, startMedusa } from "./medusa-server.ts";

const STREET = { street_address: "1 Main St", address_locality: "Town", postal_code: "94105" };
const CALIFORNIA = { ...STREET, address_country: "US", address_region: "CA" };
const undo = [];
let admin: ReturnType<typeof adminOf>;
let products: Awaited<ReturnType<typeof seed>>;
let backEnd: BackEnd;

const cents = (amount) => Math.round(Number((amount * 100).toFixed(6)));
const paymentsOf = (order) => order.payment_collections.flatMap(({ payments }) => payments);

async function findOrders(q) {
  const fields =
    "id,display_id,email,status,total,metadata,customer_id,*items,*fulfillments,*payment_collections.payments";
  return (await admin(`/orders?${new URLSearchParams({ q, fields })}`)).orders;
}

async function orderOf(label) {
  const { orders } = await admin("/orders?fields=id,display_id&order=-display_id");
  const { id } = orders.find(({ display_id }) => String(display_id) === label);
  return (await admin(`/orders/${id}?fields=%2Bcustomer_id`)).order;
}

beforeAll(async () => {
  const address = await startMedusa(undo);
  admin = adminOf(address);
  products = await seed(admin);
  const mug = products["Stoneware Mug"];
  let price = 12.99;
  backEnd = {
    settings: { type: "medusa", ...address, pickup: { store: "Town store" } },
    currency: "USD",
    markets: [
      { countries: ["DE"], currency: "EUR" },
      { countries: ["JP"], currency: "JPY" },
    ],
    locations: [{ id: "store", name: "The town store", address: CALIFORNIA, pickup: true }],
    abroad: {
      destination: HAMBURG,
      currency: "EUR",
      language: "de",
      title: "Steinzeugbecher",
      price: 1299,
      rate: /^Tax 19/,
    },
    scarceItemId: products["Brass Lamp"].One,
    itemId: mug.Small,
    destination: CALIFORNIA,
    code: "SAVE15",
    placesOrder: ({ url }) => /^\/store\/carts\/\w+\/complete/.test(url),
    ordersOf: async (email) =>
      (await findOrders(email)).map((order) => ({
        label: String(order.display_id),
        total: cents(order.total),
        paid: cents(paymentsOf(order).reduce((paid, each) => paid + (each.captured_at ? each.amount : 0), 0)),
        canceled: order.status === "canceled",
      })),
    async ship(label, tracking_number) {
      const order = await orderOf(label);
      const items = order.items.map(({ id, quantity }) => ({ id, quantity }));
      await admin(`/orders/${order.id}/fulfillments`, { items });
      const [{ id }] = (await orderOf(label)).fulfillments;
      const labels = [{ tracking_number, tracking_url: "#", label_url: "#" }];
      await admin(`/orders/${order.id}/fulfillments/${id}/shipments`, { items, labels });
    },
    async deliver(label) {
      const { id, fulfillments } = await orderOf(label);
      await admin(`/orders/${id}/fulfillments/${fulfillments[0].id}/mark-as-delivered`, {});
    },
    refund: async (label, amount) =>
      admin(`/payments/${paymentsOf(await orderOf(label))[0].id}/refund`, { amount: amount / 100 }),
    cancel: async (label) => admin(`/orders/${(await orderOf(label)).id}/cancel`, {}),
    raisePrice: () =>
      admin(`/products/${mug.id}/variants/${mug.Small}`, { prices: [{ currency_code: "usd", amount: ++price }] }),
  };
});

afterAll(async () => {
  for (const step of undo.reverse()) await step();
});

outsideShopSuite(() => backEnd);

async function open(settings = {}, more = {}) {
  return (await startShop(settingsFor({ ...backEnd, settings: { ...backEnd.settings, ...settings }, ...more }))).parts
    .shop;
}

const shippedTo = (destination) => ({ groups: [{ id: "shipping", method: "shipping", destination }] });

const basketOf = (pairs, rest = {}) => ({
  context: { currency: "USD" },
  lines: pairs.map(([itemId, quantity], index) => ({ id: `li_${index + 1}`, itemId, quantity })),
  buyer: { email: `${randomUUID()}@example.com` },
  ...shippedTo(CALIFORNIA),
  fees: [],
  ...rest,
});

async function bought(shop, basket) {
  const quote = await shop.quote(basket);
  expect(flawIn(quote)).toBeUndefined();
  const { id, label } = await shop.placeOrder({ key: randomUUID(), basket, quote, extensions: {} });
  return { quote, id, label };
}

// Each is 3 × 15.49 less 15%, and 4.99 of shipping: 44.4895 before any tax on top.
it.each([
  [
    "USD",
    CALIFORNIA,
    {
      total: 4771,
      taxes: [{ amount: 322, included: false, title: "State tax", partsPerMillion: 72_500, country: "US" }],
    },
    47.71498875,
  ],
  [
    "EUR",
    { ...STREET, address_country: "DE" },
    { total: 4449, taxes: [{ amount: 710, included: true, partsPerMillion: 190_000 }] },
    44.4895,
  ],
  [
    "JPY",
    { ...STREET, address_country: "JP" },
    { total: 4894, taxes: [{ amount: 445, included: false, partsPerMillion: 100_000 }] },
    4893.845,
  ],
])(
  "an order in %s rounds to its quote, and is paid only when it is marked so",
  async (currency, destination, amounts, exact) => {
    const [shop, { Large }] = [await open(), products["Stoneware Mug"]];
    const { quote, id, label } = await bought(
      shop,
      basketOf(
        [
          [Large, 1],
          [Large, 2],
        ],
        { context: { currency }, ...shippedTo(destination), discountCodes: ["save15"] },
      ),
    );
    expect(quote).toMatchObject({
      ...amounts,
      lines: [{ subtotal: 1549 }, { subtotal: 3098 }],
      discounts: [{ code: "SAVE15", allocations: { li_1: 232, li_2: 465 } }],
    });
    expect(await orderOf(label)).toMatchObject({ total: expect.closeTo(exact, 6), payment_status: "authorized" });
    await shop.markPaid(id, [{ handlerId: "card", reference: "pi_1", amount: quote.total, currency }]);
    expect(await orderOf(label)).toMatchObject({ payment_status: "captured", metadata: { payment_reference: "pi_1" } });
    await backEnd.refund(label, 1000);
    expect(await shop.orders.read([id])).toMatchObject([{ refunds: [{ amount: currency === "JPY" ? 10 : 1000 }] }]);
  },
);

it("ships an order on invoice unpaid, captures once the payment is recorded, and follows staff's changes", async () => {
  const { shop, approve, customer } = await setUpInvoices(settingsFor(backEnd));
  await approve();
  const { order, readOrder } = await customer();
  const request = { line_items: [line(backEnd.itemId, 2)], buyer: BUYER, fulfillment: shipTo(CALIFORNIA) };
  const [sent, canceled] = [await order(request), await order(request)];
  const [number, other] = [sent, canceled].map(({ label }) => label.replace("#", ""));
  const invoiceOf = async ({ id }) => (await shop.admin(`/orders/${id}`)).json.invoice;

  await backEnd.ship(number, "1Z999");
  await eventually(async () => expect((await readOrder(sent)).fulfillment.events).toMatchObject([{ type: "shipped" }]));
  expect(await orderOf(number)).toMatchObject({ payment_status: "authorized" });
  await shop.admin(`/invoices/${sent.id}/pay`, { reference: "Statement 7" });
  const paid = { payment_status: "captured", metadata: { payment_reference: "Statement 7" } };
  await eventually(async () => expect(await orderOf(number)).toMatchObject(paid));

  await backEnd.refund(number, 500);
  await backEnd.cancel(other);
  await eventually(async () =>
    expect([await invoiceOf(sent), await invoiceOf(canceled)]).toMatchObject([{ to_repay: 500 }, { status: "void" }]),
  );
});

it("ships two profiles together, takes a code for shipping, and says why others are rejected", async () => {
  const pairs = [
    [products["Floor Lamp"].One, 1],
    [products["Stoneware Mug"].Large, 1],
  ];
  const { quote } = await bought(await open(), basketOf(pairs, { discountCodes: ["SHIPFREE", "shipfree", "%\0"] }));
  expect(quote).toMatchObject({
    groups: [{ options: [{ price: 3499 }, { price: 4450 }] }],
    discounts: [{ code: "SHIPFREE", amount: 3499 }],
    rejectedCodes: [
      { index: 1, reason: "already_applied" },
      { index: 2, reason: "invalid" },
    ],
    total: 14526,
  });
});

it("offers pickup of what the location has, and taxes a download where its buyer is", async () => {
  const shop = await open();
  const groups = [{ id: "pickup", method: "pickup", locationId: "store", destination: CALIFORNIA }];
  const quoteOf = (itemId, quantity) =>
    shop.quote(basketOf([[itemId, quantity]], { groups, location: { address_country: "US" } }));
  const { Large } = products["Stoneware Mug"];
  expect(await quoteOf(Large, 1)).toMatchObject({ groups: [{ option: { title: "At the counter" } }], total: 1661 });
  expect((await quoteOf(Large, 11)).groups).toMatchObject([{ options: [] }]);
  expect(await quoteOf(products["Care Guide"].One, 1)).toMatchObject({ groups: [{ method: "none" }], total: 335 });
});

it("finds a product by its translation or, without one, by its own words", async () => {
  const { catalog } = await open();
  const search = async (query, filters = {}) =>
    (await catalog.search({ context: { currency: "EUR", language: "de-AT" }, query, filters, limit: 10 })).products;
  expect(await search("becher")).toMatchObject([{ title: "Steinzeugbecher", categories: ["Wohnen"] }]);
  expect(await search("brass", { categories: ["wohnen"] })).toMatchObject([{ title: "Brass Lamp" }]);
});

it.each([
  [/no region in CHF.* or change markets/, {}, { markets: [{ countries: ["CH"], currency: "CHF" }] }],
  [/shop.pickup.store: .* "Warehouse" that has pickup/, { pickup: { store: "Warehouse" } }, {}],
])("does not start with %s", async (advice, settings, more) => {
  await expect(open(settings, more)).rejects.toThrow(advice);
});

it("sells a download for nothing", async () => {
  const shop = await open();
  const basket = basketOf([[products["Care Guide"].One, 1]], {
    groups: [],
    location: CALIFORNIA,
    discountCodes: ["GIFT"],
  });
  const { quote, id, label } = await bought(shop, basket);
  await shop.markPaid(id, []);
  expect([quote, await orderOf(label)]).toMatchObject([
    { total: 0, lines: [{ requiresShipping: false }] },
    { total: 0 },
  ]);
});

it("sells to a registered customer's email as to a guest", async () => {
  const [shop, { Large }] = [await open(), products["Stoneware Mug"]];
  const basket = basketOf([[Large, 1]]);
  const { email } = basket.buyer;
  const [{ token: key }] = (await admin("/api-keys?type=publishable")).api_keys;
  async function post(path, body, token = "") {
    const headers = {
      "content-type": "application/json",
      "x-publishable-api-key": key,
      authorization: `Bearer ${token}`,
    };
    return (await fetch(backEnd.settings.url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
  const { token } = await post("/auth/customer/emailpass/register", { email, password: randomUUID() });
  const { customer } = await post("/store/customers", { email, first_name: "Member" }, token);
  const { customer_group } = await admin("/customer-groups", { name: "Trade" });
  await admin(`/customer-groups/${customer_group.id}/customers`, { add: [customer.id] });
  await admin("/price-lists", {
    title: "Trade",
    description: "For members",
    status: "active",
    rules: { "customer.groups.id": [customer_group.id] },
    prices: [{ variant_id: Large, currency_code: "usd", amount: 1 }],
  });
  const before = await admin(`/customers/${customer.id}`);
  const { quote, label } = await bought(shop, basket);
  expect([before.customer.has_account, quote.lines[0].unitPrice]).toEqual([true, 1549]);
  expect((await orderOf(label)).customer_id).not.toBe(customer.id);
  expect(await admin(`/customers/${customer.id}`)).toEqual(before);
});

it("keeps one cart for one basket, ships nowhere outside its regions, and refuses a fee", async () => {
  const [shop, basket] = [await open(), basketOf([[backEnd.itemId, 1]], { discountCodes: ["SAVE15"] })];
  const first = await shop.quote(basket);
  expect(await shop.quote({ ...basket, state: first.state })).toEqual(first);
  expect((await shop.quote({ ...basket, ...shippedTo({ address_country: "FR" }) })).groups[0].options).toEqual([]);
  expect([await shop.shipsTo("USD"), await shop.shipsTo("EUR")]).toEqual([["US"], ["DE"]]);
  await expect(shop.quote({ ...basket, fees: [{ title: "Wrap", amount: 1 }] })).rejects.toMatchObject({
    code: "invalid_request",
  });
});

it("searches by words, category and price, a page at a time", async () => {
  const { catalog } = await open();
  const search = (query, filters = {}, rest = {}) => catalog.search({ query, filters, limit: 10, ...rest });
  const titles = async (...request) => (await search(...request)).products.map(({ title }) => title);
  expect(await titles("LAMP brass")).toEqual(["Brass Lamp"]);
  expect(await titles("%")).toEqual([]);
  expect(await titles(undefined, { categories: ["home"] })).toEqual(["Stoneware Mug", "Brass Lamp", "Floor Lamp"]);
  const filters = { price: { min: 3333 } };
  const first = await search(undefined, filters, { limit: 1 });
  expect(first.products).toMatchObject([{ title: "Brass Lamp", categories: ["Home > Lighting"] }]);
  expect(await search(undefined, filters, { limit: 1, cursor: first.next })).toEqual({
    products: [expect.objectContaining({ title: "Floor Lamp", handle: "floor-lamp" })],
    pricesIncludeTax: false,
  });
  expect(await catalog.find([products["Unreleased Lamp"].One])).toEqual([]);
});

it.each([
  ["USD", { token: "sk_wrong" }, "Set shop.token"],
  ["USD", { sales_channel: "Nowhere" }, "Set shop.sales_channel"],
  ["GBP", {}, "no region in GBP"],
])("tells the merchant what to change: %s %o", async (currency, settings, advice) => {
  const shop = await open({ ...settings, pickup: undefined }, { currency, markets: [], locations: [] });
  await expect(shop.quote(basketOf([[backEnd.itemId, 1]], { context: { currency } }))).rejects.toMatchObject({
    code: "unavailable",
    cause: { message: expect.stringContaining(advice) },
  });
});
