// What an order's events and adjustments add up to.

import { type Adjustment, type FulfillmentEvent, type LineQuantity, sum } from "@tillgate/protocol";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup, QuotedLine } from "../../ports/sale.ts";

/** The types of a pickup's two events. */
export const READY = "ready_for_pickup";
export const COLLECTED = "collected";

type Method = QuotedGroup["method"];

const FULFILLED_BY = { shipping: "shipped", pickup: COLLECTED, none: "delivered" };

export function groupOf({ quote }: OrderRecord, lineId: string): QuotedGroup | undefined {
  return quote.groups.find(({ lineIds }) => lineIds.includes(lineId));
}

export function methodOf(order: OrderRecord, { id, requiresShipping }: QuotedLine): Method {
  if (!requiresShipping) return "none";
  return groupOf(order, id)?.method === "pickup" ? "pickup" : "shipping";
}

export function quantityIn(log: readonly (FulfillmentEvent | Adjustment)[], type: string, lineId: string): number {
  const entries = log.filter((entry) => entry.type === type).flatMap(({ line_items = [] }) => line_items);
  return sum(entries.filter(({ id }) => id === lineId).map(({ quantity }) => quantity));
}

/** Goods count as fulfilled once they are shipped or collected, and downloads once they are delivered. */
export function fulfilledOf(order: OrderRecord, line: QuotedLine): number {
  return quantityIn(order.events, FULFILLED_BY[methodOf(order, line)], line.id);
}

/** How much of a line refunds have named. One that is pending counts, so that its goods are not sent meanwhile. */
export function refundedQuantity(adjustments: readonly Adjustment[], lineId: string): number {
  const standing = adjustments.filter(({ status }) => status !== "failed");
  return Math.abs(quantityIn(standing, "refund", lineId));
}

/** How much of that had not gone out. */
export function refundedUnsent(adjustments: readonly OrderAdjustment[], lineId: string): number {
  const sent = adjustments.flatMap(({ status, sent = [] }) => (status === "failed" ? [] : sent));
  return refundedQuantity(adjustments, lineId) - sum(sent.map(({ id, quantity }) => (id === lineId ? quantity : 0)));
}

export const returnedQuantity = (adjustments: readonly Adjustment[], lineId: string): number =>
  Math.abs(quantityIn(adjustments, "return", lineId));

/** What has come back beyond the sent goods that refunds have named. */
export function unrefundedReturns(adjustments: readonly OrderAdjustment[], lineId: string): number {
  const refundedSent = refundedQuantity(adjustments, lineId) - refundedUnsent(adjustments, lineId);
  return Math.max(0, returnedQuantity(adjustments, lineId) - refundedSent);
}

/** What has gone out and not come back. A download cannot. */
export const returnableOf = (order: OrderRecord, line: QuotedLine): number =>
  line.requiresShipping ? fulfilledOf(order, line) - returnedQuantity(order.adjustments, line.id) : 0;

export function leftOf(order: OrderRecord, line: QuotedLine): number {
  return Math.max(0, line.quantity - fulfilledOf(order, line) - refundedUnsent(order.adjustments, line.id));
}

/** What is left to fulfil in one way. */
export function outstanding(order: OrderRecord, method: Method): LineQuantity[] {
  return order.quote.lines
    .filter((line) => methodOf(order, line) === method)
    .map((line) => ({ id: line.id, quantity: leftOf(order, line) }))
    .filter(({ quantity }) => quantity > 0);
}

/** How much of a line is ready and has not been collected. A buyer may be handed more than was ready. */
export function waitingOf(order: OrderRecord, lineId: string): number {
  const line = order.quote.lines.find(({ id }) => id === lineId);
  const ready = order.events.reduce(
    (waiting, event) =>
      Math.max(0, waiting + quantityIn([event], READY, lineId) - quantityIn([event], COLLECTED, lineId)),
    0,
  );
  return line ? Math.min(ready, leftOf(order, line)) : 0;
}

export const deliveryIdOf = (shipment: FulfillmentEvent): string => `${shipment.id}_delivered`;

/** Each with its tracking as it was last corrected. */
export function shipmentsUnderWay({ events }: OrderRecord): FulfillmentEvent[] {
  return events
    .filter((event) => event.type === "shipped" && !events.some(({ id }) => id === deliveryIdOf(event)))
    .map((shipment) => {
      const correction = events.findLast(({ corrects }) => corrects === shipment.id);
      if (!correction) return shipment;
      const { carrier, tracking_number, tracking_url } = correction;
      return { ...shipment, carrier, tracking_number, tracking_url };
    });
}

/** The id of the event that hands over the downloads that have a link. */
export const linksEventId = ({ id }: OrderRecord): string => `${id}_downloads`;

/** What is only ready for pickup is still the merchant's, and a download's link can be taken back. */
export const hasGoneOut = (order: OrderRecord): boolean =>
  order.events.some(({ id, type }) => type !== READY && id !== linksEventId(order));

/** A cancellation counts from the moment it is asked for, so that nothing ships while its refund is under way. */
export function isCanceled({ adjustments }: OrderRecord): boolean {
  return adjustments.some(({ type, status }) => type === "cancellation" && status !== "failed");
}

/** Events and adjustments with such an id were made by staff in the shop's own admin. */
export const SHOP_PREFIX = "shop_";

export const isFromShop = ({ id }: { id: string }): boolean => id.startsWith(SHOP_PREFIX);

/** An amount that reaches several payments is an adjustment for each, whose ids add to the first one's. */
export const firstIdOf = ({ id }: Adjustment): string => id.replace(/_part\d+$/, "");

export function amountOf({ totals = [] }: Adjustment): number {
  return Math.abs(sum(totals.map(({ amount }) => amount)));
}

export const isDispute = ({ type }: Adjustment): boolean => type === "dispute";

export function openDisputesOf({ adjustments }: OrderRecord): OrderAdjustment[] {
  return adjustments.filter((adjustment) => isDispute(adjustment) && adjustment.status === "pending");
}

/** Nothing is sent while the bank may take the payment back, unless the merchant has released the order. */
export const isOnHold = (order: OrderRecord): boolean => openDisputesOf(order).some(({ released }) => !released);

/** Refunds that are still pending count, so that the payment cannot be given back twice. A dispute counts once it is lost. */
export function givenBackBy(adjustments: readonly Adjustment[]): number {
  const counts = (adjustment: Adjustment): boolean =>
    isDispute(adjustment) ? adjustment.status === "completed" : adjustment.status !== "failed";
  return sum(adjustments.filter(counts).map(amountOf));
}

/** A bank may take back what has been refunded already. The order's books still lose no more than its total. */
export function refundedOf({ adjustments, quote }: OrderRecord): number {
  return Math.min(givenBackBy(adjustments), quote.total);
}

export const leftToRefund = (order: OrderRecord): number => order.quote.total - refundedOf(order);

export const isRefundedInFull = (order: OrderRecord): boolean => order.quote.total > 0 && leftToRefund(order) === 0;

/** Nothing more of it is sent, and nothing more can be downloaded. */
export const isCalledOff = (order: OrderRecord): boolean => isCanceled(order) || isRefundedInFull(order);
