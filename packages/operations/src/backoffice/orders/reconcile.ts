// Brings an order in line with what staff have done to it in the shop. No I/O, and the same report adds nothing twice.
import type { Adjustment, FulfillmentEvent, LineQuantity } from "@tillgate/protocol";
import { payBack } from "../../payments/pay-back.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Shipment, ShopOrder } from "../../ports/shop.ts";
import { isCanceled, refundedOf, SHOP_PREFIX } from "../../sale/order/progress.ts";
import { deliveryIdOf, outstanding } from "./changes.ts";

/** The shop may have merged two lines of one item, so its quantities are spread over what is left to send. */
function linesOf(order: OrderRecord, { lines }: Shipment, ships: boolean): LineQuantity[] {
  const sent = new Map<string, number>();
  for (const { itemId, quantity } of lines) sent.set(itemId, (sent.get(itemId) ?? 0) + quantity);
  return outstanding(order, ships).flatMap(({ id, quantity: left }) => {
    const itemId = order.quote.lines.find((line) => line.id === id)?.itemId ?? "";
    const quantity = Math.min(left, sent.get(itemId) ?? 0);
    sent.set(itemId, (sent.get(itemId) ?? 0) - quantity);
    return quantity > 0 ? { id, quantity } : [];
  });
}

function eventsWith(order: OrderRecord, shipment: Shipment, occurred_at: string): FulfillmentEvent[] {
  const id = SHOP_PREFIX + shipment.id;
  const url = URL.parse(shipment.trackingUrl ?? "");
  const tracking = {
    carrier: shipment.carrier || undefined,
    tracking_number: shipment.trackingNumber || undefined,
    tracking_url: url && /^https?:$/.test(url.protocol) ? url.href : undefined,
  };
  const known = (wanted: string): FulfillmentEvent | undefined => order.events.find((event) => event.id === wanted);
  const shipped = known(id) ?? {
    id,
    type: "shipped",
    occurred_at,
    line_items: linesOf(order, shipment, true),
    ...tracking,
  };
  const candidates = [
    shipped,
    { id: `${id}_download`, type: "delivered", occurred_at, line_items: linesOf(order, shipment, false) },
    ...(shipment.delivered
      ? [{ ...shipped, ...tracking, id: deliveryIdOf(shipped), type: "delivered", occurred_at }]
      : []),
  ];
  return [...order.events, ...candidates.filter((event) => !known(event.id) && event.line_items.length > 0)];
}

/**
 * The gateway holds the payment, so it pays back what the shop has on record as refunded. What has gone back
 * already, at the processor or with a cancellation, counts towards that.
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
    // Once goods have gone out, what is owed for them is the staff's decision.
    add("cancellation", order.events.length === 0 ? order.quote.total : 0, { type: "cancellation", line_items });
  }
  return adjustments;
}

export function reconciled(
  order: OrderRecord,
  report: ShopOrder,
  now: number,
): Pick<OrderRecord, "events" | "adjustments"> {
  const occurred_at = new Date(now).toISOString();
  const shipped = { ...order };
  for (const shipment of report.shipments) shipped.events = eventsWith(shipped, shipment, occurred_at);
  return { events: shipped.events, adjustments: adjustmentsWith(shipped, report, occurred_at) };
}
