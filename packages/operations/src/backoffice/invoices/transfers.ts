// Recording the money that has moved for an invoice. A reference serves once in an order, so a repeat changes nothing.
import type { InvoiceView } from "@tillgate/admin-api";
import { Fault, formatAmount, oneLine, validate } from "@tillgate/protocol";
import { z } from "zod";
import { clearFlag } from "../../kernel/attention.ts";
import { retryingConflicts, revise } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { COMPLETED, nextSettlement, repaymentFlagId, settleStock } from "../../payments/refunds.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Transfer } from "../../ports/records/payment.ts";
import { announce } from "../../sale/order/announce.ts";
import { balanceOf, dayAt, type Invoice, invoiceOf, needsRepayment, viewInvoice } from "../../sale/order/invoice.ts";
import type { AuditedChange } from "../audit.ts";
import { refuse } from "../orders/change.ts";
import { findOrder } from "../orders/orders.ts";
import { Day } from "../period.ts";

/** From the buyer, or back to them. */
export type Direction = "pay" | "repay";

const MOST_PAYMENTS = 100;

const TransferRequest = z.strictObject({
  reference: z.string().overwrite(oneLine).trim().min(1).max(140),
  amount: z.int().min(1).optional(),
  date: Day.optional(),
});
type TransferRequest = z.infer<typeof TransferRequest>;

const ReversalRequest = TransferRequest.pick({ reference: true }).extend({
  repayment: z.boolean().optional(),
  /** What did move, where only the amount was too high. */
  keep: z.int().min(0).default(0),
});

const SIGNS = { pay: 1, repay: -1 };

const findTransfer = ({ transfers = [] }: Invoice, direction: Direction, wanted: string): Transfer | undefined =>
  transfers.find(({ reference, amount }) => reference === wanted && Math.sign(amount) === SIGNS[direction]);

function isRepeat({ label }: OrderRecord, invoice: Invoice, direction: Direction, asked: TransferRequest): boolean {
  const earlier = findTransfer(invoice, direction, asked.reference);
  if (!earlier) return false;
  const { amount = Math.abs(earlier.amount), date = earlier.date } = asked;
  if (amount === Math.abs(earlier.amount) && date === earlier.date) return true;
  throw refuse(`Order ${label} has that reference already, with another amount or date. Give this one its own.`);
}

/** A buyer may pay in parts. A repayment is whole, since the refunds that wait for it end together. */
function amountOf(order: OrderRecord, invoice: Invoice, direction: Direction, asked: number | undefined): number {
  const { due, toRepay } = balanceOf(order, invoice);
  const money = (amount: number): string => formatAmount(amount, invoice.currency);
  if (direction === "repay") {
    if (toRepay > 0 && toRepay === (asked ?? toRepay)) return -toRepay;
    throw refuse(`Order ${order.label} has ${money(toRepay)} to be sent back.`);
  }
  if (due === 0 || (asked ?? due) > due) throw refuse(`Order ${order.label} has ${money(due)} left to pay.`);
  if ((asked ?? due) < due && (invoice.transfers ?? []).length >= MOST_PAYMENTS - 1)
    throw refuse(`An invoice takes at most ${MOST_PAYMENTS} payments, so this one must be for all that is left.`);
  return asked ?? due;
}

/** The order with these transfers. The refunds that then wait for no repayment are completed. */
function withTransfers(order: OrderRecord, invoice: Invoice, transfers: Transfer[], now: number): OrderRecord {
  const changed = { ...invoice, transfers };
  const payments = order.payments.map((each) => (each === invoice ? changed : each));
  const adjustments = order.adjustments.map((each) =>
    each.awaitsRepayment && !needsRepayment(order, changed, each) ? { ...each, ...COMPLETED } : each,
  );
  return revise(order, { payments, adjustments, dueAt: nextSettlement(adjustments, now) });
}

/** `change` gives the invoice's new transfers, or nothing if they are to stay. */
async function changeTransfers(
  runtime: Runtime,
  name: string,
  change: (order: OrderRecord, invoice: Invoice) => Transfer[] | undefined,
): Promise<InvoiceView> {
  const { business, store, now } = runtime;
  const recorded = await retryingConflicts(async () => {
    const order = await findOrder(runtime, name);
    const invoice = invoiceOf(order);
    if (!invoice) throw refuse(`Order ${order.label} is not on invoice.`);
    const transfers = change(order, invoice);
    if (!transfers) return order;
    const record = withTransfers(order, invoice, transfers, now());
    await store.commit(await announce(runtime, record));
    return record;
  });
  for (const each of recorded.adjustments)
    if (each.status === "completed") await clearFlag(runtime, repaymentFlagId(each));
  await settleStock(runtime, recorded);
  return viewInvoice(business, recorded, now()) as InvoiceView;
}

export function recordTransfer(
  runtime: Runtime,
  name: string,
  direction: Direction,
  request: unknown,
): AuditedChange<InvoiceView> {
  return async (wasRepeated, concludeAs) => {
    const asked = validate(TransferRequest, request);
    const today = dayAt(runtime.business, runtime.now());
    const { reference, date = today } = asked;
    if (date > today) throw new Fault("invalid_request", `The date ${date} has not come yet.`, { path: "$.date" });
    return changeTransfers(runtime, name, (order, invoice) => {
      if (isRepeat(order, invoice, direction, asked)) return void wasRepeated();
      const amount = amountOf(order, invoice, direction, asked.amount);
      concludeAs("done", { amount: Math.abs(amount), currency: invoice.currency });
      return [...(invoice.transfers ?? []), { date, reference, amount }];
    });
  };
}

/** Takes a wrong record off the invoice. The audit log keeps its amount and date, and not a reference that may name somebody. */
export function reverseTransfer(runtime: Runtime, name: string, request: unknown): AuditedChange<InvoiceView> {
  return async (wasRepeated, concludeAs) => {
    const { reference, repayment, keep } = validate(ReversalRequest, request);
    const direction = repayment ? "repay" : "pay";
    return changeTransfers(runtime, name, ({ label }, invoice) => {
      const { currency, transfers = [] } = invoice;
      const wrong = findTransfer(invoice, direction, reference);
      if (!wrong) throw refuse(`Order ${label} has no ${repayment ? "repayment" : "payment"} with that reference.`);
      const amount = Math.abs(wrong.amount);
      if (keep > amount) throw refuse(`That record is for ${formatAmount(amount, currency)}, so no more can be kept.`);
      if (keep === amount) return void wasRepeated();
      concludeAs("done", { amount: amount - keep, currency, date: wrong.date, ...(repayment && { repayment }) });
      const kept = keep > 0 ? [{ ...wrong, amount: keep * SIGNS[direction] }] : [];
      return transfers.flatMap((each) => (each === wrong ? kept : each));
    });
  };
}
