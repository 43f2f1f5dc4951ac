// The order tools, served behind the admin token to MCP's official clients.
import { expect, it, vi } from "vitest";
import { mcpClient } from "./support/clients.ts";
import { setUp, TRACKING } from "./support/purchase.ts";
import { ADMIN_TOKEN, startShop } from "./support/shop.ts";

const asMerchant =
  (shop) =>
  (_, init, extra = {}) => {
    const headers = {
      ...Object.fromEntries(new Headers(init.headers)),
      authorization: `Bearer ${ADMIN_TOKEN}`,
      ...extra,
    };
    return fetch(`${shop.url}/admin/mcp`, { ...init, headers });
  };

it.each([false, true])("works on orders (MCP 2026-07-28: %s)", async (modern) => {
  const { shop, create, complete } = await setUp();
  const order = (await complete(await create())).order.id;
  const client = await mcpClient(shop, asMerchant(shop), modern);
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
  const shop = await startShop();
  const send = asMerchant(shop);
  vi.spyOn(shop.parts.store, "list").mockRejectedValue(new Error("private"));
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "orders__list_orders" } });
  const post = { method: "POST", headers: { "content-type": "application/json" }, body };
  expect((await send("", post, { authorization: "Bearer wrong" })).status).toBe(401);
  expect((await send("", post, { origin: "https://other.example" })).status).toBe(403);
  expect((await send("", { method: "GET" })).status).toBe(405);
  const { result } = JSON.parse(await (await send("", post)).text());
  expect(JSON.parse(result.content[0].text).error.message).toBe("The gateway failed to process this request.");
});
