// A dispute, as an adjustment of its order: pending while it is open, completed if it is lost, and failed if it is won.
import { formatAmount } from "@tillgate/protocol";
import { clearFlag, raiseFlag } from "../kernel/attention.ts";
import { revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { DisputeNotice } from "../ports/payments.ts";
import type { OrderAdjustment, OrderRecord } from "../ports/records/order.ts";
import { announce } from "../sale/order/announce.ts";
import { disputeAdvice } from "../sale/order/notices/merchant.ts";
import { amountOf, isDispute } from "../sale/order/progress.ts";
import { paymentOf } from "./pay-back.ts";

export const DISPUTE_STATUSES = { open: "pending", lost: "completed", won: "failed" } as const;

/** Reports come in any order. Of two from the same moment, the one with an outcome is the later. */
function isOutdated({ outcome, reportedAt = 0 }: DisputeNotice, known: OrderAdjustment): boolean {
  return outcome ? reportedAt < (known.reportedAt ?? 0) : reportedAt <= (known.reportedAt ?? 0);
}

/** One that is appealed is flagged anew, since a flag that has been cleared is never raised again. */
function flagIdOf({ id, status, reopened = 0 }: OrderAdjustment): string {
  return `${id}_${status}${reopened > 0 ? `_${reopened}` : ""}`;
}

/** Replaces the flags of the disputes that have another status in this revision of the order than in the one `before`. */
export async function flagDisputes(runtime: Runtime, before: OrderRecord, order: OrderRecord): Promise<void> {
  for (const dispute of order.adjustments.filter(isDispute)) {
    const earlier = before.adjustments.find(({ id }) => id === dispute.id);
    if (earlier?.status === dispute.status) continue;
    if (earlier) await clearFlag(runtime, flagIdOf(earlier));
    if (dispute.status === DISPUTE_STATUSES.won) continue;
    const subject = `${formatAmount(amountOf(dispute), order.quote.currency)} of order ${order.label}`;
    await raiseFlag(runtime, flagIdOf(dispute), {
      type: "payment_disputed",
      content:
        dispute.status === DISPUTE_STATUSES.lost
          ? `The dispute over ${subject} is lost, and the buyer has the money back.`
          : `${subject} is disputed. ${dispute.description}. ${disputeAdvice(runtime, order)}`,
      checkout_id: order.checkoutId,
      order_id: order.id,
      payment_key: paymentOf(order, dispute)?.key,
    });
  }
}

export async function recordDispute(
  runtime: Runtime,
  order: OrderRecord,
  notice: DisputeNotice & { key: string },
): Promise<void> {
  const { key, reason, outcome, reportedAt } = notice;
  const place = order.payments.findIndex((payment) => payment.key === key);
  const id = notice.disputeId ?? `${order.id}_dispute${place + 1}`;
  const known = order.adjustments.find((adjustment) => adjustment.id === id);
  if (known && isOutdated(notice, known)) return;

  const isReopened = known && known.status !== DISPUTE_STATUSES.open && !outcome;
  const dispute: OrderAdjustment = {
    id,
    type: "dispute",
    occurred_at: new Date(runtime.now()).toISOString(),
    ...known,
    status: DISPUTE_STATUSES[outcome ?? "open"],
    totals: [{ type: "total", amount: -(notice.amount ?? order.payments[place]?.amount ?? 0) }],
    description: `Reason given to the bank: ${reason.replaceAll("_", " ")}`,
    paymentKey: key,
    atProcessor: "reported",
    reportedAt,
    lostAt: outcome === "lost" ? (known?.lostAt ?? runtime.now()) : undefined,
    ...(isReopened && { reopened: (known.reopened ?? 0) + 1, released: undefined }),
  };
  const adjustments = known
    ? order.adjustments.map((each) => (each === known ? dispute : each))
    : [...order.adjustments, dispute];
  const disputed = revise(order, { adjustments });
  // The flags come first: a report that fails halfway is sent again, and would then count as outdated.
  await flagDisputes(runtime, order, disputed);
  await runtime.store.commit(
    dispute.status === known?.status ? [{ kind: "orders", record: disputed }] : await announce(runtime, disputed),
  );
}
