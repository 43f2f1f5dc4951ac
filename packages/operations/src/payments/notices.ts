// Acts on what a processor reports of its own accord. A report may come twice, late or out of order.
import { type Adjustment, Fault, formatAmount } from "@tillgate/protocol";
import { raiseFlag } from "../kernel/attention.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { HttpRequest } from "../ports/http.ts";
import type { PaymentNotice, PaymentProcessor } from "../ports/payments.ts";
import type { OrderAdjustment, OrderRecord } from "../ports/records/order.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import { announce } from "../sale/order/announce.ts";
import { amountOf } from "../sale/order/progress.ts";
import { checkoutIdOf } from "./keys.ts";
import { processorFor } from "./processors.ts";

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
  { key, refundKey: id, amount }: Notice<"refunded">,
): Promise<void> {
  if (order.adjustments.some((adjustment) => adjustment.id === id)) return;
  const occurred_at = new Date(runtime.now()).toISOString();
  const refund: OrderAdjustment = {
    id,
    type: "refund",
    occurred_at,
    status: "completed",
    totals: [{ type: "total", amount: -amount }],
    paymentKey: key,
  };
  await runtime.store.commit(await announce(runtime, revise(order, { adjustments: [...order.adjustments, refund] })));
}

/** The buyer has not got their money. Marking that lets the merchant refund again. */
async function refundFailed(
  runtime: Runtime,
  order: OrderRecord,
  { key, refundKey, reason }: Notice<"refund_failed">,
): Promise<void> {
  const failed = order.adjustments.find(({ id, status }) => id === refundKey && status !== "failed");
  const amount = failed ? amountOf(failed) : 0;
  if (!failed || amount === 0) return;
  // Its own settlement has yet to record a result, and would overwrite ours. The processor reports again.
  if (failed.status === "pending")
    throw new Fault("unavailable", "That refund is still being made.", { retryAfter: 30 });
  await raiseFlag(runtime, `${refundKey}_failed`, {
    type: "refund_failed",
    content: `A refund of ${formatAmount(amount, order.quote.currency)} on order ${order.label} failed: ${reason}`,
    checkout_id: order.checkoutId,
    order_id: order.id,
    payment_key: key,
  });
  // A canceled order stays canceled, because its goods are back in stock.
  const result: Partial<Adjustment> = failed.type === "cancellation" ? { totals: undefined } : { status: "failed" };
  const adjustments = order.adjustments.map((adjustment) =>
    adjustment === failed ? { ...failed, ...result } : adjustment,
  );
  await runtime.store.commit(await announce(runtime, revise(order, { adjustments })));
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
  const place = order.payments.findIndex(({ key }) => key === notice.key);
  return raiseFlag(runtime, `${order.id}_disputed${place > 0 ? `_${place + 1}` : ""}`, {
    type: "payment_disputed",
    content: `The payment of order ${order.label} is disputed (${notice.reason}). Answer it at the processor.`,
    checkout_id: order.checkoutId,
    order_id: order.id,
    payment_key: notice.key,
  });
}

/** Resolves only once everything is on disk: a processor sends again what has not been acknowledged. */
export async function receiveNotices(runtime: Runtime, handlerId: string, request: HttpRequest): Promise<void> {
  const processor = processorFor(runtime, handlerId);
  if (!processor?.receive) throw new Fault("route_not_found", "No payment handler takes webhooks here.");
  for (const notice of await processor.receive(request)) await retryingConflicts(() => act(runtime, processor, notice));
}
