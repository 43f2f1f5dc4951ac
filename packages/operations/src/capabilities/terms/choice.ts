// Which terms a checkout is open to, and which of them is selected.
import { DAY_MS, utcDay } from "../../kernel/days.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Contents } from "../../ports/records/session.ts";
import type { Quote } from "../../ports/sale.ts";
import { dayAt, lastSecondOf } from "../../sale/order/invoice.ts";
import { approvalOf } from "./approvals.ts";
import { type Credit, covers, creditOf } from "./credit.ts";

export const PAY_NOW = "pay_now";
export const INVOICE = "invoice";

/** What the customer's approval allows. It stays with the order, whose accepted term is worded from it. */
export interface InvoiceOffer {
  days: number;
  /** The last day to pay, and its last second. */
  dueOn: string;
  dueAt: number;
  howToPay: string;
  credit: Credit;
}

/** A checkout has none until an invoice has been offered or a term asked for. It then lists no terms. */
export interface Choice {
  offer?: InvoiceOffer;
  /** By the update that is being priced. */
  asked?: string;
  /** As of the last quote. */
  selected?: { id: string; amount: number; currency: string; dueAt?: number };
  /** What that quote has changed unasked. */
  changed?: "term" | "date" | "amount";
}

/** An update that names no term keeps the selected one, so that leaving it out never turns an invoice into a charge. */
export function asking(asked: string | undefined, previous: Choice | undefined): Choice | undefined {
  return previous || asked !== undefined ? { asked, selected: previous?.selected } : undefined;
}

async function offerTo(
  { customer }: Contents,
  runtime: Runtime,
  shown?: InvoiceOffer,
): Promise<InvoiceOffer | undefined> {
  const { business, invoices, now } = runtime;
  const approval = customer && invoices && (await approvalOf(runtime, customer.email));
  if (!approval) return undefined;
  const { days = invoices.days } = approval;
  const dueAfter = (count: number): string => utcDay(Date.parse(dayAt(business, now())) + count * DAY_MS);
  // Midnight between an update and its completion is no reason to refuse that.
  const dueOn = shown?.days === days && shown.dueOn === dueAfter(days - 1) ? shown.dueOn : dueAfter(days);
  const credit = await creditOf(runtime, customer, approval);
  return { days, dueOn, dueAt: lastSecondOf(business, dueOn), howToPay: invoices.howToPay, credit };
}

export async function withOffer(
  choice: Choice | undefined,
  contents: Contents,
  runtime: Runtime,
): Promise<Choice | undefined> {
  const offer = await offerTo(contents, runtime, choice?.offer);
  return choice || offer ? { ...choice, offer } : undefined;
}

/** Undefined unless this total can be paid on invoice. */
export function offerFor({ offer }: Choice, { total, currency }: Quote): InvoiceOffer | undefined {
  return offer && total > 0 && covers(offer.credit, total, currency) ? offer : undefined;
}

function changeOf(before: Choice["selected"], now: NonNullable<Choice["selected"]>): Choice["changed"] {
  if (before?.id !== now.id) return undefined;
  if (before.dueAt !== now.dueAt) return "date";
  return before.amount === now.amount && before.currency === now.currency ? undefined : "amount";
}

export function resolved(choice: Choice, quote: Quote): Choice {
  const { offer, asked, selected: before } = choice;
  const dueAt = offerFor(choice, quote)?.dueAt;
  const open = dueAt === undefined ? [PAY_NOW] : [PAY_NOW, INVOICE];
  const wanted = [asked, before?.id].filter((id) => id !== undefined);
  const id = wanted.find((each) => open.includes(each)) ?? PAY_NOW;
  const selected = { id, amount: quote.total, currency: quote.currency, dueAt: id === INVOICE ? dueAt : undefined };
  return { offer, selected, changed: id === (wanted[0] ?? id) ? changeOf(before, selected) : "term" };
}

/** A caller without the extension may have changed the total since the term was selected. */
export function standing(choice: Choice | undefined, quote: Quote): Choice | undefined {
  const selected = choice?.selected;
  const isStale = selected && (selected.amount !== quote.total || selected.currency !== quote.currency);
  return isStale ? resolved(choice, quote) : choice;
}
