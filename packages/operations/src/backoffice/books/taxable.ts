// The amounts that an order's taxes were charged on. Shops tell the tax, so these are worked out from its shares.
import { allocate, sum } from "@tillgate/protocol";
import type { Quote } from "../../ports/sale.ts";
import { paidBackOf } from "../../sale/order/paid-back.ts";
import { type Charge, chargesOf, taxOf, tellsShares } from "./charges.ts";
import type { Refund } from "./entries.ts";

const MILLION = 1_000_000;

const untaxedTotal = ({ total, taxes }: Quote): number => total - sum(taxes.map(({ amount }) => amount));

/** Whether it is known which charges bore tax. */
const tellsUntaxed = (quote: Quote): boolean => tellsShares(quote) || untaxedTotal(quote) === quote.total;

/** A sum of tax is enough where it is the order's one rate on the whole order, give or take each line's rounding. */
function tellsEnough(quote: Quote): boolean {
  const [only, other] = quote.taxes;
  if (tellsUntaxed(quote)) return true;
  if (other || only?.partsPerMillion === undefined) return false;
  return Math.abs((untaxedTotal(quote) * only.partsPerMillion) / MILLION - only.amount) <= quote.lines.length;
}

/** With a rate of zero for what bears no tax, unless it has one or does not tell what that is. */
export function withZeroRate(quote: Quote): Quote {
  const { taxes } = quote;
  const [first] = taxes;
  if (taxes.some(({ partsPerMillion }) => partsPerMillion === 0) || !tellsUntaxed(quote)) return quote;
  const zero = { amount: 0, included: false, partsPerMillion: 0, country: first?.country, region: first?.region };
  return { ...quote, taxes: [...taxes, zero] };
}

/**
 * Taxes are stacked on one price, as a state's and a county's are, or they share it, as two rates of VAT share shipping.
 * One of those that share it may be zero, and shows only in what the others leave unexplained.
 */
function basesOf(quote: Quote, { net, taxShares }: Charge): number[] {
  const base = net - taxOf(quote, taxShares, "included");
  const shares = quote.taxes.map((_, index) => taxShares[index] ?? 0);
  const rates = quote.taxes.map(({ partsPerMillion }) => partsPerMillion);
  const implied = shares.map(
    (share, index) => share && (rates[index] ? Math.round((share * MILLION) / rates[index]) : base),
  );
  // Rounding may have moved each share by a minor unit or two.
  const rounding = sum(shares.map((share, index) => share && (2 * MILLION) / (rates[index] || MILLION)));
  const untaxed = base - sum(implied);
  if (sum(shares) === 0 || (untaxed > rounding && rates.includes(0)))
    return implied.map((part, index) => (index === rates.indexOf(0) ? untaxed : part));
  const isShared = sum(implied) < 1.5 * base;
  return isShared ? allocate(base, implied) : shares.map((share) => (share > 0 ? base : 0));
}

const addUp = ({ taxes }: Quote, lists: number[][]): number[] =>
  taxes.map((_, index) => sum(lists.map((list) => list[index] ?? 0)));

/** For each of the quote's `taxes`. */
export function taxableOf(quote: Quote): number[] | undefined {
  if (!tellsEnough(quote)) return undefined;
  return addUp(
    quote,
    chargesOf(quote).map((charge) => basesOf(quote, charge)),
  );
}

/** Where the rates share an order, their parts of a refund add up to it, also once one of them has nothing left. */
function madeUpTo(net: number, parts: number[], left: number[]): number[] {
  if (net <= sum(parts)) return allocate(net, parts);
  const room = left.map((base, index) => base - (parts[index] ?? 0));
  return allocate(Math.min(net - sum(parts), sum(room)), room).map((more, index) => more + (parts[index] ?? 0));
}

/** As `paidBackOf` does for the tax: what a refund names brings its own, and the rest is in proportion to what is left. */
export function taxableRefunded({ order, adjustment: wanted }: Refund): number[] | undefined {
  const { quote } = order;
  const whole = taxableOf(quote);
  if (!whole) return undefined;
  const charges = chargesOf(quote);
  const grossOf = ({ net, taxShares }: Charge): number => net + taxOf(quote, taxShares, "on top");
  let [left, grossLeft] = [whole, quote.total];
  for (const { adjustment, amount: paidBack, lines, shipping, taxShares } of paidBackOf(order)) {
    const amount = Math.min(paidBack, grossLeft);
    const forLines = sum(lines.map((line) => line.amount));
    const named = charges.map((charge) =>
      charge.kind === "shipping"
        ? Math.min(grossOf(charge), shipping, Math.max(0, amount - forLines))
        : (lines.find(({ id }) => id === charge.line?.id)?.amount ?? 0),
    );
    const own = addUp(
      quote,
      charges.map((charge, place) =>
        basesOf(quote, charge).map((base) => (base * (named[place] ?? 0)) / (grossOf(charge) || 1)),
      ),
    );
    const rest = amount === grossLeft ? 1 : Math.max(0, amount - sum(named)) / Math.max(1, grossLeft - sum(named));
    const net = amount - sum(taxShares);
    const parts = left.map((base, index) => {
      const forNamed = own[index] ?? 0;
      const isOnAll = whole[index] === untaxedTotal(quote);
      return Math.min(base, isOnAll ? net : Math.round(forNamed + (base - forNamed) * rest));
    });
    const taken = sum(whole) === untaxedTotal(quote) ? madeUpTo(net, parts, left) : parts;
    if (adjustment === wanted) return taken;
    left = left.map((base, index) => base - (taken[index] ?? 0));
    grossLeft -= amount;
  }
  return undefined;
}
