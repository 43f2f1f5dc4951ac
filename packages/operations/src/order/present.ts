// The order that a caller sees.
import type { Expectation, Order, OrderLineItem } from "@tillgate/protocol";
import { buyerLink } from "../identity/caller.ts";
import type { QuotedLine } from "../ports/shop.ts";
import { lineItemOf, totalsOf } from "../sessions/pricing.ts";
import type { OrderRecord } from "./record.ts";

function orderLine(line: QuotedLine): OrderLineItem {
  return {
    ...lineItemOf(line),
    quantity: { original: line.quantity, total: line.quantity, fulfilled: 0 },
    status: "processing",
  };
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

export function presentOrder(publicUrl: string, record: OrderRecord): Order {
  const { id, label, quote, events, adjustments, attribution } = record;
  return {
    id,
    label,
    checkout_id: record.checkoutId,
    permalink_url: buyerLink(publicUrl, "order", record),
    currency: quote.currency,
    line_items: quote.lines.map(orderLine),
    fulfillment: { expectations: expectationsOf(record), events },
    adjustments,
    totals: totalsOf(quote),
    attribution,
  };
}
