// Carries out an order's pending adjustments: the money goes back, and goods return to stock.
import type { Flag } from "@tillgate/admin-api";
import { formatAmount } from "@tillgate/protocol";
import { clearFlag, raiseFlag } from "../kernel/attention.ts";
import type { Pool } from "../kernel/background.ts";
import type { Job } from "../kernel/module.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../ports/records/order.ts";
import { announce } from "../sale/order/announce.ts";
import { isInvoice, needsRepayment } from "../sale/order/invoice.ts";
import { amountOf, isFromShop } from "../sale/order/progress.ts";
import { awaitsRestock, restockOf } from "../sale/order/restock.ts";
import { paymentOf } from "./pay-back.ts";
import { askProcessor } from "./processors.ts";

/** An adjustment that is still pending after this long is tried again. */
const RETRY_MS = 20_000;
/** For a refund that the processor has accepted. Its webhook usually tells sooner. */
const ASK_AGAIN_MS = 3_600_000;

const STALLS = {
  unanswered: { afterMs: 60_000, advice: "is stuck. The gateway keeps trying; the log says what fails." },
  accepted: {
    afterMs: 3 * 86_400_000,
    advice: "has been pending at the processor for days. Its balance may be too low.",
  },
};

type Result = Partial<OrderAdjustment>;

export const COMPLETED: Result = { status: "completed", atProcessor: undefined, awaitsRepayment: undefined };

const isOursToSettle = ({ status, atProcessor, awaitsRepayment }: OrderAdjustment): boolean =>
  status === "pending" && atProcessor !== "reported" && !awaitsRepayment;

export const repaymentFlagId = ({ id }: OrderAdjustment): string => `${id}_repayment`;

const stallFlagId = ({ id, atProcessor }: OrderAdjustment): string => (atProcessor ? `${id}_pending` : id);

const aboutOf = (
  order: OrderRecord,
  adjustment: OrderAdjustment,
): Pick<Flag, "checkout_id" | "order_id" | "payment_key"> => ({
  checkout_id: order.checkoutId,
  order_id: order.id,
  payment_key: paymentOf(order, adjustment)?.key,
});

function flagFailure(runtime: Runtime, order: OrderRecord, adjustment: OrderAdjustment, reason: string): Promise<void> {
  const amount = formatAmount(amountOf(adjustment), order.quote.currency);
  const purpose = adjustment.type === "cancellation" ? "to cancel" : "on";
  const content = `A refund of ${amount} ${purpose} order ${order.label} failed: ${reason}`;
  return raiseFlag(runtime, `${adjustment.id}_failed`, {
    type: "refund_failed",
    content,
    ...aboutOf(order, adjustment),
  });
}

/** For a refund that somebody believes to be on its way. Marking it lets the merchant refund again. */
export async function failedLate(
  runtime: Runtime,
  order: OrderRecord,
  adjustment: OrderAdjustment,
  reason: string,
): Promise<Result> {
  await flagFailure(runtime, order, adjustment, reason);
  // A canceled order stays canceled, because its goods are back in stock.
  return adjustment.type === "cancellation"
    ? { ...COMPLETED, totals: undefined }
    : { status: "failed", atProcessor: undefined };
}

/** The gateway never had the money of an invoice, so only the merchant can send it back. */
async function leftToMerchant(runtime: Runtime, order: OrderRecord, adjustment: OrderAdjustment): Promise<Result> {
  await raiseFlag(runtime, repaymentFlagId(adjustment), {
    type: "repayment_due",
    content: `Order ${order.label} was paid on invoice, so its ${adjustment.type} has moved no money. Send the buyer what its invoice shows as yours to repay, and then record that.`,
    checkout_id: order.checkoutId,
    order_id: order.id,
  });
  return { status: "pending", awaitsRepayment: true };
}

/** Safe to repeat: the adjustment's id is the refund's key. Throws if the outcome is unknown. */
async function carryOut(runtime: Runtime, order: OrderRecord, adjustment: OrderAdjustment): Promise<Result> {
  const { id: refundKey, type, atProcessor } = adjustment;
  const amount = amountOf(adjustment);
  const payment = paymentOf(order, adjustment);
  let result = COMPLETED;
  // Of an invoice, what has not been paid yet is simply no longer owed.
  if (payment && isInvoice(payment) && amount > 0 && needsRepayment(order, payment, adjustment))
    result = await leftToMerchant(runtime, order, adjustment);
  if (payment?.reference !== undefined && amount > 0) {
    const refund = { key: payment.key, reference: payment.reference, refundKey, amount, currency: payment.currency };
    const answer = await askProcessor(runtime, payment, (processor) => processor.refund(refund));
    if (answer.outcome === "declined") {
      const failed: Result = { status: "failed", description: answer.reason };
      if (atProcessor || isFromShop(adjustment)) {
        const late = await failedLate(runtime, order, adjustment, answer.reason);
        return type === "cancellation" ? late : { ...late, ...failed };
      }
      await flagFailure(runtime, order, adjustment, answer.reason);
      return failed;
    }
    if (answer.warning) {
      const content = `A refund of ${formatAmount(amount, payment.currency)} on order ${order.label} needs you. ${answer.warning}`;
      await raiseFlag(runtime, `${refundKey}_unusable`, {
        type: "refund_unusable",
        content,
        ...aboutOf(order, adjustment),
      });
    }
    if (answer.pending) result = { status: "pending", atProcessor: "accepted" };
  }
  if (type === "cancellation" && !atProcessor && !isFromShop(adjustment))
    await runtime.shop.cancelOrder(order.shopOrderId);
  return result;
}

/** When `refundRecovery` should next look at an order with these adjustments. */
export function nextSettlement(adjustments: readonly OrderAdjustment[], now: number): number | undefined {
  const unsettled = adjustments.filter(isOursToSettle);
  if (adjustments.some(awaitsRestock) || unsettled.some(({ atProcessor }) => !atProcessor)) return now + RETRY_MS;
  return unsettled.length > 0 ? now + ASK_AGAIN_MS : undefined;
}

/** Commits a result on top of this revision of the order, and tells the platform if it is news. */
export async function recordResult(
  runtime: Runtime,
  order: OrderRecord,
  adjustment: OrderAdjustment,
  result: Result,
): Promise<void> {
  const adjustments = order.adjustments.map((each) => (each === adjustment ? { ...each, ...result } : each));
  const record = revise(order, { adjustments, dueAt: nextSettlement(adjustments, runtime.now()) });
  const isNews = result.status === "pending" ? !adjustment.atProcessor : result.status !== undefined;
  await runtime.store.commit(isNews ? await announce(runtime, record) : [{ kind: "orders", record }]);
  if (isNews) await clearFlag(runtime, stallFlagId(adjustment));
}

async function settleOne(runtime: Runtime, order: OrderRecord, adjustment: OrderAdjustment): Promise<void> {
  const { id, type, occurred_at, atProcessor } = adjustment;
  const { afterMs, advice } = STALLS[atProcessor ? "accepted" : "unanswered"];
  if (runtime.now() - Date.parse(occurred_at) > afterMs) {
    const content = `A ${type} of order ${order.label} ${advice}`;
    await raiseFlag(runtime, stallFlagId(adjustment), {
      type: "adjustment_stalled",
      content,
      ...aboutOf(order, adjustment),
    });
  }
  const result = await carryOut(runtime, order, adjustment);
  await retryingConflicts(async () => {
    const latest = await runtime.store.get("orders", order.id);
    const pending = latest?.adjustments.find(
      (each) => each.id === id && each.status === "pending" && !each.awaitsRepayment,
    );
    if (latest && pending) await recordResult(runtime, latest, pending, result);
  });
}

/** Safe to repeat: the adjustment's id is the shop's key. */
async function restock(runtime: Runtime, orderId: string): Promise<void> {
  for (;;) {
    const order = await runtime.store.get("orders", orderId);
    const adjustment = order?.adjustments.find(awaitsRestock);
    if (!order || !adjustment) return;
    const isUndoing = adjustment.status === "failed";
    await runtime.shop.stockroom?.restock(adjustment.id + (isUndoing ? "_undone" : ""), restockOf(order, adjustment));
    await recordResult(runtime, order, adjustment, { restock: isUndoing ? undefined : "done" });
  }
}

/** What stays undone is left for `refundRecovery`. */
export async function settleStock(runtime: Runtime, order: OrderRecord): Promise<void> {
  if (!order.adjustments.some((adjustment) => adjustment.restock)) return;
  await retryingConflicts(() => restock(runtime, order.id)).catch((err: unknown) =>
    runtime.log.error({ order: order.id, err }, "an order's restock could not be carried out"),
  );
}

/** What stays unknown or undone is left for `refundRecovery`. */
export async function settle(runtime: Runtime, order: OrderRecord): Promise<void> {
  for (const adjustment of order.adjustments.filter(isOursToSettle)) {
    await settleOne(runtime, order, adjustment).catch((err: unknown) =>
      runtime.log.error({ order: order.id, adjustment: adjustment.id, err }, "an adjustment could not be carried out"),
    );
  }
  await settleStock(runtime, order);
}

async function resumeSettlements(runtime: Runtime, pool: Pool): Promise<void> {
  const { store, now } = runtime;
  const leases = (await store.due("orders", now(), pool.room)).map(async (order) => {
    await store.commit([{ kind: "orders", record: revise(order, { dueAt: now() + RETRY_MS }) }]);
    return order;
  });
  for (const lease of leases) pool.add(lease.then((order) => settle(runtime, order)));
  await Promise.allSettled(leases);
}

export const refundRecovery: Job = { everyMs: 1000, run: resumeSettlements };
