// The checkout that a caller sees: its members, its messages, and the status that follows from them.
import {
  CHECKOUT,
  type Checkout,
  type CheckoutStatus,
  errorMessage,
  FULFILLMENT,
  type Message,
  needsBuyer,
} from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import { addressFlaws } from "../address.ts";
import { buyerLink } from "../buyer/links.ts";
import { saleExtensions } from "../extension.ts";
import { buyersAddress, carriedGroups } from "../groups.ts";
import { presentSession } from "../present.ts";
import { withAddressProblem } from "../prose.ts";
import { type View, type Viewer, viewOf } from "../view.ts";
import { isToBeCharged } from "./charged.ts";
import { checkoutConstraints } from "./constraints.ts";
import { withFailure } from "./failure.ts";
import { handoffMessages } from "./handoff.ts";
import { expired, type Stage, stageOf } from "./lifecycle.ts";

export const noLines = ({ wording }: View): Message =>
  errorMessage("missing", wording.say("lines.none"), "$.line_items");

const STATUSES: Record<Exclude<Stage, "open">, CheckoutStatus> = {
  completing: "complete_in_progress",
  completed: "completed",
  canceled: "canceled",
  expired: "canceled",
};

/** Loose on purpose: only delivery proves an address. It keeps out what could not be one recipient. */
const EMAIL = /^[^\s\p{Cc}@<>,;"()]{1,64}@(?:[^\s\p{Cc}@<>,;"().]+\.)+[^\s\p{Cc}@<>,;"().]+$/u;

function buyerMessages({ contents }: CheckoutRecord, { wording }: View): Message[] {
  const email = contents.buyer?.email;
  if (!email) return [errorMessage("missing", wording.say("buyer.email_missing"), "$.buyer.email")];
  return EMAIL.test(email) ? [] : [errorMessage("invalid", wording.say("buyer.email_invalid"), "$.buyer.email")];
}

function shippingMessages({ quote }: CheckoutRecord, { viewer, wording }: View): Message[] {
  if (viewer.capabilities.has(FULFILLMENT) || carriedGroups(quote.groups).length === 0) return [];
  const content = wording.say("fulfillment.required", { capability: FULFILLMENT });
  return [errorMessage("fulfillment_required", content, undefined, "requires_buyer_input")];
}

/** The fulfillment extension reports on the addresses that goods go to. */
function taxMessages({ contents, basket, quote }: CheckoutRecord, view: View): Message[] {
  const { addressProblem, groups, taxes } = quote;
  const place = contents.billingAddress?.address_country ? "$.payment.instruments[0].billing_address" : "$.context";
  const methods = groups.flatMap(({ method, lineIds }) => (lineIds.length > 0 ? method : []));
  const isTaxedThere = taxes.length > 0 && methods.includes("none") && !methods.includes("shipping");
  const address = isTaxedThere ? buyersAddress(basket) : undefined;
  const messages = address ? addressFlaws(address, "tax", place, view) : [];
  return withAddressProblem(messages, addressProblem, place, view);
}

/** Told before a card is asked for. */
function amountMessages({ quote }: CheckoutRecord, view: View): Message[] {
  const total = { amount: quote.total, currency: quote.currency };
  if (total.amount === 0) return [];
  const reasons = view.runtime.processors.map((processor) => processor.whyNotPayable?.(total, view.wording));
  const [reason] = reasons;
  return reason && reasons.every(Boolean) && isToBeCharged(quote, view)
    ? [errorMessage("amount_not_payable", reason, "$.totals")]
    : [];
}

interface Assessment {
  members: Omit<Checkout, "id" | "status" | "links">;
  /** An error among them blocks completion. */
  messages: Message[];
}

/** Everything that the checkout's contents give rise to. */
function assess(record: CheckoutRecord, view: View): Assessment {
  const { runtime, viewer } = view;
  const { lines, instruments } = record.contents;
  view.checkout = record;
  const extensions = saleExtensions(runtime, CHECKOUT, viewer.capabilities);
  const { members, messages } = presentSession(record, extensions, view, { payment: instruments && { instruments } });
  const all = [
    ...(lines.length === 0 ? [noLines(view)] : []),
    ...buyerMessages(record, view),
    ...taxMessages(record, view),
    ...shippingMessages(record, view),
    ...amountMessages(record, view),
    ...messages,
  ];
  return { members, messages: runtime.handoff ? handoffMessages(record, all, view) : all };
}

const isError = ({ type }: Message): boolean => type === "error";

/** The first thing that keeps an open checkout from being completed. */
export function obstacleTo(runtime: Runtime, record: CheckoutRecord, viewer: Viewer): Message | undefined {
  if (record.failure?.needsUpdate) return record.failure.message;
  return assess(record, viewOf(runtime, viewer, record.contents)).messages.find(isError);
}

/** A payment that began before the merchant chose hand-off is seen through on the gateway's own page. */
function continueUrlOf(runtime: Runtime, record: CheckoutRecord): string | undefined {
  return runtime.handoff && record.phase === "open" ? record.handoff?.url : buyerLink(runtime, "checkout", record);
}

/** `remarks` are about this call alone, and do not affect the status. */
export function presentCheckout(
  runtime: Runtime,
  record: CheckoutRecord,
  viewer: Viewer,
  ...remarks: Message[]
): Checkout {
  const { id, order, failure } = record;
  const stage = stageOf(record, runtime.now());
  const view = viewOf(runtime, viewer, record.contents);
  const assessed = assess(record, view);

  let status: CheckoutStatus;
  let messages: Message[];
  if (stage === "open") {
    const blocked = failure?.needsUpdate || assessed.messages.some(isError);
    messages = withFailure(failure, assessed.messages, view);
    status = messages.some(needsBuyer) ? "requires_escalation" : blocked ? "incomplete" : "ready_for_complete";
  } else {
    messages = stage === "expired" ? [expired(view.wording)] : assessed.messages.filter((message) => !isError(message));
    status = STATUSES[stage];
  }
  messages = [...remarks, ...messages];

  const live = stage === "open" || stage === "completing";
  return {
    id,
    status,
    ...assessed.members,
    ...(stage === "open" && checkoutConstraints(assessed.messages, view)),
    messages: messages.length > 0 ? messages : undefined,
    links: runtime.business.links,
    expires_at: live ? new Date(record.expiresAt).toISOString() : undefined,
    continue_url: live ? continueUrlOf(runtime, record) : undefined,
    order: order && { id: order.id, label: order.label, permalink_url: buyerLink(runtime, "order", order) },
  };
}
