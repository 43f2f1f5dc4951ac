// Less usual things that a program could do: a shop written in place, members of its own, and records read and written.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  type CapabilityModule,
  createGateway,
  type Extension,
  type ExtensionKit,
  openSqliteStore,
  type Quote,
  type Records,
} from "tillgate";
import { Till } from "./processor.ts";
import { TeaShop } from "./shop.ts";

class Stamps implements CapabilityModule {
  name = "com.example.stamps";
  version = "2026-12-01";
  schema = "https://example.com/stamps.json";
  extends = ["dev.ucp.shopping.checkout"];
  jobs = new Map<string, string>();

  private sign(text: string): string {
    return `signed ${text}`;
  }

  async seal() {
    return { stamp: this.sign("it") };
  }
}

const wrapped =
  (inner: Extension): Extension =>
  (kit: ExtensionKit) =>
    typeof inner === "function" ? inner(kit) : inner;

test("a host reads an order from its store, and corrects and refunds it there", async (context) => {
  const [tea, till, store] = [new TeaShop(), new Till(), await openSqliteStore(":memory:")];
  const gateway = await createGateway({
    business: { name: "Tea", currency: "USD" },
    publicUrl: "http://127.0.0.1",
    shop: {
      async quote(basket) {
        const { total, ...rest } = await tea.quote({ ...basket, destination: basket.destination });
        class Priced {
          taxes = ["of its own"];
          get total() {
            return total;
          }
          toJSON() {
            return { ...this, total };
          }
        }
        return Object.assign(new Priced(), rest);
      },
      reserve: (sale) => tea.reserve(sale),
      release: (sale) => tea.release(sale),
      placeOrder(order) {
        assert.deepEqual(Reflect.get(order.quote, "taxes"), ["of its own"]);
        return tea.placeOrder(order);
      },
      markPaid: (id) => tea.markPaid(id),
      cancelOrder: (id) => tea.cancelOrder(id),
    },
    store,
    payments: [till],
    extensions: [wrapped(new Stamps())],
    guests: true,
    access: { complete: "none", order: "none" },
    log: { info() {}, warn() {}, error: console.error },
  });
  context.after(() => gateway.close().then(store.close));
  async function call(path: string, body?: object) {
    const headers = { "content-type": "application/json", "idempotency-key": crypto.randomUUID() };
    const init = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    return JSON.parse(await (await gateway.request(`http://127.0.0.1/ucp/v1${path}`, init)).text());
  }

  const address = {
    street_address: "1 A",
    address_locality: "Albany",
    address_region: "NY",
    postal_code: "1",
    address_country: "US",
  };
  const { id, stamp } = await call("/checkout-sessions", {
    line_items: [{ item: { id: "pot" }, quantity: 1 }],
    buyer: { email: "buyer@example.com" },
    fulfillment: { methods: [{ type: "shipping", destinations: [address] }] },
  });
  assert.equal(stamp, "signed it");
  const pay = (token: string) =>
    call(`/checkout-sessions/${id}/complete`, {
      payment: {
        instruments: [{ id: "card", handler_id: "till", type: "card", credential: { type: "token", token } }],
      },
    });
  await pay("bad");
  assert.equal((await store.get("checkouts", id))?.setback?.message.code, "payment_failed");

  const order = (await store.get("orders", (await pay("good")).order.id)) as Records["orders"];
  const quote: Quote = { ...order.quote };
  assert.deepEqual([order.destination, order.payment?.handlerId, quote.shipping?.id], [address, "till", "post"]);
  const totals = [{ type: "total", amount: -500 }];
  const record: Records["orders"] = {
    ...order,
    revision: order.revision + 1,
    destination: { ...address, address_locality: "Troy" },
    adjustments: [{ id: "own", type: "refund", status: "pending", occurred_at: new Date().toISOString(), totals }],
    dueAt: 0,
  };
  await store.commit([{ kind: "orders", record }]);
  let shown = await call(`/orders/${order.id}`);
  for (let tries = 0; shown.adjustments[0].status === "pending" && tries < 200; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    shown = await call(`/orders/${order.id}`);
  }
  assert.equal(shown.fulfillment.expectations[0].destination.address_locality, "Troy");
  assert.deepEqual(
    [...till.ledger.values()].flatMap(({ refunds }) => [...refunds.values()]),
    [500],
  );
});
