// Carries out an order's pending adjustments: the money goes back, and a canceled order returns to stock.
import type { Adjustment } from "@tillgate/protocol";
import { processorFor } from "../checkout/steps.ts";
import { Conflict, retryingConflicts, revise } from "../ports/store.ts";
import type { Runtime } from "../runtime.ts";
import { announce } from "./announce.ts";
import { amountOf } from "./progress.ts";
import type { OrderRecord } from "./record.ts";

/** An adjustment that is still pending after this long is tried again. */
export const RETRY_MS = 20_000;
const RESUMED_AT_ONCE = 20;

const isPending = ({ status }: Adjustment): boolean => status === "pending";

/** Safe to repeat: the adjustment's id is the refund's key. Throws if the outcome is unknown. */
async function carryOut(runtime: Runtime, order: OrderRecord, adjustment: Adjustment): Promise<Partial<Adjustment>> {
  const amount = amountOf(adjustment);
  if (order.payment && amount > 0) {
    const { handlerId, key, reference } = order.payment;
    const processor = processorFor(runtime, handlerId);
    if (!processor) throw new Error(`The payment handler "${handlerId}" is no longer configured.`);
    const result = await processor.refund({
      key,
      reference,
      refundKey: adjustment.id,
      amount,
      currency: order.quote.currency,
    });
    if (result.outcome === "declined") return { status: "failed", description: result.reason };
  }
  if (adjustment.type === "cancellation") await runtime.shop.cancelOrder(order.shopOrderId);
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
    await runtime.store.commit(announce(runtime, revise(order, { adjustments, dueAt })));
  });
}

/** An adjustment whose outcome stays unknown is left pending, for `resumeSettlements`. */
export async function settle(runtime: Runtime, order: OrderRecord): Promise<void> {
  for (const adjustment of order.adjustments.filter(isPending)) {
    try {
      await record(runtime, order.id, adjustment.id, await carryOut(runtime, order, adjustment));
    } catch (err) {
      runtime.log.error({ order: order.id, adjustment: adjustment.id, err }, "an adjustment could not be carried out");
    }
  }
}

export async function resumeSettlements(runtime: Runtime): Promise<void> {
  const { store, now } = runtime;
  const resume = async (order: OrderRecord): Promise<void> => {
    try {
      await store.commit([{ kind: "orders", record: revise(order, { dueAt: now() + RETRY_MS }) }]);
    } catch (error) {
      if (error instanceof Conflict) return;
      throw error;
    }
    await settle(runtime, order);
  };
  await Promise.all((await store.due("orders", now(), RESUMED_AT_ONCE)).map(resume));
}
