// Orders in a WooCommerce store: the Shop contract, rivals for the last item, and what staff do afterwards.
import { shopContract } from "@tillgate/contracts";
import { describe, expect, it } from "vitest";
import { HAMBURG } from "./support/europe.ts";
import { BUYER } from "./support/purchase.ts";
import { REAL_STORE } from "./support/recorded-store.ts";
import { basketOf, bought, counted, quoted, saleOf, shippedTo, storeAtWork } from "./support/woocommerce-staff.ts";

const atWork = () => storeAtWork("woocommerce-orders");
const RACES = /who come at once|both at once/;
const STORE = { id: "store", name: "The shop", pickup: true, address: { ...HAMBURG, postal_code: "10115" } };

/** In a zone of its own, so that other tests meet no pickup. */
async function withPickup(staff) {
  if ((await staff.read("/shipping/zones", "name")).some(({ name }) => name === "AT")) return;
  const zone = `/shipping/zones/${await staff.create("/shipping/zones", { name: "AT" })}`;
  await staff.change(`${zone}/locations`, [{ code: "AT", type: "country" }]);
  await staff.create(`${zone}/methods`, { method_id: "local_pickup", settings: { title: "Counter" } });
  await staff.create(`${zone}/methods`, { method_id: "flat_rate", settings: { title: "Post", cost: "7" } });
}

describe("the Shop contract", () => {
  it.for(shopContract)("$name", async ({ name, skip, run }, context) => {
    if (RACES.test(name) && !REAL_STORE) context.skip("Who wins differs from run to run, so it cannot be replayed.");
    const staff = await atWork();
    await withPickup(staff);
    const pickupLocation = { ...STORE, address: { ...HAMBURG, postal_code: "1010", address_country: "AT" } };
    const shop = await staff.open({ pickup: { store: "Counter" } }, { locations: [pickupLocation] });
    const [itemId, otherItemId] = [await staff.product(counted(8)), await staff.idOf("BOOK")];
    const fixture = { shop, currency: "EUR", itemId, otherItemId, destination: HAMBURG, pickupLocation };
    const reason = skip?.(fixture);
    if (reason) context.skip(reason);
    await run(fixture);
  });
});

/** Buys in the store's own checkout. A cheque's order is then made `pending`, as one whose buyer is at their bank. */
async function startPayingInStore(staff, id) {
  await staff.change("/payment_gateways/cheque", { enabled: true });
  const { headers } = await staff.storefront.send({ method: "GET", path: "/cart", query: { _fields: "items_count" } });
  const send = (path, body, _fields) =>
    staff.storefront.send({
      method: "POST",
      path,
      body,
      query: { _fields },
      headers: { "cart-token": headers.get("cart-token") },
    });
  const address = { ...BUYER, address_1: "Deich 1", city: "Emden", postcode: "26721", country: "DE", state: "" };
  await send("/cart/add-item", { id, quantity: 1 }, "items_count");
  const body = { billing_address: address, shipping_address: address, payment_method: "cheque" };
  return () => send("/checkout", body, "order_id,status");
}

it("marks an order paid as the store's own checkout would: one count of its stock, and its two emails", async () => {
  const staff = await atWork();
  const jug = await staff.product(counted(50));
  const buyer = { ...BUYER, first_name: "<b>Zoë</b>", last_name: "O'Neil & Co", phone_number: "+49 40 123" };
  const { id } = await bought(await staff.open(), basketOf([[jug, 2]], { buyer }));
  const order = await staff.read(`/orders/${id}`, "status,date_paid,transaction_id,payment_method,billing,shipping");
  const { billing, shipping } = order;
  for (const address of [billing, shipping])
    expect(address).toMatchObject({ first_name: "bZoë/b", last_name: "O'Neil & Co", state: "", phone: "+49 40 123" });
  expect((await staff.notesOn(id)).filter((note) => /^(Stock|Email)/.test(note)).toSorted()).toEqual([
    'Email "New order" sent.',
    'Email "Processing order" sent.',
    "Stock levels reduced: Jug (50&rarr;48)",
  ]);
  expect(order).toMatchObject({ status: "processing", date_paid: expect.any(String), transaction_id: "pi_1" });
  expect(await staff.stockOf(jug)).toBe(48);
});

it("places an order that costs nothing only when it is asked to, and completes a download", async () => {
  const staff = await atWork();
  const [shop, gift] = [
    await staff.open(),
    await staff.product({ regular_price: "0", virtual: true, downloadable: true }),
  ];
  const sale = await saleOf(shop, basketOf([[gift, 1]]));
  await shop.reserve(sale);
  expect(await staff.ordersWith(gift)).toEqual([{ status: "checkout-draft", total: "0.00" }]);
  const { id } = await shop.placeOrder(sale);
  await shop.markPaid(id, []);
  expect(await staff.ordersWith(gift)).toEqual([{ status: "completed", total: "0.00" }]);
});

it("leaves no order, no sale and no email of an attempt that is given up", async () => {
  const staff = await atWork();
  const [shop, jug] = [await staff.open(), await staff.product(counted(50))];
  const code = `jug-${jug}`;
  const coupon = await staff.create("/coupons", { code, amount: "1", usage_limit: 1 });
  const basket = basketOf([[jug, 1]], { discountCodes: [code] });
  const declined = await saleOf(shop, basket);
  await shop.reserve(declined);
  await shop.release(declined);
  const { id } = await shop.placeOrder(await saleOf(shop, basket));
  await shop.cancelOrder(id);
  await shop.cancelOrder(id);
  expect(await staff.ordersWith(jug)).toEqual([]);
  expect(await staff.read(`/products/${jug}`, "stock_quantity,total_sales")).toEqual({
    stock_quantity: 50,
    total_sales: 0,
  });
  expect(await staff.read(`/coupons/${coupon}`, "usage_count")).toEqual({ usage_count: 0 });
  expect((await staff.notesOn(id)).filter((note) => /email/i.test(note))).toEqual([]);
});

it.each([
  ["in all", { usage_limit: 1 }],
  ["by each buyer", { usage_limit_per_user: 1 }],
])("counts the use of a coupon that may be used once %s, also between two sales at once", async (_, limit) => {
  const staff = await atWork();
  const [shop, jug] = [await staff.open(), await staff.product()];
  const code = `jug-${jug}`;
  const coupon = await staff.create("/coupons", { code, amount: "1", ...limit });
  const basket = basketOf([[jug, 1]], { discountCodes: [code] });
  const late = await saleOf(shop, basket);
  await shop.reserve(late);
  await bought(shop, basket);
  expect(await shop.placeOrder(late)).toMatchObject({ refused: { code: "total_changed" } });
  expect(await staff.read(`/coupons/${coupon}`, "usage_count,used_by")).toEqual({
    usage_count: 1,
    used_by: [BUYER.email],
  });
  expect((await quoted(shop, basket)).rejectedCodes).toMatchObject([{ content: expect.stringContaining("as often") }]);
  const discountCodes = ["j\\ug", "&#106;ug", "jüg"].map((spelling) => `${spelling}-${jug}`);
  expect((await quoted(shop, { ...basket, discountCodes })).discounts).toEqual([]);
});

it("refuses an email address or a phone number that the store does not take", async () => {
  const staff = await atWork();
  const [shop, mug] = [await staff.open(), await staff.idOf("MUG")];
  const reserved = async (more) =>
    shop.reserve(await saleOf(shop, basketOf([[mug, 1]], { buyer: { ...BUYER, ...more } })));
  expect((await reserved({ email: "buyer@localhost" })).refused.content).toMatch(/email address/);
  expect((await reserved({ phone_number: "ask me" })).refused.content).toMatch(/phone number is not valid/);
});

it("asks for a download to be ordered apart where the store's order would tax shipping otherwise than its cart", async () => {
  const staff = await atWork();
  const [shop, book, ebook] = [await staff.open(), await staff.idOf("BOOK"), await staff.idOf("EBOOK")];
  const { refused } = await shop.reserve(await saleOf(shop, basketOf([book, ebook].map((id) => [id, 1]))));
  expect([refused.content, staff.logLines.at(-1)]).toEqual([
    expect.stringMatching(/apart/),
    expect.stringMatching(/fixed shipping tax class/),
  ]);
});

it("blames the store's setting, and not the buyer, once guests may not order", async () => {
  const staff = await atWork();
  const shop = await staff.open();
  const sale = await saleOf(shop, basketOf([[await staff.idOf("MUG"), 1]]));
  const allowGuests = (value) => staff.change("/settings/account/woocommerce_enable_guest_checkout", { value });
  await allowGuests("no");
  const outcome = await shop.reserve(sale).catch((error) => error);
  await allowGuests("yes");
  expect(outcome).toMatchObject({ code: "unavailable", cause: { message: expect.stringContaining("guest checkout") } });
});

it("logs the store's rates where shop.pickup names none of them", async () => {
  const staff = await atWork();
  const shop = await staff.open({ pickup: { store: "Countr" } }, { locations: [STORE] });
  const groups = [{ id: "pickup", method: "pickup", locationId: "store", destination: STORE.address }];
  await quoted(shop, basketOf([[await staff.idOf("MUG"), 1]], { groups }));
  expect(staff.logLines.at(-1)).toMatch(/Standard.*shop\.pickup\.store/);
});

it.each(["trash", "failed"])(
  "reports an order as canceled that staff set to %s while its buyer was being charged",
  async (status) => {
    const staff = await atWork();
    const [shop, jug] = [await staff.open(), await staff.product(counted(50))];
    const { id } = await shop.placeOrder(await saleOf(shop, basketOf([[jug, 1]])));
    const path = `/orders/${id}`;
    await (status === "trash"
      ? staff.rest.send({ method: "DELETE", path, query: { _fields: "id" } })
      : staff.change(path, { status }));
    await shop.markPaid(id, [{ handlerId: "card", reference: "pi_1", amount: 1666, currency: "EUR" }]);
    expect([await shop.orders.read([id]), await staff.stockOf(jug)]).toMatchObject([[{ canceled: true }], 50]);
  },
);

describe("the last item", () => {
  it("is sold once by two replicas", async () => {
    const staff = await atWork();
    const [shops, vase] = [[await staff.open(), await staff.open()], await staff.product(counted(1))];
    const sales = [];
    for (const shop of shops) {
      sales.push(await saleOf(shop, basketOf([[vase, 1]])));
      await shop.reserve(sales.at(-1));
    }
    const outcomes = await Promise.all(shops.map((shop, index) => shop.placeOrder(sales[index])));
    expect(outcomes.map(({ refused }) => refused?.code)).toEqual([undefined, "out_of_stock"]);
    expect([await staff.ordersWith(vase, "status"), await staff.stockOf(vase)]).toEqual([[{ status: "on-hold" }], 0]);
  });

  it("cannot be bought in the store's own checkout once an order has it", async () => {
    const staff = await atWork();
    const [shop, vase] = [await staff.open(), await staff.product(counted(1))];
    const pay = await startPayingInStore(staff, vase);
    await shop.placeOrder(await saleOf(shop, basketOf([[vase, 1]])));
    expect((await pay().catch((error) => error)).cause.code).toBe("woocommerce_rest_product_out_of_stock");
  });

  it.each(["has paid", "is paying"])(
    "is left to a buyer who %s in the store's own checkout a moment before",
    async (stage) => {
      const staff = await atWork();
      const [shop, vase] = [await staff.open(), await staff.product(counted(1))];
      const [sale, pay] = [await saleOf(shop, basketOf([[vase, 1]])), await startPayingInStore(staff, vase)];
      const status = stage === "has paid" ? "on-hold" : "pending";
      staff.store.hook = async ({ body }, pass) => {
        if (body?.status !== "on-hold") return pass();
        staff.store.hook = (_request, pass) => pass();
        await staff.change(`/orders/${(await pay()).json.order_id}`, { status });
        return pass();
      };
      expect(await shop.placeOrder(sale)).toMatchObject({ refused: { code: "out_of_stock" } });
      expect(await staff.ordersWith(vase, "status")).toEqual([{ status }]);
      expect(await staff.stockOf(vase)).toBe(stage === "has paid" ? 0 : 1);
    },
  );
});

describe("what staff do", () => {
  async function sold() {
    const staff = await atWork();
    const [shop, jug, book] = [await staff.open(), await staff.product(), await staff.idOf("BOOK")];
    const { id, quote } = await bought(
      shop,
      basketOf(
        [
          [jug, 2],
          [book, 1],
        ],
        shippedTo(HAMBURG),
      ),
    );
    const path = `/orders/${id}`;
    return {
      ...{ staff, shop, id, jug, book, path, total: quote.total },
      refund: (amount) => staff.create(`${path}/refunds`, { amount, api_refund: false }),
      trash: () => staff.rest.send({ method: "DELETE", path, query: { _fields: "id" } }),
      report: async () => (await shop.orders.read([id]))[0],
    };
  }
  const amountsIn = ({ refunds }) => refunds.map(({ amount }) => amount);

  it("reports refunds, and the status Refunded as one of the rest", async () => {
    const { staff, shop, id, path, total, refund, report } = await sold();
    await refund("1.50");
    expect(await shop.orders.changedSince(Date.now() - 60_000)).toContain(id);
    await staff.change(path, { status: "refunded" });
    const refunded = await report();
    expect([amountsIn(refunded), refunded.canceled]).toEqual([[150, total - 150], false]);
  });

  it("takes neither Failed nor the trash for a cancellation", async () => {
    const { staff, path, trash, report } = await sold();
    await staff.change(path, { status: "failed" });
    expect(await report()).toMatchObject({ canceled: false, refunds: [], shipments: [] });
    await trash();
    expect(await report()).toMatchObject({ canceled: false, refunds: [], shipments: [] });
  });

  it.each(["cancelled", "refunded"])("finds in the trash that an order had been sent and then %s", async (status) => {
    const { staff, path, total, trash, report } = await sold();
    await staff.change(path, { status: "completed" });
    await staff.change(path, { status });
    await trash();
    const found = await report();
    expect(found).toMatchObject({ canceled: status === "cancelled", shipments: [{ id: "completed" }] });
    expect(amountsIn(found)).toEqual(status === "refunded" ? [total] : []);
  });

  it("reports a completed order as shipped, with a plug-in's tracking", async () => {
    const { staff, path, jug, book, report } = await sold();
    const link = "https://post.example/?n=7&copy=1";
    const value = [
      { tracking_provider: "", custom_tracking_provider: "Post", custom_tracking_link: link, tracking_number: "7" },
    ];
    await staff.change(path, { meta_data: [{ key: "_wc_shipment_tracking_items", value }] });
    expect((await report()).shipments).toEqual([]);
    await staff.change(path, { status: "completed" });
    const lines = [
      { itemId: jug, quantity: 2 },
      { itemId: book, quantity: 1 },
    ];
    expect((await report()).shipments).toEqual([
      { id: "completed", lines, delivered: false, carrier: "Post", trackingNumber: "7", trackingUrl: link },
    ]);
  });

  it("reports each of the store's own fulfillments once it is fulfilled", async () => {
    const { staff, path, jug, report } = await sold();
    const [{ id: item_id }] = (await staff.read(path, "line_items")).line_items;
    const meta = { _items: [{ item_id, qty: 1 }], _tracking_number: "1Z999", _shipment_provider: "ups" };
    const meta_data = Object.entries(meta).map(([key, value]) => ({ key, value }));
    for (const status of ["fulfilled", "unfulfilled"])
      await staff.create(`${path}/fulfillments`, { status, is_fulfilled: status === "fulfilled", meta_data });
    expect((await report()).shipments).toMatchObject([
      { lines: [{ itemId: jug, quantity: 1 }], carrier: "ups", trackingNumber: "1Z999" },
    ]);
  });
});
