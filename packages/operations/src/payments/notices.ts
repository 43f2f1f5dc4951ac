// Acts on what a processor reports of its own accord. A report may come twice, late or out of order.
import { Fault } from "@tillgate/protocol";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { HttpRequest } from "../ports/http.ts";
import type { PaymentNotice, PaymentProcessor } from "../ports/payments.ts";
import type { OrderAdjustment, OrderRecord } from "../ports/records/order.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import { announce } from "../sale/order/announce.ts";
import { amountOf } from "../sale/order/progress.ts";
import { awaitsRestock } from "../sale/order/restock.ts";
import { recordDispute } from "./disputes.ts";
import { checkoutIdOf } from "./keys.ts";
import { processorFor } from "./processors.ts";
import { COMPLETED, failedLate, recordResult, settleStock } from "./refunds.ts";

type Notice<Type> = Extract<PaymentNotice, { type: Type }>;

const hasPayment = (sale: { payments: PaymentRecord[] } | undefined, key: string): boolean =>
  sale?.payments.some((payment) => payment.key === key) ?? false;

/** An authorization that is neither an attempt's nor an order's holds the buyer's money for nothing. */
async function authorized(runtime: Runtime, processor: PaymentProcessor, notice: Notice<"authorized">): Promise<void> {
  const { store, now } = runtime;
  const checkout = await store.get("checkouts", checkoutIdOf(notice.key));
  // Not ours: another shop may use the same account at the processor.
  if (!checkout) return;
  if (checkout.completion && hasPayment(checkout.completion, notice.key)) {
    const { stalls, paused } = checkout.completion;
    const isWaiting = (stalls > 0 || paused) && (checkout.dueAt ?? 0) > now();
    if (isWaiting) await store.commit([{ kind: "checkouts", record: revise(checkout, { dueAt: now() }) }]);
    return;
  }
  const order = checkout.order && (await store.get("orders", checkout.order.id));
  if (!hasPayment(order, notice.key)) await processor.void(notice);
}

async function orderPaidBy({ store }: Runtime, key: string): Promise<OrderRecord | undefined> {
  const checkoutId = checkoutIdOf(key);
  const checkout = await store.get("checkouts", checkoutId);
  // A dispute can come long after the checkout has been purged.
  const orders = checkout
    ? [checkout.order && (await store.get("orders", checkout.order.id))]
    : await store.mentioning("orders", key);
  return orders.find((order) => hasPayment(order, key));
}

/** A refund that was made at the processor reaches the platform like any other. */
async function refunded(
  runtime: Runtime,
  order: OrderRecord,
  { key, refundKey: id, amount, pending }: Notice<"refunded">,
): Promise<void> {
  const known = order.adjustments.find((adjustment) => adjustment.id === id);
  if (known) {
    // A cancellation that is still being settled has stock to return as well.
    const isAllThatIsLeft = known.status === "pending" && (known.atProcessor || known.type !== "cancellation");
    return isAllThatIsLeft && !pending ? recordResult(runtime, order, known, COMPLETED) : undefined;
  }
  const refund: OrderAdjustment = {
    id,
    type: "refund",
    occurred_at: new Date(runtime.now()).toISOString(),
    status: pending ? "pending" : "completed",
    totals: [{ type: "total", amount: -amount }],
    paymentKey: key,
    atProcessor: pending ? "reported" : undefined,
  };
  await runtime.store.commit(await announce(runtime, revise(order, { adjustments: [...order.adjustments, refund] })));
}

async function refundFailed(
  runtime: Runtime,
  order: OrderRecord,
  { refundKey, reason }: Notice<"refund_failed">,
): Promise<void> {
  const failed = order.adjustments.find(({ id, status }) => id === refundKey && status !== "failed");
  if (!failed || amountOf(failed) === 0) return;
  // Its own settlement has yet to record a result, and would overwrite ours. The processor reports again.
  if ((failed.status === "pending" && !failed.atProcessor) || awaitsRestock(failed))
    throw new Fault("unavailable", "That refund is still being made.", { retryAfter: 30 });
  await recordResult(runtime, order, failed, await failedLate(runtime, order, failed, reason));
  await settleStock(runtime, order);
}

async function act(runtime: Runtime, processor: PaymentProcessor, notice: PaymentNotice): Promise<void> {
  if (notice.type === "authorized") return authorized(runtime, processor, notice);
  const order = await orderPaidBy(runtime, notice.key);
  if (!order) {
    const checkout = await runtime.store.get("checkouts", checkoutIdOf(notice.key));
    if (!hasPayment(checkout?.completion, notice.key)) return;
    throw new Fault("unavailable", "That payment's order is still being placed.", { retryAfter: 30 });
  }
  if (notice.type === "refunded") return refunded(runtime, order, notice);
  if (notice.type === "refund_failed") return refundFailed(runtime, order, notice);
  return recordDispute(runtime, order, notice);
}

/** Resolves only once everything is on disk: a processor sends again what has not been acknowledged. */
export async function receiveNotices(runtime: Runtime, handlerId: string, request: HttpRequest): Promise<void> {
  const processor = processorFor(runtime, handlerId);
  if (!processor?.receive) throw new Fault("route_not_found", "No payment handler takes webhooks here.");
  for (const notice of await processor.receive(request)) await retryingConflicts(() => act(runtime, processor, notice));
}
