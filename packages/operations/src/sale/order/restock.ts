// Which goods a return or a refund puts back on sale.
import type { LineQuantity } from "@tillgate/protocol";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Restock } from "../../ports/stock.ts";

/** A refund restocks only once it is paid. If it fails even after that, its goods are owed again and go off sale. */
export const awaitsRestock = ({ restock, status }: OrderAdjustment): boolean =>
  (restock === "due" && status === "completed") || (restock === "done" && status === "failed");

export function restockedBy({ restock, line_items = [], sent = [] }: OrderAdjustment): LineQuantity[] {
  return (restock ? line_items : [])
    .map(({ id, quantity }) => ({ id, quantity: -quantity - (sent.find((line) => line.id === id)?.quantity ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
}

export function restockOf({ shopOrderId, quote }: OrderRecord, adjustment: OrderAdjustment): Restock {
  const sign = adjustment.status === "failed" ? -1 : 1;
  const items = restockedBy(adjustment).flatMap(({ id, quantity }) =>
    quote.lines.filter((line) => line.id === id).map(({ itemId }) => ({ itemId, quantity: sign * quantity })),
  );
  return { orderId: shopOrderId, isReturn: adjustment.type === "return", items };
}
