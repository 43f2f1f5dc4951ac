// What each amount that has gone back to a buyer was for, and how much of it was tax.
import { allocate, sum } from "@tillgate/protocol";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Quote } from "../../ports/sale.ts";
import { bookedAt } from "./filing.ts";
import { type Paid, paidForLine, paidForShipping, partOf } from "./paid.ts";
import { firstIdOf, givenBackBy, refundedQuantity } from "./progress.ts";

export interface PaidBack extends Paid {
  adjustment: OrderAdjustment;
  /** The lines that it names, each with its part of the amount. Only a refund's first part has their quantities. */
  lines: { id: string; quantity: number; amount: number }[];
  /** Its part for the shipping that it names. */
  shipping: number;
}

/** What a refund names, as far as its earlier parts have not paid for that. */
interface Named {
  lines: { id: string; quantity: number }[];
  /** Of each line, and last of the shipping. */
  prices: number[];
  /** The same, as `split` gives it. */
  shares: number[];
}

function namedLines(
  quote: Quote,
  { line_items = [] }: OrderAdjustment,
  earlier: readonly OrderAdjustment[],
): (Paid & { id: string; quantity: number })[] {
  return line_items.flatMap(({ id, quantity: signed }) => {
    const line = quote.lines.find((each) => each.id === id);
    if (!line) return [];
    const [before, quantity] = [refundedQuantity(earlier, id), Math.abs(signed)];
    const part = (whole: number): number => partOf(whole, line, before, quantity);
    const { amount, taxShares } = paidForLine(quote, line);
    return { id, quantity, amount: part(amount), taxShares: taxShares.map(part) };
  });
}

/** Each tax, and last what is no tax. */
function split({ taxes }: Quote, prices: readonly Paid[]): number[] {
  const shares = taxes.map((_, index) => sum(prices.map(({ taxShares }) => taxShares[index] ?? 0)));
  return [...shares, Math.max(0, sum(prices.map(({ amount }) => amount)) - sum(shares))];
}

const less = (parts: number[], taken: number[]): number[] => parts.map((part, index) => part - (taken[index] ?? 0));

function namedBy(quote: Quote, adjustment: OrderAdjustment, earlier: readonly OrderAdjustment[]): Named {
  const lines = namedLines(quote, adjustment, earlier);
  const named = [...lines, adjustment.shipping ? paidForShipping(quote) : { amount: 0, taxShares: [] }];
  return { lines, prices: named.map(({ amount }) => amount), shares: split(quote, named) };
}

/**
 * Refunds, cancellations and lost disputes, the oldest first, as `givenBackBy` counts them. The lines and shipping that
 * one names bring their own tax. Any other amount holds each tax in proportion to what is left of the order. So no more
 * of a tax goes back than was charged, and all of it once the whole total has.
 */
export function paidBackOf({ quote, adjustments: logged }: OrderRecord): PaidBack[] {
  // A dispute that is lost late must not change the tax of a refund in a month that has been closed.
  const adjustments = logged.toSorted((a, b) => bookedAt(a) - bookedAt(b));
  let left = split(quote, [{ amount: quote.total, taxShares: quote.taxes.map(({ amount }) => amount) }]);
  const unpaid = new Map<string, Named>();
  return adjustments.flatMap((adjustment, place) => {
    const amount = givenBackBy([adjustment]);
    if (amount === 0) return [];
    const { lines, prices, shares } =
      unpaid.get(firstIdOf(adjustment)) ?? namedBy(quote, adjustment, adjustments.slice(0, place));
    const forNamed = Math.min(amount, sum(prices));
    const [amounts, taken] = [allocate(forNamed, prices), allocate(forNamed, shares)];
    unpaid.set(firstIdOf(adjustment), {
      lines: lines.map(({ id }) => ({ id, quantity: 0 })),
      prices: less(prices, amounts),
      shares: less(shares, taken),
    });
    const own = taken.map((part, index) => Math.min(part, left[index] ?? 0));
    const before = left;
    left = less(left, own);
    // A bank may take back what has been refunded already, and that holds no tax a second time.
    left = less(left, allocate(Math.min(amount - sum(own), sum(left)), left));
    return {
      adjustment,
      amount,
      taxShares: less(before, left).slice(0, -1),
      lines: lines.map(({ id, quantity }, index) => ({ id, quantity, amount: amounts[index] ?? 0 })),
      shipping: amounts.at(-1) ?? 0,
    };
  });
}
