// Release 2026-01-23, as its differences from 2026-04-08.
import { AP2_MANDATE, BUYER_CONSENT, CHECKOUT, DISCOUNT, FULFILLMENT, ORDER } from "../capabilities.ts";
import type { JsonObject } from "../json.ts";
import { findTotal } from "../money.ts";
import type { Checkout } from "../schemas/checkout.ts";
import type { Total } from "../schemas/common.ts";
import type { Message } from "../schemas/messages.ts";
import type { Adjustment, Order } from "../schemas/order.ts";
import type { PolicyMembers } from "../schemas/policy.ts";
import type { PaymentHandlerEntry } from "../schemas/profile.ts";
import { april } from "./2026-04-08.ts";
import type { Release } from "./release.ts";

interface Envelope {
  status?: string;
  payment_handlers?: Record<string, PaymentHandlerEntry[]>;
}

/** There is no `status` yet, and handlers do not list their instruments. */
function lowerEnvelope({ status: _, payment_handlers: handlers, ...ucp }: Envelope): JsonObject {
  const listed = Object.entries(handlers ?? {}).map(([name, entries]) => [
    name,
    entries.map(({ available_instruments: _, ...entry }) => entry),
  ]);
  return { ...ucp, payment_handlers: handlers && Object.fromEntries(listed) };
}

/** No amount has a sign: a discount is a positive number to subtract. */
function unsigned(totals: Total[]): Total[] {
  return totals.map((total) => ({ ...total, amount: Math.abs(total.amount) }));
}

/** The severity `unrecoverable` does not exist yet, and a disclosure is a warning like any other, which must be shown too. */
function lowerMessages(messages: Message[] | undefined): Message[] | undefined {
  return messages?.map(({ presentation: _presentation, image_url: _image, url: _url, ...message }) =>
    message.severity === "unrecoverable" ? { ...message, severity: "recoverable" } : message,
  );
}

function lowerCheckout({ context: _, ...checkout }: Checkout): JsonObject {
  return {
    ...checkout,
    line_items: checkout.line_items.map((line) => ({ ...line, totals: unsigned(line.totals) })),
    totals: unsigned(checkout.totals),
    messages: lowerMessages(checkout.messages),
    order: checkout.order && { id: checkout.order.id, permalink_url: checkout.order.permalink_url },
  };
}

function lowerAdjustment({ totals, line_items, ...adjustment }: Adjustment): JsonObject {
  const amount = findTotal(totals);
  return {
    ...adjustment,
    line_items: line_items?.map(({ id, quantity }) => ({ id, quantity: Math.abs(quantity) })),
    amount: amount === undefined ? undefined : Math.abs(amount),
  };
}

function lowerOrder({ currency: _currency, label: _label, attribution: _attribution, ...order }: Order): JsonObject {
  return {
    ...order,
    messages: lowerMessages((order as PolicyMembers).messages),
    // A line cannot be `removed`, and with a total of none it would read as fulfilled. Only the adjustment tells.
    line_items: order.line_items.map(({ quantity, status, ...line }) => ({
      ...line,
      quantity: { total: quantity.total || quantity.original, fulfilled: quantity.fulfilled },
      totals: unsigned(line.totals),
      status: status === "removed" ? "processing" : status,
    })),
    adjustments: order.adjustments?.map(lowerAdjustment),
    totals: unsigned(order.totals),
  };
}

function lowerBody(resource: string, body: JsonObject, failed: boolean): JsonObject {
  // The release has no answer without a resource. `canceled` is its word for a session that is not valid.
  if (failed) return { status: "canceled", messages: lowerMessages(body.messages as Message[]) };
  if (resource === "checkout") return lowerCheckout(body as Checkout);
  return resource === "order" ? lowerOrder(body as Order) : body;
}

function signed(totals: Total[] | undefined): Total[] | undefined {
  return totals?.map((total) =>
    ["discount", "items_discount"].includes(total.type) ? { ...total, amount: -Math.abs(total.amount) } : total,
  );
}

/** The adjustments that UCP names all give money back, or take goods off the order. */
function liftAdjustment({ amount, line_items, ...adjustment }: Adjustment & { amount?: number }): JsonObject {
  return {
    ...adjustment,
    line_items: line_items?.map(({ id, quantity }) => ({ id, quantity: -quantity })),
    totals: amount === undefined ? undefined : [{ type: "total", amount: -amount }],
  };
}

function liftBody(resource: string, body: JsonObject): JsonObject {
  if (body.id === undefined) {
    return { ...body, ucp: { ...(body.ucp as JsonObject), status: "error" }, status: undefined };
  }
  const { line_items, totals, adjustments } = body as Order;
  return {
    ...body,
    line_items: line_items?.map(({ quantity, ...line }) => ({
      ...line,
      quantity: resource === "order" ? { ...quantity, original: quantity.total } : quantity,
      totals: signed(line.totals),
    })),
    totals: signed(totals),
    adjustments: adjustments?.map(liftAdjustment),
  };
}

export const january: Release = {
  version: "2026-01-23",
  keyList: "signing_keys",
  pages: {
    [CHECKOUT]: "checkout",
    [FULFILLMENT]: "fulfillment",
    [DISCOUNT]: "discount",
    [BUYER_CONSENT]: "buyer-consent",
    [AP2_MANDATE]: "ap2-mandates",
    [ORDER]: "order",
  },
  formerNames: april.formerNames,
  serviceSchemas: { rest: "openapi.json", mcp: "openrpc.json", embedded: "embedded.json" },
  nestsMcpResult: true,
  failsByHttpStatus: true,
  legacyWebhooks: true,
  bindsSpecUrls: true,
  countsWholeUnits: true,
  repeatsId: ["checkout"],
  lowerRequest: (resource, { signals, ...payload }) =>
    april.lowerRequest(resource, { risk_signals: signals, ...payload }),
  liftAnswer: (resource, answer) => april.liftAnswer(resource, liftBody(resource, answer)),
  lift: (resource, { risk_signals, ...payload }) => april.lift(resource, { signals: risk_signals, ...payload }),
  lower(resource, answer) {
    const { ucp, ...body } = april.lower(resource, answer) as JsonObject & { ucp: Envelope };
    return { ucp: lowerEnvelope(ucp), ...lowerBody(resource, body, ucp.status === "error") };
  },
};
