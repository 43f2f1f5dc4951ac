// Holds the shop to the contract, and buys from it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openSqliteStore } from "tillgate";
import { shopContract } from "tillgate/contracts";
import { createApp } from "./app.ts";
import { TeaShop } from "./shop.ts";

const ORIGIN = "http://127.0.0.1:8787";

const destination = {
  street_address: "1 Test Street",
  address_locality: "Albany",
  address_region: "NY",
  postal_code: "12207",
  address_country: "US",
};

for (const { name, skip, run } of shopContract) {
  const fixture = { shop: new TeaShop(), itemId: "pot", otherItemId: "tea", destination };
  test(name, { skip: skip?.(fixture) }, () => run(fixture));
}

test("a purchase takes a teapot from the shop's stock", async (context) => {
  const store = await openSqliteStore(":memory:");
  const { app, close } = await createApp(ORIGIN, store);
  context.after(() => close().then(store.close));

  async function post(path: string, body: object): Promise<{ id: string; status: string }> {
    const response = await app.request(`${ORIGIN}/agents/ucp/v1${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": crypto.randomUUID() },
      body: JSON.stringify(body),
    });
    return (await response.json()) as { id: string; status: string };
  }

  const { id } = await post("/checkout-sessions", {
    line_items: [{ item: { id: "pot" }, quantity: 1 }],
    buyer: { email: "buyer@example.com" },
    fulfillment: { methods: [{ type: "shipping", destinations: [destination] }] },
  });
  const credential = { type: "token", token: "success_token" };
  const { status } = await post(`/checkout-sessions/${id}/complete`, {
    payment: { instruments: [{ id: "card", handler_id: "sandbox", type: "card", credential }] },
  });
  assert.equal(status, "completed");
  assert.deepEqual(await (await app.request("/stock/pot")).json(), { left: 4 });
  assert.equal((await app.request(`${ORIGIN}/.well-known/ucp`)).status, 200);
});
