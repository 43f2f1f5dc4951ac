// Refunds and cancellations, each as the adjustments that stay pending until the processor has given the money back.
import { formatAmount, type LineQuantity, sum, Text, validate } from "@tillgate/protocol";
import { z } from "zod";
import { newId } from "../../kernel/ids.ts";
import { payBack } from "../../payments/pay-back.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedLine } from "../../ports/sale.ts";
import {
  amountOf,
  COLLECTED,
  hasGoneOut,
  isRefundedInFull,
  leftOf,
  leftToRefund,
  outstanding,
  unrefundedReturns,
} from "../../sale/order/progress.ts";
import { priceOfPart, refundsOfTheRest, unrefundedOf, unrefundedShipping } from "../../sale/order/refunded-items.ts";
import { type Change, refuse, requireLive } from "./change.ts";
import { Restock, returnOf } from "./returns.ts";
import { Selection, takeLines } from "./selection.ts";

export const RefundRequest = z
  .strictObject({
    amount: z.int().min(1).optional(),
    all: z.literal(true).optional(),
    line_items: Selection.shape.line_items,
    shipping: z.boolean().optional().describe("Also what was paid for shipping"),
    restock: Restock,
    reason: Text.optional(),
  })
  .refine(
    ({ amount, all, line_items, shipping }) => Boolean(amount || line_items || shipping) !== Boolean(all),
    "needs either amount or all: true, or line_items or shipping with or without an amount",
  )
  .refine(({ restock, line_items }) => !restock || line_items, { path: ["restock"], error: "needs line_items" });

interface RefundedLine extends LineQuantity {
  price: number;
  /** How much of the quantity had gone out. */
  sent: number;
  /** How much of that is goods whose return is not on record. */
  unreturned: number;
}

/** A refund is first for what has come back, then for what has not been sent, and last for what is with the buyer. */
function refundedLine(order: OrderRecord, line: QuotedLine, quantity: number): RefundedLine {
  const { id } = line;
  const back = Math.min(quantity, unrefundedReturns(order.adjustments, id));
  const withBuyer = Math.max(0, quantity - back - leftOf(order, line));
  const price = priceOfPart(order, line, quantity);
  return { id, quantity, price, sent: back + withBuyer, unreturned: line.requiresShipping ? withBuyer : 0 };
}

function refundedLines(order: OrderRecord, asked: NonNullable<Selection["line_items"]>): RefundedLine[] {
  requireLive(order);
  const { lines } = order.quote;
  const left = lines.map((line) => ({ id: line.id, quantity: unrefundedOf(order, line) }));
  return takeLines(order, asked, left, "refund").flatMap(({ id, quantity }) =>
    lines.filter((line) => line.id === id).map((line) => refundedLine(order, line, quantity)),
  );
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

function priceOfShipping(order: OrderRecord): number {
  const { amount } = unrefundedShipping(order);
  if (amount === 0) throw refuse(`Order ${order.label} has no shipping left to refund.`);
  return amount;
}

function some(lines: RefundedLine[], quantityOf: (line: RefundedLine) => number): LineQuantity[] | undefined {
  const chosen = lines.map((line) => ({ id: line.id, quantity: quantityOf(line) })).filter(({ quantity }) => quantity);
  return chosen.length > 0 ? chosen : undefined;
}

export const refund: Change = (order, request, { occurred_at }) => {
  const left = leftToRefund(order);
  const { amount: given, all, line_items: asked, shipping, restock, reason } = validate(RefundRequest, request);
  const lines = asked ? refundedLines(order, asked) : [];
  const price = sum(lines.map((line) => line.price)) + (shipping ? priceOfShipping(order) : 0);
  const amount = given ?? (all ? left : Math.min(left, price));
  // Only an order that cost nothing has lines to refund without money.
  if ((asked ? isRefundedInFull(order) : left === 0) || amount > left) {
    throw refuse(`Order ${order.label} has ${formatAmount(left, order.quote.currency)} left to refund.`);
  }
  if (asked && given === undefined) requireNotPaidBack(order, lines);

  // Goods that were sent can only go back on sale because they have come back.
  const returned = restock ? some(lines, ({ unreturned }) => unreturned) : undefined;
  const refunds = payBack(order, amount, {
    id: newId("adj"),
    type: "refund",
    occurred_at,
    line_items: some(lines, ({ quantity }) => -quantity),
    description: reason,
    shipping: shipping || undefined,
    sent: some(lines, ({ sent }) => sent),
    restock: restock && lines.some(({ quantity, sent }) => quantity > sent) ? "due" : undefined,
  });
  const returns = returned ? [returnOf(returned, occurred_at, { restock })] : [];
  return { adjustments: [...order.adjustments, ...returns, ...refunds] };
};

export const CancelRequest = z.strictObject({ reason: Text.optional() });

export const cancel: Change = (order, request, { occurred_at }) => {
  const { reason: description } = validate(CancelRequest, request);
  requireLive(order);
  if (hasGoneOut(order)) {
    const gone = order.events.some(({ type }) => type === COLLECTED) ? "collected" : "sent";
    throw refuse(`Some of order ${order.label} has been ${gone}. Refund it instead.`);
  }
  const line_items = order.quote.lines
    .map((line) => ({ id: line.id, quantity: -unrefundedOf(order, line) }))
    .filter(({ quantity }) => quantity < 0);
  const cancellation = { id: newId("adj"), type: "cancellation", occurred_at, line_items, description };
  return { adjustments: [...order.adjustments, ...payBack(order, leftToRefund(order), cancellation)] };
};
