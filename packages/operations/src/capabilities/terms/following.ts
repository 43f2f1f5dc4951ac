// What follows from an invoice over time: it falls overdue, or it is settled and the shop hears of that.
import { formatAmount } from "@tillgate/protocol";
import { raiseFlag, resolveFlag } from "../../kernel/attention.ts";
import { backlog } from "../../kernel/backlog.ts";
import type { Job } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { receiptsOf } from "../../payments/receipts.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Write } from "../../ports/store.ts";
import { balanceOf, dayAt, invoiceOf } from "../../sale/order/invoice.ts";
import { isCalledOff } from "../../sale/order/progress.ts";
import { noteBalance, noteFlagged, openInvoice, openInvoices } from "./open-invoices.ts";

const SHOP_RETRY_MS = 20_000;
const STALLED_AFTER_MS = 60_000;

const overdueFlagId = (orderId: string): string => `${orderId}_overdue`;

const stallFlagId = (orderId: string): string => `${orderId}_unmarked`;

/** One that was only written off has not been paid, nor has one whose payment has been reversed since. */
async function tellShop(runtime: Runtime, order: OrderRecord, closedAt: number): Promise<void> {
  const invoice = invoiceOf(order);
  if (!invoice || balanceOf(order, invoice).due > 0) return;
  await resolveFlag(runtime, overdueFlagId(order.id));
  const receipts = isCalledOff(order) ? [] : receiptsOf(order.payments);
  try {
    if (receipts.length > 0) await runtime.shop.markPaid(order.shopOrderId, receipts);
  } catch (error) {
    if (runtime.now() - closedAt > STALLED_AFTER_MS)
      await raiseFlag(runtime, stallFlagId(order.id), {
        type: "invoice_stalled",
        content: `The invoice of order ${order.label} is paid, and the shop still has it as unpaid. The gateway keeps trying; the log says what fails.`,
        checkout_id: order.checkoutId,
        order_id: order.id,
      });
    throw error;
  }
}

/** Those of which nothing is due any more. */
export const closedInvoices = backlog<{ orderId: string; closedAt: number }>(
  "closed-invoice",
  SHOP_RETRY_MS,
  async (runtime, { orderId, closedAt }) => {
    const order = await runtime.store.get("orders", orderId);
    if (order) await tellShop(runtime, order, closedAt);
    await resolveFlag(runtime, stallFlagId(orderId));
    return true;
  },
);

/** It compares with the note and not with the revision before, which may hold a refund that was not announced yet. */
export async function followOrder({ order }: { order: OrderRecord }, runtime: Runtime): Promise<Write[]> {
  const invoice = invoiceOf(order);
  if (!invoice) return [];
  const wasDue = ((await openInvoice(runtime, order.id))?.due ?? 0) > 0;
  const writes = await noteBalance(runtime, order, invoice);
  if (wasDue && balanceOf(order, invoice).due === 0)
    writes.push(await closedInvoices.prepare(runtime, order.id, { orderId: order.id, closedAt: runtime.now() }));
  return writes;
}

async function flagOverdue(runtime: Runtime): Promise<void> {
  const { business, store, now } = runtime;
  for (const { orderId, dueAt, currency, due, flagged } of await openInvoices(runtime)) {
    const order = due > 0 && !flagged && now() > dueAt && (await store.get("orders", orderId));
    if (!order) continue;
    await raiseFlag(runtime, overdueFlagId(orderId), {
      type: "invoice_overdue",
      content: `${formatAmount(due, currency)} of order ${order.label} was due by ${dayAt(business, dueAt)}. Record the payment if it has come, or remind the buyer.`,
      checkout_id: order.checkoutId,
      order_id: orderId,
    });
    // A dismissed flag is forgotten after a month, and would be raised again.
    await noteFlagged(runtime, orderId);
  }
}

export const overdueInvoices: Job = { everyMs: 300_000, run: flagOverdue };
