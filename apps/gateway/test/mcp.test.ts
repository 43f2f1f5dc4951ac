import { expect, it } from "vitest";
import { mcpClient, postJson } from "./support/clients.ts";
import { newAjv } from "./support/published-schemas.ts";
import { fullRequest, setUp } from "./support/purchase.ts";
import { OPEN_ACCESS, startShop } from "./support/shop.ts";

const rpc = (method, params = undefined) => ({ jsonrpc: "2.0", id: 7, method, params });
const toolsOf = async (shop) =>
  Object.fromEntries(
    (await postJson(shop, "/ucp/mcp", rpc("tools/list"))).json.result.tools.map((tool) => [tool.name, tool]),
  );

it.each([false, true])("introduces itself and lists its tools (2026-07-28 client: %s)", async (modern) => {
  const client = await mcpClient(await startShop(), fetch, modern);
  expect(client.getInstructions()).toContain("Test Shop");
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining([
      "create_checkout",
      "get_checkout",
      "update_checkout",
      "complete_checkout",
      "cancel_checkout",
      "get_order",
    ]),
  );
  expect(names).not.toContain("add_to_checkout");
});

it("gives each tool self-contained schemas, and marks the ones that cannot be undone", async () => {
  const tools = await toolsOf(await startShop());
  for (const { inputSchema, outputSchema } of Object.values(tools)) {
    expect(JSON.stringify([inputSchema, outputSchema])).not.toContain("$ref");
    for (const schema of [inputSchema, outputSchema])
      expect([schema.type, newAjv().validateSchema(schema)]).toEqual(["object", true]);
  }
  expect(tools.create_checkout.inputSchema.properties.checkout.properties).toHaveProperty("fulfillment");
  expect(tools.complete_checkout.inputSchema.properties.meta.required).toEqual(["ucp-agent", "idempotency-key"]);
  expect(tools.complete_checkout.annotations).toMatchObject({
    readOnlyHint: false,
    destructiveHint: true,
    idempotentHint: true,
  });
  expect(tools.get_checkout.annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });
});

it("lets a guest buy with what the tool list alone tells it", async () => {
  const shop = await startShop(OPEN_ACCESS);
  const tools = await toolsOf(shop);
  async function call(name, args) {
    expect(newAjv().validate(tools[name].inputSchema, args)).toBe(true);
    return (await postJson(shop, "/ucp/mcp", rpc("tools/call", { name, arguments: args }))).json.result
      .structuredContent;
  }
  const { id } = await call("create_checkout", { checkout: fullRequest() });
  const instrument = JSON.parse(/\{.*\}/.exec(tools.complete_checkout.description)[0]);
  const done = await call("complete_checkout", {
    meta: { "idempotency-key": "1" },
    id,
    checkout: { payment: { instruments: [instrument] } },
  });
  expect(done.status).toBe("completed");
});

it("serves a bare tools/call that accepts only JSON and names its profile only in meta", async () => {
  const { shop, agent } = await setUp("rest", { agent: { version: "2026-04-08" } });
  const args = { meta: { "ucp-agent": { profile: agent.url } }, checkout: fullRequest() };
  const request = rpc("tools/call", { name: "create_checkout", arguments: args });
  const { status, json } = await postJson(shop, "/ucp/mcp", request, { headers: { accept: "application/json" } });
  expect([status, json.id, json.result.structuredContent.ucp.version]).toEqual([200, 7, "2026-04-08"]);
  expect(JSON.parse(json.result.content[0].text)).toEqual(json.result.structuredContent);
});

it.each([
  [rpc("tools/call", { name: "steal" }), 400, -32602, 7],
  [rpc("tools/call", { name: "get_checkout", arguments: [] }), 400, -32602, 7],
  [rpc("tools/call", { name: "get_checkout", arguments: {} }), 400, -32602, 7],
  [
    rpc("tools/call", { name: "cancel_checkout", arguments: { id: "x", meta: { "idempotency-key": "other" } } }),
    400,
    -32602,
    7,
  ],
  [rpc("resources/read", { uri: 1 }), 400, -32602, 7],
  [rpc("prompts/list"), 200, -32601, 7],
  [{ method: "ping" }, 400, -32600, null],
])("answers %j with a JSON-RPC error", async (request, status, code, id) => {
  const answer = await postJson(await startShop(OPEN_ACCESS), "/ucp/mcp", request, {
    headers: { "idempotency-key": "k" },
  });
  expect([answer.status, answer.json.error.code, answer.json.id]).toEqual([status, code, id]);
});

it.each([
  ["https://elsewhere.example", 403],
  ["null", 403],
  ["http://localhost:6274", 200],
])("answers the origin %s with %i", async (origin, status) => {
  expect((await postJson(await startShop(), "/ucp/mcp", rpc("ping"), { headers: { origin } })).status).toBe(status);
});

it("names the URI of a resource that it cannot find", async () => {
  const uri = "ucp://order/missing";
  const { json } = await postJson(await startShop(OPEN_ACCESS), "/ucp/mcp", rpc("resources/read", { uri }));
  expect(json.error).toMatchObject({ code: -32602, data: { code: "invalid_request", uri } });
});

const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": { name: "test", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};
const STATELESS = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "get_checkout" };

it("answers or refuses a plain tool call just as the SDK does", async () => {
  const shop = await startShop(OPEN_ACCESS);
  const { json: created } = await postJson(shop, "/ucp/v1/checkout-sessions", fullRequest());
  async function answer(headers, args, _meta) {
    const response = await fetch(`${shop.publicUrl}/ucp/mcp`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(rpc("tools/call", { name: "get_checkout", arguments: args, _meta })),
    });
    const { result, error } = await response.json();
    return { status: response.status, type: response.headers.get("content-type"), result, code: error?.code };
  }
  for (const [isServed, headers, meta] of [
    [true, {}],
    [true, { "mcp-protocol-version": "2025-03-26" }],
    [true, { "mcp-protocol-version": "2025-11-25" }],
    [true, STATELESS, ENVELOPE],
    [false, { "mcp-protocol-version": "1999-01-01" }],
    [false, STATELESS],
    [false, { ...STATELESS, "mcp-name": "cancel_checkout" }, ENVELOPE],
    [false, { ...STATELESS, "mcp-method": "tools/list" }, ENVELOPE],
    [false, { ...STATELESS, "mcp-protocol-version": "2025-11-25" }, ENVELOPE],
    [false, STATELESS, { ...ENVELOPE, "io.modelcontextprotocol/protocolVersion": "2099-01-01" }],
    [false, STATELESS, { ...ENVELOPE, "io.modelcontextprotocol/clientCapabilities": 1 }],
  ]) {
    for (const args of [{ id: created.id }, { id: "chk_none" }, undefined]) {
      const plain = await answer(headers, args, meta);
      expect(plain.result?.structuredContent !== undefined).toBe(isServed && args !== undefined);
      // An unknown key sends a call through the SDK.
      expect(plain).toEqual(await answer(headers, args, { ...meta, "com.example/other": 1 }));
    }
  }
});
