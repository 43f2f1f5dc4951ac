// Holds the shop, the processor and the store to their contracts, and buys through all of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type BackEnd,
  createGateway,
  type GatewayOptions,
  keyedOrders,
  type NewOrder,
  type PaymentReceipt,
  type Quote,
  type Sale,
  type Shop,
  sandbox,
} from "tillgate";
import { paymentsContract, type ShopFixture, shopContract, storeContract, type Tender } from "tillgate/contracts";
import { courier, KIT } from "./extension.ts";
import { Till } from "./processor.ts";
import { TeaShop } from "./shop.ts";
import { MemoryStore } from "./store.ts";

const ORIGIN = "http://127.0.0.1:8787";
const destination = {
  street_address: "1 Test Street",
  address_locality: "Albany",
  address_region: "NY",
  postal_code: "12207",
  address_country: "US",
};
const instrument = { id: "card", handler_id: "till", type: "card" };
const tender = (token: string): Tender => ({ instrument, credential: { type: "token", token } });

for (const { name, run } of shopContract) {
  const fixture: ShopFixture = { shop: new TeaShop(), itemId: "pot", otherItemId: "tea", destination };
  test(`shop: ${name}`, () => run(fixture));
}
for (const { name, run } of storeContract) test(`store: ${name}`, () => run({ store: new MemoryStore() }));
for (const { name, run } of paymentsContract) {
  test(`processor: ${name}`, () =>
    run({ processor: new Till(), currency: "USD", approved: () => tender("good"), declined: () => tender("bad") }));
}

test("a purchase, a refund and the figures", async (context) => {
  const [tea, till, store] = [new TeaShop(), new Till(), new MemoryStore()];
  const seen: { quote?: Quote; order?: NewOrder; receipt?: PaymentReceipt } = {};
  const backEnd: BackEnd<{ key: string }> = {
    prepare: async (sale: Sale) => (await tea.reserve(sale)) ?? { key: sale.key },
    place(_, order: NewOrder) {
      seen.order = order;
      return tea.placeOrder(order);
    },
  };
  const shop: Shop = {
    ...keyedOrders({ store }, backEnd),
    async quote(basket) {
      seen.quote = await tea.quote(basket);
      return seen.quote;
    },
    async markPaid(id, receipt) {
      seen.receipt = receipt;
      await tea.markPaid(id);
    },
    cancelOrder: (id) => tea.cancelOrder(id),
  };
  const options: GatewayOptions = {
    business: { name: "Tea", currency: "USD" },
    publicUrl: ORIGIN,
    shop,
    store,
    payments: [till, sandbox({ id: "sandbox", store, now: Date.now })],
    extensions: [courier],
    guests: true,
    access: { complete: "none", order: "none" },
    adminToken: "the-released-admin-token",
    log: { info() {}, warn() {}, error: console.error },
  };
  const gateway = await createGateway(options);
  context.after(gateway.close);
  assert.equal(courier(KIT).name, "com.example.courier");
  assert.equal((await options.shop.quote({ lines: [], destination, fees: [] })).shipping?.id, "post");

  async function call(path: string, body?: object) {
    const proof = path.startsWith("/admin") && { authorization: `Bearer ${options.adminToken}` };
    const response = await gateway.request(ORIGIN + path, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", "idempotency-key": crypto.randomUUID(), ...proof },
      body: JSON.stringify(body),
    });
    return JSON.parse(await response.text());
  }

  assert.deepEqual((await call("/ucp/v1/estimates/US")).prices, [500]);
  const checkout = await call("/ucp/v1/checkout-sessions", {
    line_items: [{ item: { id: "pot" }, quantity: 1 }],
    buyer: { email: "buyer@example.com" },
    fulfillment: { methods: [{ type: "shipping", destinations: [destination] }] },
  });
  assert.deepEqual([checkout.courier, checkout.stamp], [{ postage: 500, tax: 0 }, `Tea ${checkout.id}`]);
  const complete = (adult: boolean) =>
    call(`/ucp/v1/checkout-sessions/${checkout.id}/complete`, {
      adult,
      payment: { instruments: [{ ...instrument, credential: tender("good").credential }] },
    });
  assert.equal((await complete(false)).messages[0].code, "age");
  const { order } = await complete(true);

  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
  assert.deepEqual(plain(seen.order?.quote), plain(seen.quote));
  assert.deepEqual(plain(seen.order?.basket), {
    lines: [{ id: "li_1", itemId: "pot", quantity: 1 }],
    buyer: { email: "buyer@example.com" },
    destination,
    shippingOptionId: "post",
    fees: [{ title: "Signature", amount: 150 }],
  });
  assert.deepEqual(seen.receipt, { handlerId: "till", reference: "till_0", amount: 3850 });
  const { town, service, paid_by } = await call(`/ucp/v1/labels/${order.id}`);
  assert.deepEqual([town, service, paid_by], ["Albany", "Post", "till"]);

  const refunded = await call(`/admin/orders/${order.id}/refund`, { amount: 350 });
  assert.deepEqual(refunded.payment, { handler_id: "till", reference: "till_0" });
  const [entry] = till.ledger.values();
  assert.deepEqual([entry?.state, entry?.amount, ...(entry?.refunds.values() ?? [])], ["captured", 3850, 350]);
  const [sales] = (await call("/admin/overview")).sales;
  assert.deepEqual([sales.orders, sales.revenue, sales.refunded, tea.inStock("pot")], [1, 3850, 350, 4]);
});
