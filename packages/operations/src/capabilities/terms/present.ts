// The terms as a checkout and an order show them.
import {
  type AcceptedTermMembers,
  IMMEDIATE,
  type Message,
  type PaymentTerm,
  TERM_CHANGED,
  type TermsMembers,
  warningMessage,
} from "@tillgate/protocol";
import type { Addition } from "../../kernel/runtime.ts";
import type { Quote } from "../../ports/sale.ts";
import { invoiceOf } from "../../sale/order/invoice.ts";
import { writtenDay } from "../../sale/order/notices/invoice.ts";
import type { View } from "../../sale/view.ts";
import { type Choice, INVOICE, type InvoiceOffer, offerFor, PAY_NOW, standing } from "./choice.ts";

export const SELECTED_TERM = "$.payment.selected_term_id";

function payNow({ total }: Quote, { wording: { say } }: View): PaymentTerm {
  const description = { plain: say("terms.now.schedule") };
  return {
    id: PAY_NOW,
    title: say("terms.now.title"),
    schedules: [{ id: "total", type: IMMEDIATE, description, amount: total }],
  };
}

function onInvoice({ dueOn, dueAt, howToPay }: InvoiceOffer, { total }: Quote, { wording }: View): PaymentTerm {
  const description = { plain: wording.say("terms.invoice.schedule", { date: writtenDay(dueOn, wording) }) };
  return {
    id: INVOICE,
    title: wording.say("terms.invoice.title"),
    description: { plain: wording.say("invoice.how_to_pay", { instructions: howToPay }) },
    schedules: [{ id: "total", type: "deferred", description, due_at: new Date(dueAt).toISOString(), amount: total }],
  };
}

function messagesOf({ offer, changed }: Choice, { total, currency }: Quote, view: View): Message[] {
  const { say, money } = view.wording;
  const messages: Message[] = [];
  // A buyer's page shows each new total as they edit.
  if (changed && !(changed === "amount" && view.viewer.proof === "buyer"))
    messages.push(warningMessage(TERM_CHANGED, say(`terms.changed.${changed}`), SELECTED_TERM));
  const left = offer?.credit && (offer.credit[currency] ?? 0);
  if (left !== undefined && total > left && view.checkout?.phase === "open") {
    const content = say("terms.over_limit", { amount: money(left, currency) });
    messages.push({ type: "info", code: "credit_limit", path: "$.payment.terms", content });
  }
  return messages;
}

export function presentTerms(stored: Choice | undefined, quote: Quote, view: View): Addition<TermsMembers> {
  const choice = standing(stored, quote);
  if (!choice?.selected) return {};
  const offer = offerFor(choice, quote);
  const { instruments: all = [] } = view.contents;
  // A completion notes the invoice as its instrument, and no platform has sent that.
  const instruments = all.filter(({ handler_id }) => handler_id !== INVOICE);
  // A caller without the extension pays at once, whatever is selected.
  const isPaid = ["completing", "completed"].includes(view.checkout?.phase ?? "") && instruments.length === all.length;
  const payment = {
    instruments,
    terms: offer ? [payNow(quote, view), onInvoice(offer, quote, view)] : [payNow(quote, view)],
    selected_term_id: isPaid ? PAY_NOW : choice.selected.id,
  };
  return { members: { payment }, messages: messagesOf(choice, quote, view) };
}

/** The payments say which it was, since a caller without the extension may have completed the checkout. */
export function presentAccepted(choice: Choice | undefined, quote: Quote, view: View): Addition<AcceptedTermMembers> {
  if (!choice || !view.order) return {};
  const accepted_term = invoiceOf(view.order)
    ? choice.offer && onInvoice(choice.offer, quote, view)
    : payNow(quote, view);
  return { members: { payment: { accepted_term } } };
}
