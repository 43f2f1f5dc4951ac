// What is owed on an order whose payment is due later. That money never passes through the gateway. No I/O.
import type { InvoiceView } from "@tillgate/admin-api";
import { sum } from "@tillgate/protocol";
import type { Business } from "../../kernel/business.ts";
import { DAY_MS, utcDay } from "../../kernel/days.ts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { PaymentRecord } from "../../ports/records/payment.ts";
import { instantOf, wallClock } from "../wall-clock.ts";
import { givenBackBy } from "./progress.ts";

export type Invoice = PaymentRecord & { dueAt: number };

export interface Balance {
  /** What refunds and a cancellation have taken off. */
  credited: number;
  received: number;
  repaid: number;
  /** From the buyer. */
  due: number;
  /** From the merchant. */
  toRepay: number;
}

export const isInvoice = (payment: PaymentRecord): payment is Invoice => payment.dueAt !== undefined;

/** A sale has at most one. */
export const invoiceOf = ({ payments }: Pick<OrderRecord, "payments">): Invoice | undefined => payments.find(isInvoice);

/** YYYY-MM-DD, by the merchant's calendar. */
export const dayAt = ({ timezone = "UTC" }: Business, time: number): string =>
  utcDay(wallClock(timezone, time).getTime());

export const lastSecondOf = ({ timezone = "UTC" }: Business, day: string): number =>
  instantOf(timezone, Date.parse(day) + DAY_MS) - 1000;

function creditedBy({ payments }: OrderRecord, { key }: Invoice, adjustments: readonly OrderAdjustment[]): number {
  return givenBackBy(adjustments.filter(({ paymentKey = payments[0]?.key }) => paymentKey === key));
}

export function balanceOf(order: OrderRecord, invoice: Invoice): Balance {
  const amounts = (invoice.transfers ?? []).map(({ amount }) => amount);
  const credited = creditedBy(order, invoice, order.adjustments);
  // One that has yet to be carried out may prove to need a repayment of its own.
  const decided = order.adjustments.filter(({ status, awaitsRepayment }) => status !== "pending" || awaitsRepayment);
  return {
    credited,
    received: sum(amounts.filter((amount) => amount > 0)),
    repaid: sum(amounts.map((amount) => Math.max(0, -amount))),
    due: Math.max(0, invoice.amount - credited - sum(amounts)),
    toRepay: Math.max(0, sum(amounts) + creditedBy(order, invoice, decided) - invoice.amount),
  };
}

/** Whether the adjustment takes off more than was still owed when it was made. */
export function needsRepayment(order: OrderRecord, invoice: Invoice, adjustment: OrderAdjustment): boolean {
  const soFar = order.adjustments.slice(0, order.adjustments.indexOf(adjustment) + 1);
  const { received, repaid } = balanceOf(order, invoice);
  return received - repaid + creditedBy(order, invoice, soFar) > invoice.amount;
}

export function hasUnsettledInvoice(order: OrderRecord): boolean {
  const invoice = invoiceOf(order);
  if (!invoice) return false;
  const { credited, received, repaid } = balanceOf(order, invoice);
  return credited + received - repaid !== invoice.amount;
}

function statusOf({ amount, dueAt }: Invoice, { credited, due, toRepay }: Balance, now: number): InvoiceView["status"] {
  if (due > 0) return now > dueAt ? "overdue" : "open";
  if (toRepay > 0) return "to_repay";
  return credited === amount ? "void" : "paid";
}

export function viewInvoice(business: Business, order: OrderRecord, now: number): InvoiceView | undefined {
  const invoice = invoiceOf(order);
  if (!invoice) return undefined;
  const balance = balanceOf(order, invoice);
  return {
    order_id: order.id,
    order_label: order.label,
    customer: order.customer?.email,
    status: statusOf(invoice, balance, now),
    due_on: dayAt(business, invoice.dueAt),
    currency: invoice.currency,
    amount: invoice.amount,
    credited: balance.credited,
    due: balance.due,
    to_repay: balance.toRepay,
    transfers: invoice.transfers ?? [],
  };
}
