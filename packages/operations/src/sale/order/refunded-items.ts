// Which items a refund is for, and what they cost.
import { type Adjustment, type LineQuantity, sum } from "@tillgate/protocol";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Quote, QuotedLine } from "../../ports/sale.ts";
import { discountOn } from "../lines.ts";
import { taxIn } from "../totals.ts";
import { amountOf, fulfilledOf, isRefundedInFull, leftOf, refundedQuantity } from "./progress.ts";

const netOf = (quote: Quote, line: QuotedLine): number => line.subtotal - discountOn(line.id, quote);

/** After discounts and with tax. Where the shop tells only the sum of the tax, the line bears its part of that. */
export function paidFor(quote: Quote, line: QuotedLine): number {
  const net = netOf(quote, line);
  if (line.taxShares) return net + sum(line.taxShares.filter((_, index) => !quote.taxes[index]?.included));
  const tax = taxIn(quote, "on top") ?? 0;
  return net + Math.round((tax * net) / (quote.total - tax || 1));
}

/** Of `quantity` more of a line. The parts are rounded so that they add up to its `whole`. */
export function priceOfPart(order: OrderRecord, line: QuotedLine, quantity: number, whole = paidFor): number {
  const before = refundedQuantity(order.adjustments, line.id);
  const upTo = (count: number): number => Math.round(whole(order.quote, line) * (count / line.quantity));
  return upTo(before + quantity) - upTo(before);
}

export const unrefundedOf = ({ adjustments }: OrderRecord, line: QuotedLine): number =>
  line.quantity - refundedQuantity(adjustments, line.id);

const bareRefundsOf = ({ adjustments }: OrderRecord): Adjustment[] =>
  adjustments.filter(({ type, status, line_items }) => type === "refund" && status !== "failed" && !line_items);

/**
 * Processors and outside shops report only an amount. Once part of an order has gone out, refunds that come to just the
 * price of the remaining goods, with or without tax, are taken to be for those. It is a guess, so it stops no shipment.
 */
export function refundsOfTheRest(order: OrderRecord): Adjustment[] {
  const bare = bareRefundsOf(order);
  if (bare.length === 0) return [];
  const { lines } = order.quote;
  const rest = lines.filter((line) => line.requiresShipping && leftOf(order, line) > 0);
  if (rest.length === 0 || lines.every((line) => fulfilledOf(order, line) === 0)) return [];
  const prices = [netOf, paidFor].map((whole) =>
    sum(rest.map((line) => priceOfPart(order, line, leftOf(order, line), whole))),
  );
  // Each line's tax may have been rounded the other way.
  const fits = (refunds: Adjustment[]): boolean =>
    prices.some((price) => Math.abs(sum(refunds.map(amountOf)) - price) <= rest.length);
  return [...bare.map((refund) => [refund]), bare].find(fits) ?? [];
}

/** The items of the refunds that name none, by id, as far as their amounts tell. */
export function impliedItems(order: OrderRecord): Map<string, LineQuantity[]> {
  const isWhole = isRefundedInFull(order);
  const refunds = isWhole ? bareRefundsOf(order).slice(-1) : refundsOfTheRest(order);
  const items = order.quote.lines.flatMap((line) => {
    const quantity = isWhole ? unrefundedOf(order, line) : line.requiresShipping ? leftOf(order, line) : 0;
    return quantity > 0 ? { id: line.id, quantity: -quantity } : [];
  });
  return new Map(refunds.map(({ id }) => [id, items]));
}
