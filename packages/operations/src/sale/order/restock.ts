// Which goods a return or a refund puts back on sale.
import type { LineQuantity } from "@tillgate/protocol";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Restock } from "../../ports/stock.ts";

/** Until a refund is paid it may fail, and its goods would be owed again. */
export const awaitsRestock = ({ restock, status }: OrderAdjustment): boolean =>
  restock === "due" && status === "completed";

export function restockedBy({ restock, line_items = [], sent = [] }: OrderAdjustment): LineQuantity[] {
  return (restock ? line_items : [])
    .map(({ id, quantity }) => ({ id, quantity: -quantity - (sent.find((line) => line.id === id)?.quantity ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
}

export function restockOf({ shopOrderId, quote }: OrderRecord, adjustment: OrderAdjustment): Restock {
  const items = restockedBy(adjustment).flatMap(({ id, quantity }) =>
    quote.lines.filter((line) => line.id === id).map(({ itemId }) => ({ itemId, quantity })),
  );
  return { orderId: shopOrderId, isReturn: adjustment.type === "return", items };
}
