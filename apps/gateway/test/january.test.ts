// What is particular to release 2026-01-23. Its journey, discounts and webhooks are tested with the other releases'.
import { expect, it } from "vitest";
import { postJson } from "./support/clients.ts";
import { expectConforming } from "./support/published-schemas.ts";
import { fullRequest, line, payment, setUp } from "./support/purchase.ts";

const january = (transport = "rest") => setUp(transport, { agent: { version: "2026-01-23" } });

it("offers only what the release has", async () => {
  const { shop, client } = await january();
  const { ucp } = await (await fetch(`${shop.url}/.well-known/ucp/2026-01-23`)).json();
  expect(Object.keys(ucp.capabilities).map((name) => name.split(".").at(-1))).toEqual([
    "checkout",
    "fulfillment",
    "buyer_consent",
    "order",
  ]);
  expect(ucp.services["dev.ucp.shopping"][0].schema).toMatch(/\/openapi\.json$/);
  expect(JSON.stringify(ucp)).not.toContain("available_instruments");
  expect((await client.ask("create_cart", { body: fullRequest() })).messages[0].code).toBe("capabilities_incompatible");
});

it("takes an operation's name as the method, and carries the checkout in both places", async () => {
  const { shop, agent } = await january();
  const send = (method, params) => postJson(shop, "/ucp/mcp", { jsonrpc: "2.0", id: 1, method, params }, { agent });

  const { checkout, ...top } = (
    await send("tools/call", { name: "create_checkout", arguments: { checkout: fullRequest() } })
  ).json.result.structuredContent;
  expect(checkout).toEqual(top);
  const { json, headers } = await send("complete_checkout", {
    id: checkout.id,
    idempotency_key: "k",
    checkout: { ...payment(), risk_signals: {} },
  });
  expect([json.result.status, json.result.structuredContent.checkout.status, headers.has("signature")]).toEqual([
    "completed",
    "completed",
    true,
  ]);
  expectConforming("checkout", json.result);
  expect(await send("get_checkout", {})).toMatchObject({ status: 400, json: { id: 1, error: { code: -32602 } } });
});

it("ignores Request-Signature, which proves nothing", async () => {
  const { client } = await january();
  const options = { unsigned: true, headers: { "request-signature": "e30..c2ln" } };
  const { id } = await client.ask("create_checkout", { body: fullRequest(), ...options });
  expect((await client.call("complete_checkout", { id, body: payment(), ...options })).fault.code).toBe(
    "signature_missing",
  );
});

it("uses only the severities that the release has", async () => {
  const { client, create } = await january();
  expect(await create({ line_items: [line("clock")] })).toMatchObject({
    status: "canceled",
    messages: [{ code: "out_of_stock", severity: "recoverable" }],
  });
  const { id } = await create({ ...fullRequest(), context: { address_country: "US" } });
  expect(await client.ask("cancel_checkout", { id })).not.toHaveProperty("context");
  expect((await client.ask("cancel_checkout", { id })).messages).toMatchObject([
    { code: "not_allowed", severity: "recoverable" },
  ]);
});
