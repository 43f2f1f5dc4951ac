// All that an order's total is made of, each with its discount and its taxes.
import { allocate, sum } from "@tillgate/protocol";
import type { Quote, QuotedLine } from "../../ports/sale.ts";
import { netOf, paidForShipping } from "../../sale/order/paid.ts";

export interface Charge {
  kind: "item" | "shipping" | "fee";
  title: string;
  line?: QuotedLine;
  price: number;
  /** After discounts, and without the tax that goes on top. */
  net: number;
  /** Its share of each of the quote's `taxes`. */
  taxShares: number[];
}

export const taxOf = ({ taxes }: Quote, shares: readonly number[], kind: "on top" | "included"): number =>
  sum(shares.filter((_, index) => Boolean(taxes[index]?.included) === (kind === "included")));

export const tellsShares = ({ lines, groups, fees }: Quote): boolean =>
  [...lines, ...groups, ...fees].some(({ taxShares }) => taxShares);

function shippingOf(quote: Quote): Charge[] {
  const options = quote.groups.flatMap(({ option }) => option ?? []);
  if (options.length === 0) return [];
  const { amount, taxShares } = paidForShipping(quote);
  const title = [...new Set(options.map((option) => option.title))].join(", ");
  const price = sum(options.map((option) => option.price));
  return [{ kind: "shipping", title, price, net: amount - taxOf(quote, taxShares, "on top"), taxShares }];
}

/** Where the shop tells only the sums of its taxes, those are shared out by price, so that the charges still add up. */
export function chargesOf(quote: Quote): Charge[] {
  const charges = [
    ...quote.lines.map((line): Charge => {
      const { title, subtotal, taxShares = [] } = line;
      return { kind: "item", title, line, price: subtotal, net: netOf(quote, line), taxShares };
    }),
    ...shippingOf(quote),
    ...quote.fees.map(
      ({ title, amount, taxShares = [] }): Charge => ({ kind: "fee", title, price: amount, net: amount, taxShares }),
    ),
  ];
  if (tellsShares(quote)) return charges;
  const nets = charges.map(({ net }) => net);
  const byTax = quote.taxes.map(({ amount }) => allocate(amount, nets));
  return charges.map((charge, place) => ({ ...charge, taxShares: byTax.map((shares) => shares[place] ?? 0) }));
}
