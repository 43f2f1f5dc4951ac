// Goods that have come back. A return moves no money: that is a refund's.
import { type LineQuantity, Text, validate } from "@tillgate/protocol";
import { z } from "zod";
import { newId } from "../../kernel/ids.ts";
import type { OrderAdjustment } from "../../ports/records/order.ts";
import { returnableOf } from "../../sale/order/progress.ts";
import { type Change, refuse } from "./change.ts";
import { Selection, takeLines } from "./selection.ts";

export const Restock = z.boolean().optional().describe("Put the goods back on sale");

export const ReturnRequest = z.strictObject({
  line_items: Selection.shape.line_items,
  restock: Restock,
  reason: Text.optional(),
});

export function returnOf(
  lines: readonly LineQuantity[],
  occurred_at: string,
  { restock, reason }: { restock?: boolean; reason?: string },
): OrderAdjustment {
  return {
    id: newId("adj"),
    type: "return",
    status: "completed",
    occurred_at,
    line_items: lines.map(({ id, quantity }) => ({ id, quantity: -quantity })),
    description: reason,
    restock: restock ? "due" : undefined,
  };
}

export const recordReturn: Change = (order, request, { occurred_at }) => {
  const { line_items: asked, ...options } = validate(ReturnRequest, request);
  const out = order.quote.lines
    .map((line) => ({ id: line.id, quantity: returnableOf(order, line) }))
    .filter(({ quantity }) => quantity > 0);
  if (out.length === 0) throw refuse(`Order ${order.label} has no goods out that could come back.`);
  const lines = takeLines(order, asked ?? out, out, "return");
  return { adjustments: [...order.adjustments, returnOf(lines, occurred_at, options)] };
};
