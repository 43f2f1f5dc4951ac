// Shares an amount that goes back to the buyer among the order's payments. No I/O.
import type { Total } from "@tillgate/protocol";
import type { OrderAdjustment, OrderRecord } from "../ports/records/order.ts";
import type { PaymentRecord } from "../ports/records/payment.ts";
import { givenBackBy } from "../sale/order/progress.ts";

const totalsFor = (amount: number): Total[] | undefined =>
  amount > 0 ? [{ type: "total", amount: -amount }] : undefined;

export function paymentOf({ payments }: OrderRecord, { paymentKey }: OrderAdjustment): PaymentRecord | undefined {
  return paymentKey === undefined ? payments[0] : payments.find(({ key }) => key === paymentKey);
}

/**
 * The pending adjustments that pay `amount` back: one for each payment that it reaches, so that each succeeds or fails
 * whole. Payments are used up in the order in which they were charged, so gift cards are made whole before any cash goes
 * back. The first adjustment is the one that is given, and any further one is a refund.
 */
export function payBack(
  order: OrderRecord,
  amount: number,
  adjustment: Omit<OrderAdjustment, "status" | "totals">,
): OrderAdjustment[] {
  const parts: { paymentKey?: string; amount: number }[] = [];
  let owed = amount;
  for (const payment of order.payments) {
    const adjustments = order.adjustments.filter((each) => paymentOf(order, each) === payment);
    const part = Math.min(owed, payment.amount - givenBackBy(adjustments));
    if (part <= 0) continue;
    parts.push({ paymentKey: payment.key, amount: part });
    owed -= part;
  }
  // A cancellation is recorded also when nothing is left to pay back.
  if (parts.length === 0) parts.push({ amount: owed });

  const { id, occurred_at, description } = adjustment;
  return parts.map(({ paymentKey, amount: part }, index) => ({
    ...(index === 0 ? adjustment : { id: `${id}_part${index + 1}`, type: "refund", occurred_at, description }),
    status: "pending",
    totals: totalsFor(part),
    paymentKey,
  }));
}
