// The gateway in front of a real Vendure.
import { randomUUID } from "node:crypto";
import { flawIn, taxIn } from "@tillgate/operations";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { outsideShopSuite, settingsFor } from "../support/outside-shop.ts";
import { fullRequest, line, setUp, shipTo } from "../support/purchase.ts";
import { startShop } from "../support/shop.ts";
import { startVendure } from "./vendure-server.ts";
import { backEndOf, operation, seed, signIn } from "./vendure-staff.ts";

let [server, staff, items, backEnd] = [];

beforeAll(async () => {
  server = startVendure();
  const url = await server.url;
  staff = await signIn(url);
  const seeded = await seed(staff);
  [items, backEnd] = [seeded.items, backEndOf(url, staff, seeded)];
});
afterAll(() => server.stop());

outsideShopSuite(() => backEnd);

describe("Vendure's own ways", () => {
  const open = async (settings = {}, more = {}) =>
    (await startShop(settingsFor({ ...backEnd, settings: { ...backEnd.settings, ...settings }, ...more }))).parts.shop;
  const shippedTo = (destination) => ({ groups: [{ id: "shipping", method: "shipping", destination }] });
  const basketOf = (pairs, more = {}) => ({
    context: { currency: "USD" },
    lines: pairs.map(([title, quantity], index) => ({ id: `li_${index}`, itemId: items[title], quantity })),
    buyer: { email: `${randomUUID()}@example.com`, first_name: "Stranger" },
    ...shippedTo(backEnd.destination),
    fees: [],
    ...more,
  });
  const saleOf = async (shop, basket) => ({
    key: randomUUID(),
    basket,
    quote: await shop.quote(basket),
    extensions: {},
  });
  async function buy(shop, basket) {
    const sale = await saleOf(shop, basket);
    const { id, label } = await shop.placeOrder(sale);
    expect(await staff.order(label)).toMatchObject({ state: "ArrangingPayment", payments: [] });
    await shop.markPaid(id, [
      { handlerId: "sandbox", reference: "pay_1", amount: sale.quote.total, currency: sale.quote.currency },
    ]);
    const order = await staff.order(label);
    expect([flawIn(sale.quote), order]).toMatchObject([
      undefined,
      { state: "PaymentSettled", payments: [{ amount: order.totalWithTax, transactionId: "pay_1" }] },
    ]);
    return { quote: sale.quote, order };
  }

  it.each([false, true])("sells awkward amounts exactly, with pricesIncludeTax %s", async (pricesIncludeTax) => {
    await staff.setChannel({ pricesIncludeTax });
    onTestFinished(() => staff.setChannel({ pricesIncludeTax: false }));
    const pairs = [
      ["Filament bulb", 7],
      ["Desk lamp Small", 1],
      ["Filament bulb", 4],
    ];
    const discountCodes = ["tenth", "BULBS", "SHIPFREE", "TENTH", "no\0pe"];
    const { quote, order } = await buy(await open(), basketOf(pairs, { discountCodes }));
    expect(quote).toMatchObject({
      lines: [{ subtotal: 1393 }, { subtotal: 3333 }, { subtotal: 796 }],
      groups: [{ option: { price: 499 } }],
      rejectedCodes: [{ reason: "already_applied" }, { reason: "invalid" }],
      fees: [],
      total: order.totalWithTax,
    });
    const shares = quote.discounts.map(({ code, allocations = {} }) => [code, Object.keys(allocations)]);
    expect(Object.fromEntries(shares)).toEqual({ BULBS: ["li_0", "li_2"], TENTH: [], SHIPFREE: [] });
    expect(quote.taxes).toMatchObject([{ title: "US standard", partsPerMillion: 82_500, included: pricesIncludeTax }]);
  });

  it.each([
    ["JPY", 33, 41, 10],
    ["KWD", 33_330, 41_480, 10_000],
  ])("turns Vendure's two decimals into %s", async (currency, unitPrice, total, ten) => {
    const shop = await open({}, { markets: [{ countries: ["JP"], currency }] });
    const { quote, order } = await buy(shop, basketOf([["Desk lamp Small", 1]], { context: { currency } }));
    expect([quote, order]).toMatchObject([
      { lines: [{ unitPrice }], total },
      { totalWithTax: 4148, currencyCode: currency },
    ]);
    await backEnd.ship(order.code, "1Z");
    await backEnd.refund(order.code, 1000);
    expect(await shop.orders.read([order.id])).toMatchObject([{ refunds: [{ amount: ten }] }]);
    await shop.cancelOrder(order.id);
    expect(await staff.order(order.code)).toMatchObject({ state: "Cancelled", currencyCode: currency });
  });

  it("taxes by the destination, ships to no unknown country, and leaves no draft", async () => {
    const shop = await open();
    const drafts = async () => (await staff.orders({ state: { eq: "Draft" } })).length;
    const before = await drafts();
    const to = (address_country) => shop.quote(basketOf([["Desk lamp Small", 1]], shippedTo({ address_country })));
    expect((await to("DE")).taxes).toEqual([
      { amount: 633, included: false, title: "DE standard", partsPerMillion: 190_000 },
      { amount: 41, included: false, partsPerMillion: 82_500 },
    ]);
    expect([(await to("FR")).groups[0].options, await drafts()]).toEqual([[], before]);
  });

  it("leaves out what has no price in a market's currency", async () => {
    const [shop, context] = [await open(), { currency: "EUR" }];
    const { lines } = await shop.quote(
      basketOf(
        [
          ["Signed print", 1],
          ["Floor lamp", 1],
        ],
        { context },
      ),
    );
    const { products } = await shop.catalog.search({ context, filters: {}, limit: 9 });
    expect([lines, products]).toMatchObject([[{ unitPrice: 8490 }], [{ title: "Floor lamp" }]]);
  });

  it("shows staff where an order is collected, and taxes it there", async () => {
    const [{ id: locationId, address: destination }] = backEnd.locations;
    const groups = [{ id: "pickup", method: "pickup", locationId, destination }];
    const { quote, order } = await buy(
      await open(),
      basketOf([["Desk lamp Small", 1]], { groups, location: { address_country: "DE" } }),
    );
    expect([taxIn(quote, "on top"), order]).toMatchObject([
      275,
      { shippingAddress: { company: "The lamp store" }, shippingLines: [{ shippingMethod: { code: "Counter" } }] },
    ]);
  });

  it("calls a line short that is over Vendure's limit for an order", async () => {
    const quote = await (await open()).quote(basketOf([["Filament bulb", 1200]]));
    expect([flawIn(quote), quote.lines]).toMatchObject([undefined, [{ subtotal: 238_800, available: 999 }]]);
  });

  it("gives a stranger neither a customer's prices nor their record", async () => {
    const emailAddress = "member@example.com";
    const { id } = await staff.ask(`mutation { createCustomer(password: "a-long-password",
      input: { emailAddress: "${emailAddress}", firstName: "Member", lastName: "One" }) { ... on Customer { id } } }`);
    const shop = await open();
    const basket = basketOf([["Desk lamp Small", 1]], {
      buyer: { email: "Member@example.com", first_name: "Stranger" },
    });
    const expected = { order: { totalWithTax: 4148, customer: { emailAddress, firstName: "Member" } } };
    expect(await buy(shop, basket)).toMatchObject(expected);
    const group = await staff.create("CustomerGroup", { name: "Trade", customerIds: [id] });
    await staff.promote("Trade price", {
      conditions: [operation("customer_group", { customerGroupId: group.id })],
      actions: [operation("order_percentage_discount", { discount: 50 })],
    });
    expect(await buy(shop, basket)).toMatchObject(expected);
  });

  it("refuses a price that changes between reserving and placing, and leaves no live order", async () => {
    const shop = await open();
    const sale = await saleOf(shop, basketOf([["Floor lamp", 1]]));
    await shop.reserve(sale);
    await backEnd.raisePrice();
    expect([await shop.placeOrder(sale), await backEnd.ordersOf(sale.basket.buyer.email)]).toMatchObject([
      { refused: { code: "total_changed" } },
      [{ paid: 0, canceled: true }],
    ]);
  });

  it("refuses a code whose last use has gone since it was reserved", async () => {
    const actions = [operation("order_fixed_discount", { discount: 100 })];
    await staff.promote("Once", { couponCode: "ONCE", usageLimit: 1, actions });
    const shop = await open();
    const coded = () => basketOf([["Floor lamp", 1]], { discountCodes: ["ONCE"] });
    const late = await saleOf(shop, coded());
    expect(await shop.reserve(late)).toBeUndefined();
    expect((await buy(shop, coded())).quote.discounts).toMatchObject([{ code: "ONCE" }]);
    expect(await shop.placeOrder(late)).toMatchObject({ refused: { code: "total_changed" } });
  });

  it("searches, filters and pages", async () => {
    const { catalog } = await open();
    async function titles(search, cursor = undefined) {
      const { products, next } = await catalog.search({ filters: {}, limit: 1, cursor, ...search });
      return [...products.map(({ title }) => title), ...(next ? await titles(search, next) : [])];
    }
    const lamps = ["Desk lamp", "Floor lamp"];
    await vi.waitFor(
      async () => expect(await titles({ filters: { categories: ["home>lighting"] } })).toEqual(lamps),
      30_000,
    );
    expect(await titles({})).toEqual([...lamps, "Signed print", "Filament bulb"]);
    expect((await titles({ query: "lamp' &(\0" })).sort()).toEqual(lamps);
    expect(await titles({ filters: { price: { min: 199, max: 3333 } } })).toEqual(["Desk lamp", "Filament bulb"]);
    expect(await catalog.find([items["Desk lamp Large"], "99999999999"])).toMatchObject([
      {
        description: "Made & packed by hand",
        handle: expect.stringMatching(/^desk-lamp/),
        variants: ["Small", "Large"].map((value) => ({ options: [{ name: "Size", value }] })),
      },
    ]);
  });

  it("sends the tracking code of a fulfillment that staff have made again to add it", async () => {
    const { shop, ...rest } = settingsFor(backEnd);
    const settings = { ...rest, shop: { ...shop, tracking_urls: { ups: "https://ups.example/?n={number}" } } };
    const { client, create, complete } = await setUp("rest", { settings });
    const body = { ...fullRequest(line(backEnd.itemId)), fulfillment: shipTo(backEnd.destination) };
    const { id, label, permalink_url } = (await complete(await create(body))).order;
    const shows = (...events) =>
      vi.waitFor(async () => expect((await client.ask("get_order", { id })).fulfillment.events).toMatchObject(events), {
        timeout: 90_000,
        interval: 200,
      });
    await backEnd.ship(label, "");
    const shipped = { type: "shipped", tracking_url: permalink_url };
    await shows(shipped);
    await backEnd.cancelParcel(label);
    await backEnd.ship(label, "1Z 9");
    await backEnd.deliver(label);
    const tracking = { carrier: "UPS", tracking_number: "1Z 9", tracking_url: "https://ups.example/?n=1Z%209" };
    await shows(shipped, { type: "in_transit", ...tracking }, { type: "delivered", ...tracking });
  });

  it("refuses a fee and a second address, which it cannot hold", async () => {
    const [shop, basket] = [await open(), basketOf([["Floor lamp", 1]])];
    const groups = [...basket.groups, { id: "other", method: "shipping" }];
    for (const more of [{ fees: [{ title: "Gift wrap", amount: 300 }] }, { groups }])
      await expect(shop.quote({ ...basket, ...more })).rejects.toMatchObject({ code: "invalid_request" });
  });

  it.each([
    ["shop.token", { token: "wrong:key" }, "USD"],
    ["shop.channel", { channel: "wrong" }, "USD"],
    ["shop.api_path", { api_path: "/wrong" }, "USD"],
    ["business.currency", {}, "GBP"],
  ])("tells the merchant of a wrong %s", async (key, settings, currency) => {
    const shop = await open({ ...settings, pickup: undefined }, { currency, markets: [], locations: [] });
    await expect(shop.quote(basketOf([["Floor lamp", 1]], { context: { currency } }))).rejects.toMatchObject({
      code: "unavailable",
      cause: { message: expect.stringContaining(key) },
    });
  });

  it.each([
    [/Add CHF to Vendure's channel .* or change markets/, {}, { markets: [{ countries: ["CH"], currency: "CHF" }] }],
    [/shop.pickup.store: .* no shipping method with the code "counter"/, { pickup: { store: "counter" } }, {}],
  ])("does not start with %s", async (advice, settings, more) => {
    await expect(open(settings, more)).rejects.toThrow(advice);
  });
});
