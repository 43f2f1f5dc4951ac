// A use of the installed package, which .ci/packed-tools type-checks and runs.
import assert from "node:assert/strict";
import { CTPErrorCode, defineTool, type ToolContext, ToolError, type ToolFailure, ToolRegistry } from "@tillgate/tools";
import { mirrorToWebMcp } from "@tillgate/tools/webmcp";

const registry = new ToolRegistry();
const setQuantity = defineTool<{ quantity: number }>({
  name: "set_quantity",
  description: "Changes the quantity",
  parameters: { type: "object", properties: { quantity: { type: "integer", minimum: 1 } }, required: ["quantity"] },
  execute: ({ quantity }) => ({ total: quantity * 5 }),
});
const refund = defineTool({
  name: "refund",
  description: "Refunds the order",
  execute(_, { role }: ToolContext<{ role: string }>) {
    throw new ToolError(CTPErrorCode.FORBIDDEN, `A ${role} may not.`);
  },
});
registry.register("cart", { description: "The cart", tools: [setQuantity, refund] });
mirrorToWebMcp(registry)();

const errorOf = async (result: Promise<string>) => (JSON.parse(await result) as ToolFailure).error;
assert.equal(await registry.call("cart__set_quantity", '{"quantity":2}'), '{"total":10}');
assert.equal((await errorOf(registry.call("cart__set_quantity", { quantity: 0 }))).code, "INVALID_PARAMS");
assert.equal(
  (await errorOf(registry.call("cart__refund", {}, { context: { role: "guest" } }))).message,
  "A guest may not.",
);
