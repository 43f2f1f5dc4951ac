// Carries out an order's pending adjustments: the money goes back, and a canceled order returns to stock.
import { type Adjustment, formatAmount } from "@tillgate/protocol";
import { clearFlag, raiseFlag } from "../kernel/attention.ts";
import type { Pool } from "../kernel/background.ts";
import type { Job } from "../kernel/module.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../ports/records/order.ts";
import { announce } from "../sale/order/announce.ts";
import { amountOf, isFromShop } from "../sale/order/progress.ts";
import { paymentOf } from "./pay-back.ts";
import { requireProcessor } from "./processors.ts";

/** An adjustment that is still pending after this long is tried again. */
export const RETRY_MS = 20_000;
const FLAGGED_AFTER_MS = 60_000;

const isPending = ({ status }: Adjustment): boolean => status === "pending";

/** Safe to repeat: the adjustment's id is the refund's key. Throws if the outcome is unknown. */
async function carryOut(
  runtime: Runtime,
  order: OrderRecord,
  adjustment: OrderAdjustment,
): Promise<Partial<Adjustment>> {
  const amount = amountOf(adjustment);
  const payment = paymentOf(order, adjustment);
  // One that has not been collected has no reference, and so nothing to give back.
  if (payment?.reference !== undefined && amount > 0) {
    const { handlerId, key, reference, currency } = payment;
    const result = await requireProcessor(runtime, handlerId).refund({
      key,
      reference,
      refundKey: adjustment.id,
      amount,
      currency,
    });
    if (result.outcome === "declined" && isFromShop(adjustment)) {
      // The staff who recorded it in the shop believe that it has been paid.
      const content = `A refund of ${formatAmount(amount, currency)} on order ${order.label} failed: ${result.reason}`;
      const about = { checkout_id: order.checkoutId, order_id: order.id, payment_key: key };
      await raiseFlag(runtime, `${adjustment.id}_failed`, { type: "refund_failed", content, ...about });
      if (adjustment.type === "cancellation") return { status: "completed", totals: undefined };
    }
    if (result.outcome === "declined") return { status: "failed", description: result.reason };
  }
  if (adjustment.type === "cancellation" && !isFromShop(adjustment)) await runtime.shop.cancelOrder(order.shopOrderId);
  return { status: "completed" };
}

function record(runtime: Runtime, orderId: string, adjustmentId: string, result: Partial<Adjustment>): Promise<void> {
  return retryingConflicts(async () => {
    const order = await runtime.store.get("orders", orderId);
    if (!order?.adjustments.some((adjustment) => adjustment.id === adjustmentId && isPending(adjustment))) return;
    const adjustments = order.adjustments.map((adjustment) =>
      adjustment.id === adjustmentId ? { ...adjustment, ...result } : adjustment,
    );
    const dueAt = adjustments.some(isPending) ? order.dueAt : undefined;
    await runtime.store.commit(await announce(runtime, revise(order, { adjustments, dueAt })));
  });
}

/** An adjustment whose outcome stays unknown is left pending, for `refundRecovery`. */
export async function settle(runtime: Runtime, order: OrderRecord): Promise<void> {
  for (const adjustment of order.adjustments.filter(isPending)) {
    const isOverdue = runtime.now() - Date.parse(adjustment.occurred_at) > FLAGGED_AFTER_MS;
    try {
      if (isOverdue) {
        const content = `A ${adjustment.type} of order ${order.label} is stuck. The gateway keeps trying; the log says what fails.`;
        const about = {
          checkout_id: order.checkoutId,
          order_id: order.id,
          payment_key: paymentOf(order, adjustment)?.key,
        };
        await raiseFlag(runtime, adjustment.id, { type: "adjustment_stalled", content, ...about });
      }
      await record(runtime, order.id, adjustment.id, await carryOut(runtime, order, adjustment));
      if (isOverdue) await clearFlag(runtime, adjustment.id);
    } catch (err) {
      runtime.log.error({ order: order.id, adjustment: adjustment.id, err }, "an adjustment could not be carried out");
    }
  }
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
