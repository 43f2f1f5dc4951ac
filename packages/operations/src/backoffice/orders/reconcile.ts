// Brings an order in line with what staff have done to it in the shop. No I/O, and the same report adds nothing twice.
import type { Adjustment } from "@tillgate/protocol";
import { payBack } from "../../payments/pay-back.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Shipment, ShopOrder } from "../../ports/shop.ts";
import { hasGoneOut, isCanceled, refundedOf, SHOP_PREFIX } from "../../sale/order/progress.ts";
import { eventsWith } from "./shipments.ts";

/**
 * The gateway holds the payment, so it pays back what the shop has on record as refunded. What has gone back
 * already, at the processor or with a cancellation, counts towards that. An order that was handed off has no payment
 * here, so its adjustments move no money.
 */
function adjustmentsWith(order: OrderRecord, { refunds, canceled }: ShopOrder, occurred_at: string): OrderAdjustment[] {
  const adjustments = [...order.adjustments];
  function add(name: string, owed: number, adjustment: Pick<Adjustment, "type" | "description" | "line_items">): void {
    const id = `${SHOP_PREFIX}${order.id}_${name}`;
    const amount = Math.min(owed, order.quote.total) - refundedOf({ ...order, adjustments });
    if (adjustments.some((each) => each.id === id) || (amount <= 0 && adjustment.type === "refund")) return;
    adjustments.push(...payBack({ ...order, adjustments }, amount, { id, occurred_at, ...adjustment }));
  }

  let recorded = 0;
  for (const { id, amount } of refunds) {
    recorded += amount;
    // An earlier refund that the processor declined is the merchant's to look into, and is not made up for here.
    add(`refund_${id}`, Math.min(recorded, refundedOf({ ...order, adjustments }) + amount), { type: "refund" });
  }
  if (canceled && !isCanceled(order)) {
    const line_items = order.quote.lines.map(({ id, quantity }) => ({ id, quantity: -quantity }));
    // Once goods have gone out, or if the shop holds the payment, what goes back is the staff's decision.
    const owed = hasGoneOut(order) || order.handoff ? 0 : order.quote.total;
    add("cancellation", owed, { type: "cancellation", line_items });
  }
  return adjustments;
}

function shipmentsByItem({ handoff }: OrderRecord, { shipments }: ShopOrder): Shipment[] {
  const itemIds = new Map(Object.entries(handoff?.itemIds ?? {}));
  return shipments.map((shipment) => ({
    ...shipment,
    lines: shipment.lines.map(({ itemId, quantity }) => ({ itemId: itemIds.get(itemId) ?? itemId, quantity })),
  }));
}

export function reconciled(
  order: OrderRecord,
  report: ShopOrder,
  now: number,
  pageUrl: string,
): Pick<OrderRecord, "events" | "adjustments"> {
  const occurred_at = new Date(now).toISOString();
  const events = eventsWith(order, shipmentsByItem(order, report), { occurred_at, pageUrl });
  return { events, adjustments: adjustmentsWith({ ...order, events }, report, occurred_at) };
}
