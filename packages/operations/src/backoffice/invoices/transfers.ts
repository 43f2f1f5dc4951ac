// Recording the money that has moved for an invoice. A reference serves once in an order, so a repeat changes nothing.
import type { InvoiceView } from "@tillgate/admin-api";
import { Fault, formatAmount, oneLine, validate } from "@tillgate/protocol";
import { z } from "zod";
import { clearFlag } from "../../kernel/attention.ts";
import { retryingConflicts, revise } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { COMPLETED, nextSettlement, repaymentFlagId, settleStock } from "../../payments/refunds.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { announce } from "../../sale/order/announce.ts";
import { balanceOf, dayAt, type Invoice, invoiceOf, viewInvoice } from "../../sale/order/invoice.ts";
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

const SIGNS = { pay: 1, repay: -1 };

function isRepeat(
  { label }: OrderRecord,
  { transfers = [] }: Invoice,
  direction: Direction,
  asked: TransferRequest,
): boolean {
  const earlier = transfers.find(
    ({ reference, amount }) => reference === asked.reference && Math.sign(amount) === SIGNS[direction],
  );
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

export function recordTransfer(
  runtime: Runtime,
  name: string,
  direction: Direction,
  request: unknown,
): AuditedChange<InvoiceView> {
  const { business, store, now } = runtime;
  return async (wasRepeated, concludeAs) => {
    const asked = validate(TransferRequest, request);
    const today = dayAt(business, now());
    const { reference, date = today } = asked;
    if (date > today) throw new Fault("invalid_request", `The date ${date} has not come yet.`, { path: "$.date" });

    const recorded = await retryingConflicts(async () => {
      const order = await findOrder(runtime, name);
      const invoice = invoiceOf(order);
      if (!invoice) throw refuse(`Order ${order.label} is not on invoice.`);
      if (isRepeat(order, invoice, direction, asked)) {
        wasRepeated();
        return order;
      }
      const amount = amountOf(order, invoice, direction, asked.amount);
      const transfers = [...(invoice.transfers ?? []), { date, reference, amount }];
      const payments = order.payments.map((each) => (each === invoice ? { ...each, transfers } : each));
      const adjustments = order.adjustments.map((each) =>
        each.awaitsRepayment && direction === "repay" ? { ...each, ...COMPLETED } : each,
      );
      const record = revise(order, { payments, adjustments, dueAt: nextSettlement(adjustments, now()) });
      await store.commit(await announce(runtime, record));
      concludeAs("done", { amount: Math.abs(amount), currency: invoice.currency });
      return record;
    });
    if (direction === "repay") {
      for (const each of recorded.adjustments)
        if (!each.awaitsRepayment) await clearFlag(runtime, repaymentFlagId(each));
      await settleStock(runtime, recorded);
    }
    return viewInvoice(business, recorded, now()) as InvoiceView;
  };
}
