// A registry of the order tools, served behind the admin token to MCP's official clients.
import { registryServer } from "@tillgate/adapter-mcp";
import type { MerchantDesk, Service } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { ToolRegistry } from "@tillgate/tools";
import { expect, it } from "vitest";
import { orderTools } from "../../../packages/assistant/src/toolkits/orders.ts";
import { adminRoutes } from "../src/admin/routes.ts";
import { mcpClient } from "./support/clients.ts";
import { setUp, TRACKING } from "./support/purchase.ts";

const SERVICE = { business: { name: "Shop" }, version: "1", local: false, watch() {} } as unknown as Service;

/** The desk of a running gateway, reached through its admin API. */
function deskOf(shop) {
  const ask = async (path, body = undefined, key = "") => {
    const { status, json } = await shop.admin(path, body, { "idempotency-key": key });
    if (status !== 200) throw new Fault(json.code, json.content);
    return json;
  };
  return {
    listOrders: async ({ limit }) => ({ entries: (await ask(`/orders?limit=${limit}`)).orders }),
    showOrder: (order) => ask(`/orders/${order}`),
    changeOrder: (order, action, request, key) => ask(`/orders/${order}/${action}`, request, key),
    listFlags: async () => ({ entries: (await ask("/attention")).flags }),
    dismissFlag: (id) => ask(`/attention/${id}/dismiss`, {}),
  } as MerchantDesk;
}

function serve(desk) {
  const registry = new ToolRegistry();
  registry.register("orders", { description: "Orders", tools: orderTools(desk) });
  const mcp = registryServer(SERVICE, { name: "desk", instructions: "Run the shop." }, async () => registry);
  const routes = adminRoutes(desk, "token", mcp);
  return async (_, init, extra = {}) => {
    const reply = await routes.handle({
      method: init.method,
      url: new URL("http://127.0.0.1/admin/mcp"),
      path: "/admin/mcp",
      headers: new Headers({
        ...Object.fromEntries(new Headers(init.headers)),
        authorization: "Bearer token",
        ...extra,
      }),
      body: new TextEncoder().encode(init.body),
      address: "127.0.0.1",
      requestId: "1",
      signal: new AbortController().signal,
    });
    return new Response(reply.body, reply);
  };
}

it.each([false, true])("runs the order desk (MCP 2026-07-28: %s)", async (modern) => {
  const { shop, create, complete } = await setUp();
  const order = (await complete(await create())).order.id;
  const client = await mcpClient(shop, serve(deskOf(shop)), modern);
  const call = async (name, args = {}) => {
    const { content, isError } = await client.callTool({ name: `orders__${name}`, arguments: args });
    const result = JSON.parse(content[0].text);
    expect(isError).toBe("error" in result);
    return result;
  };

  const hints = Object.fromEntries(
    (await client.listTools()).tools.map(({ name, annotations }) => [name, annotations]),
  );
  expect(hints.orders__show_order).toEqual({ readOnlyHint: true, openWorldHint: true });
  expect(hints.orders__refund_order).toMatchObject({ readOnlyHint: false, destructiveHint: true });
  expect((await call("list_orders")).orders.map(({ id }) => id)).toEqual([order]);

  expect((await call("refund_order", { order, amount: 100 })).error.details[0].field).toBe("idempotency_key");
  const refund = { order, amount: 100, idempotency_key: "once" };
  expect([(await call("refund_order", refund)).refunded, (await call("refund_order", refund)).refunded]).toEqual([
    100, 100,
  ]);

  expect((await call("ship_order", { order })).error).toMatchObject({ code: "INVALID_PARAMS" });
  expect((await call("ship_order", { order, ...TRACKING })).status).toBe("shipped");
  expect((await call("cancel_order", { order })).error.details.code).toBe("not_allowed");
  await call("deliver_order", { order });
  expect((await call("show_order", { order })).status).toBe("delivered");
  expect(await call("list_flags")).toEqual({ flags: [] });
  expect((await call("dismiss_flag", { id: "none" })).error.details.code).toBe("not_found");
  expect((await call("nothing")).error.code).toBe("TOOL_NOT_FOUND");
});

it("refuses a wrong token, another origin and a GET, and keeps internal errors private", async () => {
  const send = serve({ listOrders: () => Promise.reject(new Error("private")) });
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "orders__list_orders" } });
  const post = { method: "POST", headers: { "content-type": "application/json" }, body };
  await expect(send("", post, { authorization: "Bearer wrong" })).rejects.toMatchObject({ code: "unauthorized" });
  expect((await send("", post, { origin: "https://other.example" })).status).toBe(403);
  expect((await send("", { method: "GET" })).status).toBe(405);
  const { result } = JSON.parse(await (await send("", post)).text());
  expect(JSON.parse(result.content[0].text).error.message).toBe("The gateway failed to process this request.");
});
