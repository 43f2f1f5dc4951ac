// What real clients and models send, and what they need in return.
import { expect, it } from "vitest";
import { connect, mcpClient, postJson, TRANSPORTS } from "./support/clients.ts";
import { ADDRESS, BUYER, fullRequest, line, setUp, shipTo } from "./support/purchase.ts";
import { ADMIN_TOKEN, OPEN_ACCESS, startShop } from "./support/shop.ts";

const rpc = (method, params = undefined) => ({ jsonrpc: "2.0", id: 1, method, params });
const NONE = { checkout: fullRequest(line("lamp", 0)) };

async function expectMistakesAsResults(client) {
  await client.listTools();
  const { id } = (await client.callTool({ name: "create_cart", arguments: { cart: { line_items: [] } } }))
    .structuredContent;
  const meta = { "idempotency-key": id };
  await client.callTool({ name: "update_cart", arguments: { meta, id, cart: { line_items: [line("lamp")] } } });
  for (const [name, args, fault] of [
    ["create_checkout", NONE, { code: "invalid_request", path: "$.line_items[0].quantity" }],
    ["create_checkout", { checkout: "{" }, { code: "invalid_request" }],
    ["get_checkout", { id: 7 }, { path: "$.id" }],
    ["get_checkout", { id, meta: "{" }, { path: "$.meta" }],
    ["search_catalog", { catalog: { query: "a", pagination: { cursor: "junk" } } }, { path: "$.pagination.cursor" }],
    ["lookup_catalog", { catalog: { ids: Array(101).fill("a") } }, { code: "request_too_large" }],
    ["cancel_cart", { id }, { code: "idempotency_key_missing" }],
    ["update_cart", { meta, id, cart: { line_items: [] } }, { code: "idempotency_conflict" }],
  ]) {
    // An unknown key sends a call through the SDK.
    for (const _meta of [undefined, { "com.example/other": 1 }]) {
      const { isError, content } = await client.callTool({ name, arguments: args, _meta });
      expect([isError, JSON.parse(content[0].text)]).toMatchObject([true, fault]);
    }
  }
}

it("gives a guest's mistakes to the model as results, in 2025-11-25 and 2026-07-28", async () => {
  const shop = await startShop(OPEN_ACCESS);
  for (const modern of [false, true]) await expectMistakesAsResults(await mcpClient(shop, fetch, modern));
});

it("keeps UCP's error for a platform, an earlier revision, and what no argument mends", async () => {
  const { shop, agent } = await setUp("rest", { settings: { guests: true } });
  const meta = { "ucp-agent": { profile: agent.url } };
  for (const [status, name, args, revision = "2025-11-25", sender = undefined] of [
    [400, "create_checkout", { ...NONE, meta }],
    [400, "get_checkout", { id: 7, meta: JSON.stringify(meta) }],
    [400, "create_checkout", NONE, "2025-11-25", agent],
    [400, "create_checkout", NONE, "2025-06-18"],
    [400, "steal", {}],
    [401, "get_order", { id: "any" }],
  ]) {
    const options = { agent: sender, headers: { "mcp-protocol-version": revision } };
    const answer = await postJson(shop, "/ucp/mcp", rpc("tools/call", { name, arguments: args }), options);
    expect([answer.status, "error" in answer.json]).toEqual([status, true]);
  }
});

async function expectLeniency(shop, transport) {
  const client = await connect(shop, transport);
  const body = {
    cart_id: "",
    line_items: JSON.stringify([{ id: "", ...line("lamp") }]),
    buyer: JSON.stringify({ ...BUYER, last_name: "[]", phone_number: null }),
    fulfillment: shipTo(JSON.stringify({ id: "", ...ADDRESS }), {
      id: "",
      selected_destination_id: "",
      groups: [{ selected_option_id: "" }],
    }),
  };
  const checkout = await client.ask("create_checkout", {
    id: "",
    body: transport === "rest" ? body : JSON.stringify(body),
  });
  expect([checkout.status, checkout.buyer.last_name]).toEqual(["ready_for_complete", "[]"]);
  expect(await client.ask("ask_business", { body: { query: "Returns?", conversation: { id: "" } } })).toHaveProperty(
    "answer",
  );
  expect((await client.call("create_cart", { body: { line_items: [line("")] } })).fault.path).toBe(
    "$.line_items[0].item.id",
  );
}

it("reads JSON strings and empty ids on every transport, in meta, and in the merchant's tools", async () => {
  const { shop, agent, create, complete } = await setUp("rest", { settings: OPEN_ACCESS });
  for (const transport of TRANSPORTS) await expectLeniency(shop, transport);

  const meta = JSON.stringify({ "ucp-agent": { profile: agent.url }, "idempotency-key": "" });
  const search = rpc("tools/call", { name: "search_catalog", arguments: { meta, catalog: { query: "lamp" } } });
  expect((await postJson(shop, "/ucp/mcp", search)).json.result.structuredContent.products[0].id).toBe("lamp");

  const { order, line_items } = await complete(await create(fullRequest(line("lamp", 2))));
  const args = {
    order: order.id,
    group: "",
    line_items: JSON.stringify([{ id: line_items[0].id, quantity: 1 }]),
    tracking_number: "1Z",
    tracking_url: "https://carrier.example/1Z",
  };
  const ship = rpc("tools/call", { name: "orders__ship_order", arguments: args });
  const { json } = await postJson(shop, "/admin/mcp/", ship, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  expect(JSON.parse(json.result.content[0].text)).toMatchObject({ status: "partial" });
});

it("serves both endpoints with a trailing slash, signed too, and the card at its former path", async () => {
  const { shop, agent } = await setUp();
  const args = { checkout: fullRequest() };
  const message = {
    messageId: "m",
    role: "user",
    parts: [{ kind: "data", data: { action: "create_checkout", ...args } }],
  };
  for (const [path, request] of [
    ["/ucp/mcp/", rpc("tools/call", { name: "create_checkout", arguments: args })],
    ["/ucp/a2a/", rpc("message/send", { message })],
  ]) {
    expect(JSON.stringify((await postJson(shop, path, request, { agent })).json.result)).toContain(
      "ready_for_complete",
    );
  }
  const card = async (name) => (await fetch(`${shop.url}/.well-known/${name}.json`)).json();
  expect(await card("agent")).toEqual(await card("agent-card"));
});
