// The order that a caller sees.

import { type Adjustment, type Expectation, ORDER, type Order, type OrderLineItem } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { findLocation } from "../../kernel/business.ts";
import type { Negotiated } from "../../kernel/extensions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup, QuotedLine } from "../../ports/sale.ts";
import { buyerLink } from "../buyer/links.ts";
import { saleExtensions } from "../extension.ts";
import { describeOption } from "../groups.ts";
import { lineItemsOf } from "../lines.ts";
import { addPolicies } from "../policies/present.ts";
import { addExtensions } from "../present.ts";
import { totalsOf } from "../totals.ts";
import { viewOf } from "../view.ts";
import { fulfilledOf, isCanceled, isRefundedInFull, leftOf } from "./progress.ts";

/** Without what was refunded before it went out. Goods that come back are still those that were fulfilled. */
function activeOf(order: OrderRecord, line: QuotedLine): number {
  return isCanceled(order) ? 0 : fulfilledOf(order, line) + (isRefundedInFull(order) ? 0 : leftOf(order, line));
}

function orderLines(order: OrderRecord): OrderLineItem[] {
  const counts = order.quote.lines.map((line) => [activeOf(order, line), fulfilledOf(order, line)]);
  return lineItemsOf(order.quote).map((line, index) => {
    const [total = 0, fulfilled = 0] = counts[index] ?? [];
    const status =
      total === 0 ? "removed" : fulfilled === total ? "fulfilled" : fulfilled > 0 ? "partial" : "processing";
    return { ...line, quantity: { original: line.quantity, total, fulfilled }, status };
  });
}

export function describeGroup(
  { option, locationId }: QuotedGroup,
  { business }: Runtime,
  wording: Wording,
): string | undefined {
  const location = findLocation(business, locationId);
  return (
    [option?.title, location?.name ?? (option && describeOption(option, wording))].filter(Boolean).join(": ") ||
    undefined
  );
}

function expectationsOf(order: OrderRecord, runtime: Runtime, wording: Wording): Expectation[] {
  const active = order.quote.lines
    .map((line) => ({ id: line.id, quantity: activeOf(order, line) }))
    .filter(({ quantity }) => quantity > 0);
  return order.quote.groups
    .filter(({ lineIds }) => active.some(({ id }) => lineIds.includes(id)))
    .map((group) => ({
      id: group.id,
      line_items: active.filter(({ id }) => group.lineIds.includes(id)),
      method_type: group.method === "none" ? "digital" : group.method,
      destination: (group.method === "none" ? undefined : group.destination) ?? {},
      description: describeGroup(group, runtime, wording),
    }));
}

function presentAdjustment(adjustment: OrderAdjustment): Adjustment {
  const {
    paymentKey,
    shipping,
    sent,
    restock,
    atProcessor,
    reportedAt,
    lostAt,
    reopened,
    released,
    awaitsRepayment,
    ...shown
  } = adjustment;
  return shown;
}

/** Leaves the country and the region. The order's own number and page stand in for tracking, as where there is none. */
function withoutBuyer({ label, permalink_url, fulfillment: { expectations, events } }: Order): Order["fulfillment"] {
  return {
    expectations: expectations.map(({ destination: { address_country, address_region }, ...expectation }) => ({
      ...expectation,
      destination: { address_country, address_region },
    })),
    events: events.map((event) =>
      event.tracking_url ? { ...event, tracking_number: label, tracking_url: permalink_url } : event,
    ),
  };
}

/** Without what extensions add, and by default in the buyer's language. */
export function presentOrder(
  runtime: Runtime,
  record: OrderRecord,
  wording: Wording = runtime.texts.in(record.context.language),
): Order {
  const { id, label, quote, events, adjustments, attribution } = record;
  const order: Order = {
    id,
    label,
    checkout_id: record.checkoutId,
    permalink_url: buyerLink(runtime, "order", record),
    currency: quote.currency,
    line_items: orderLines(record),
    fulfillment: {
      expectations: expectationsOf(record, runtime, wording),
      events: events.map(({ corrects: _, ...event }) => event),
    },
    adjustments: adjustments.map(presentAdjustment),
    totals: totalsOf(quote, wording),
    attribution,
  };
  return record.handoff?.hidesBuyer ? { ...order, fulfillment: withoutBuyer(order) } : order;
}

/** With what the platform's extensions make of the state that they kept with the checkout. */
export function presentExtendedOrder(runtime: Runtime, record: OrderRecord, negotiated: Negotiated): Order {
  const order = presentOrder(runtime, record);
  const view = viewOf(runtime, { capabilities: negotiated }, { language: record.context.language });
  view.order = record;
  const disclosures = addPolicies(order, record, runtime.texts, view.wording.language);
  const messages = [...saleExtensions(runtime, ORDER, negotiated)].flatMap(([name, extension]) => {
    try {
      return addExtensions(order, new Map([[name, extension]]), record.extensions, record.quote, view);
    } catch (err) {
      // A module's mistake must not keep a sale or a shipment from being recorded with its webhook.
      runtime.log.error(
        { extension: name, order: record.id, err },
        "an extension failed, and its members were left out",
      );
      return [];
    }
  });
  messages.push(...disclosures);
  return messages.length > 0 ? Object.assign(order, { messages }) : order;
}
