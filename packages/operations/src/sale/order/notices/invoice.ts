// How an invoice stands, in the words that its buyer reads in emails and on the order's page.
import type { TextKey, Wording } from "@tillgate/texts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../../../ports/records/order.ts";
import { balanceOf, dayAt, invoiceOf } from "../invoice.ts";
import type { EmailBody } from "./email.ts";
import { repaymentBody } from "./refund.ts";

const dayFormats = new WeakMap<Wording["source"], Intl.DateTimeFormat>();

/** `day` is YYYY-MM-DD. */
export function writtenDay(day: string, { source, language }: Wording): string {
  const format = dayFormats.get(source) ?? new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
  dayFormats.set(source, format);
  return format.format(Date.parse(day));
}

/** None for an order without an invoice. How to pay is as it is set today, since an account may have been closed. */
export function invoiceLines({ business, invoices }: Runtime, order: OrderRecord, wording: Wording): string[] {
  const invoice = invoiceOf(order);
  if (!invoice) return [];
  const { credited, received, repaid, due, toRepay } = balanceOf(order, invoice);
  const names = { order: order.label, date: writtenDay(dayAt(business, invoice.dueAt), wording) };
  const about = (key: TextKey, amount: number): string[] =>
    amount > 0 ? [wording.say(key, { ...names, amount: wording.money(amount, invoice.currency) })] : [];
  const howToPay = invoices ? wording.say("invoice.how_to_pay", { instructions: invoices.howToPay }).split("\n") : [];
  return [
    ...about("invoice.credited", credited),
    ...about("invoice.received", received),
    ...about("invoice.repaid", repaid),
    ...about("invoice.to_repay", toRepay),
    ...(due > 0 ? [...about("invoice.due", due), ...howToPay] : [wording.say("invoice.settled")]),
  ].filter(Boolean);
}

/** Nothing goes back to a card, so the invoice's standing takes the place of that sentence. */
export function invoiceCreditBody(
  runtime: Runtime,
  order: OrderRecord,
  completed: OrderAdjustment[],
  wording: Wording,
): EmailBody {
  const key = invoiceOf(order)?.key;
  const parts = completed.map((part) => (part.paymentKey === key ? { ...part, totals: undefined } : part));
  const { subject, paragraphs } = repaymentBody(runtime, order, parts, wording);
  return { subject, paragraphs: [...paragraphs, invoiceLines(runtime, order, wording)] };
}
