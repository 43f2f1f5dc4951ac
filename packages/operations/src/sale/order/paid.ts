// What the buyer paid for a line and for shipping: after discounts, and with tax.
import { allocate, sum } from "@tillgate/protocol";
import type { Quote, QuotedLine } from "../../ports/sale.ts";
import { discountOn } from "../lines.ts";
import { taxIn } from "../totals.ts";

export interface Paid {
  amount: number;
  /** What the amount holds of each of the quote's `taxes`. */
  taxShares: number[];
}

/** A discount that names no lines is on shipping or on the whole order. What shipping cannot bear, the lines share. */
function shippingLessDiscounts({ groups, discounts = [] }: Quote): number {
  const unallocated = sum(discounts.map(({ amount, allocations }) => (allocations ? 0 : amount)));
  return sum(groups.map(({ option }) => option?.price ?? 0)) - unallocated;
}

/** After discounts, and without the tax that goes on top. */
export function netOf(quote: Quote, line: QuotedLine): number {
  const { lines } = quote;
  const shared = -shippingLessDiscounts(quote);
  const ownNetOf = ({ id, subtotal }: QuotedLine): number => subtotal - discountOn(id, quote);
  const share = shared > 0 ? allocate(shared, lines.map(ownNetOf))[lines.indexOf(line)] : 0;
  return Math.max(0, ownNetOf(line) - (share ?? 0));
}

/** Where the shop tells only the sums of its taxes, each price bears its part of those. */
function withTax(quote: Quote, net: number, told: number[] | undefined): Paid {
  const taxable = quote.total - (taxIn(quote, "on top") ?? 0) || 1;
  const taxShares = quote.taxes.map(({ amount }, index) =>
    told ? (told[index] ?? 0) : Math.round((amount * net) / taxable),
  );
  return { amount: net + sum(taxShares.filter((_, index) => !quote.taxes[index]?.included)), taxShares };
}

export const paidForLine = (quote: Quote, line: QuotedLine): Paid => withTax(quote, netOf(quote, line), line.taxShares);

export function paidForShipping(quote: Quote): Paid {
  const { lines, groups, taxes } = quote;
  const told = lines.some(({ taxShares }) => taxShares)
    ? taxes.map((_, index) => sum(groups.map(({ taxShares }) => taxShares?.[index] ?? 0)))
    : undefined;
  return withTax(quote, Math.max(0, shippingLessDiscounts(quote)), told);
}

/** Of `quantity` more of a line, after `before` of it. The parts are rounded so that they add up to the whole. */
export function partOf(whole: number, line: QuotedLine, before: number, quantity: number): number {
  const upTo = (count: number): number => Math.round(whole * (count / line.quantity));
  return upTo(before + quantity) - upTo(before);
}
