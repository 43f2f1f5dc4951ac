// What the merchant can do to an order, each as the events or the adjustment that it adds. No I/O.
import type { OrderAction, Role } from "@tillgate/admin-api";
import {
  type Adjustment,
  formatAmount,
  formatQuantity,
  type LineQuantity,
  sum,
  Text,
  validate,
} from "@tillgate/protocol";
import { z } from "zod";
import { newId } from "../../kernel/ids.ts";
import { DISPUTE_STATUSES } from "../../payments/disputes.ts";
import { payBack } from "../../payments/pay-back.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import {
  amountOf,
  COLLECTED,
  hasGoneOut,
  isRefundedInFull,
  leftToRefund,
  openDisputesOf,
  outstanding,
} from "../../sale/order/progress.ts";
import { priceOfPart, refundsOfTheRest, unrefundedOf } from "../../sale/order/refunded-items.ts";
import { type Change, refuse, requireLive } from "./change.ts";
import { collect, ready } from "./pickup.ts";
import { Selection } from "./selection.ts";
import { DeliverRequest, deliver, ShipRequest, ship } from "./shipping.ts";

/** It stays pending until the processor has given the money back. */
function pendingAdjustment(
  order: OrderRecord,
  amount: number,
  adjustment: Omit<Adjustment, "id" | "status">,
): Partial<OrderRecord> {
  return { adjustments: [...order.adjustments, ...payBack(order, amount, { id: newId("adj"), ...adjustment })] };
}

const RefundRequest = z
  .strictObject({
    amount: z.int().min(1).optional(),
    all: z.literal(true).optional(),
    line_items: Selection.shape.line_items,
    reason: Text.optional(),
  })
  .refine(
    ({ amount, all, line_items }) => ((amount ?? line_items) === undefined) !== (all === undefined),
    "needs either amount or all: true, or line_items with or without an amount",
  );

/** Each with what was paid for it. */
function refundedLines(
  order: OrderRecord,
  asked: NonNullable<Selection["line_items"]>,
): (LineQuantity & { price: number })[] {
  requireLive(order);
  const open = new Map(order.quote.lines.map((line) => [line.id, line]));
  return asked.map(({ id, quantity: given }) => {
    const line = open.get(id);
    const most = line ? unrefundedOf(order, line) : 0;
    const quantity = given ?? most;
    if (!line || most === 0 || quantity > most)
      throw refuse(`Line "${id}" of order ${order.label} has ${formatQuantity(most, line?.unit)} left to refund.`);
    open.delete(id);
    return { id, quantity, price: priceOfPart(order, line, quantity) };
  });
}

/** The buyer's page already names these goods as refunded, so their price is not paid again unasked. */
function requireNotPaidBack(order: OrderRecord, lines: readonly LineQuantity[]): void {
  const earlier = sum(refundsOfTheRest(order).map(amountOf));
  const rest = [...outstanding(order, "shipping"), ...outstanding(order, "pickup")];
  if (earlier === 0 || !lines.some(({ id }) => rest.some((line) => line.id === id))) return;
  throw refuse(
    `Order ${order.label} has had ${formatAmount(earlier, order.quote.currency)} refunded, which is the price of its unsent goods. To pay for them again, give an amount.`,
  );
}

const refund: Change = (order, request, { occurred_at }) => {
  const left = leftToRefund(order);
  const { amount: given, line_items: asked, reason } = validate(RefundRequest, request);
  const lines = asked && refundedLines(order, asked);
  const amount = given ?? Math.min(left, lines ? sum(lines.map(({ price }) => price)) : left);
  // Only an order that cost nothing has lines to refund without money.
  if ((lines ? isRefundedInFull(order) : left === 0) || amount > left) {
    throw refuse(`Order ${order.label} has ${formatAmount(left, order.quote.currency)} left to refund.`);
  }
  if (lines && given === undefined) requireNotPaidBack(order, lines);
  const line_items = lines?.map(({ id, quantity }) => ({ id, quantity: -quantity }));
  return pendingAdjustment(order, amount, { type: "refund", occurred_at, line_items, description: reason });
};

const CancelRequest = z.strictObject({ reason: Text.optional() });

const cancel: Change = (order, request, { occurred_at }) => {
  const { reason } = validate(CancelRequest, request);
  requireLive(order);
  if (hasGoneOut(order)) {
    const gone = order.events.some(({ type }) => type === COLLECTED) ? "collected" : "sent";
    throw refuse(`Some of order ${order.label} has been ${gone}. Refund it instead.`);
  }
  const line_items = order.quote.lines
    .map((line) => ({ id: line.id, quantity: -unrefundedOf(order, line) }))
    .filter(({ quantity }) => quantity < 0);
  return pendingAdjustment(order, leftToRefund(order), {
    type: "cancellation",
    occurred_at,
    line_items,
    description: reason,
  });
};

const ReleaseRequest = z.strictObject({ outcome: z.enum(["won", "lost"]).optional() });

/** Ends a dispute's hold. The outcome is for a processor that does not report it. */
const release: Change = (order, request, { occurred_at }) => {
  const { outcome } = validate(ReleaseRequest, request);
  const open = openDisputesOf(order);
  if (open.length === 0) throw refuse(`Order ${order.label} has no open dispute.`);
  const adjustments = order.adjustments.map((each) => {
    if (!open.includes(each)) return each;
    const lostAt = outcome === "lost" ? Date.parse(occurred_at) : undefined;
    return outcome ? { ...each, status: DISPUTE_STATUSES[outcome], lostAt } : { ...each, released: true as const };
  });
  return { adjustments };
};

export const CHANGES = { ship, deliver, ready, collect, refund, cancel, release } satisfies Record<OrderAction, Change>;
export const CHANGE_REQUESTS = {
  ship: ShipRequest,
  deliver: DeliverRequest,
  ready: Selection,
  collect: Selection,
  refund: RefundRequest,
  cancel: CancelRequest,
  release: ReleaseRequest,
};
/** The least that may make each change. Whatever moves money, or risks it, is a manager's. */
export const CHANGE_ROLES: Record<OrderAction, Role> = {
  ship: "fulfil",
  deliver: "fulfil",
  ready: "fulfil",
  collect: "fulfil",
  refund: "manage",
  cancel: "manage",
  release: "manage",
};
export type { OrderAction };
