// The order that a caller sees.
import type { Expectation, Order, OrderLineItem } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { buyerLink } from "../buyer/links.ts";
import { lineItemsOf, totalsOf } from "../totals.ts";
import { fulfilledOf, isCanceled } from "./progress.ts";

function orderLines(order: OrderRecord): OrderLineItem[] {
  const fulfilledCounts = order.quote.lines.map((line) => fulfilledOf(order, line));
  return lineItemsOf(order.quote).map((line, index) => {
    const total = isCanceled(order) ? 0 : line.quantity;
    const fulfilled = fulfilledCounts[index] ?? 0;
    const status =
      total === 0 ? "removed" : fulfilled === total ? "fulfilled" : fulfilled > 0 ? "partial" : "processing";
    return { ...line, quantity: { original: line.quantity, total, fulfilled }, status };
  });
}

function expectationsOf({ quote, destination = {} }: OrderRecord): Expectation[] {
  const linesThat = (ship: boolean): Expectation["line_items"] =>
    quote.lines
      .filter(({ requiresShipping }) => requiresShipping === ship)
      .map(({ id, quantity }) => ({ id, quantity }));
  const description = [quote.shipping?.title, quote.shipping?.description].filter(Boolean).join(": ") || undefined;
  return [
    { id: "shipping", line_items: linesThat(true), method_type: "shipping", destination, description },
    { id: "digital", line_items: linesThat(false), method_type: "digital", destination: {} },
  ].filter(({ line_items }) => line_items.length > 0);
}

export function presentOrder(runtime: Runtime, record: OrderRecord): Order {
  const { id, label, quote, events, adjustments, attribution } = record;
  return {
    id,
    label,
    checkout_id: record.checkoutId,
    permalink_url: buyerLink(runtime, "order", record),
    currency: quote.currency,
    line_items: orderLines(record),
    fulfillment: { expectations: isCanceled(record) ? [] : expectationsOf(record), events },
    adjustments,
    totals: totalsOf(quote),
    attribution,
  };
}
