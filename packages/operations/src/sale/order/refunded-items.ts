// Which items a refund is for, and what they cost.
import { type Adjustment, type LineQuantity, sum } from "@tillgate/protocol";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import type { Quote, QuotedLine } from "../../ports/sale.ts";
import { netOf, type Paid, paidForLine, paidForShipping, partOf } from "./paid.ts";
import { amountOf, firstIdOf, fulfilledOf, isRefundedInFull, leftOf, refundedQuantity } from "./progress.ts";

const paidFor = (quote: Quote, line: QuotedLine): number => paidForLine(quote, line).amount;

/** Of `quantity` more of a line. */
export function priceOfPart(order: OrderRecord, line: QuotedLine, quantity: number, whole = paidFor): number {
  return partOf(whole(order.quote, line), line, refundedQuantity(order.adjustments, line.id), quantity);
}

export const unrefundedOf = ({ adjustments }: OrderRecord, line: QuotedLine): number =>
  line.quantity - refundedQuantity(adjustments, line.id);

export function unrefundedShipping({ adjustments, quote }: OrderRecord): Paid {
  const isRefunded = adjustments.some(({ shipping, status }) => shipping && status !== "failed");
  return isRefunded ? { amount: 0, taxShares: [] } : paidForShipping(quote);
}

/** Those that name nothing. One that reaches several payments is given as its first part, with the totals of all. */
function bareRefundsOf({ adjustments }: OrderRecord): Adjustment[] {
  const whole = new Map<string, OrderAdjustment>();
  for (const part of adjustments.filter(({ status }) => status !== "failed")) {
    const first = whole.get(firstIdOf(part));
    const joined = first ? { ...first, totals: [...(first.totals ?? []), ...(part.totals ?? [])] } : part;
    whole.set(firstIdOf(part), joined);
  }
  return [...whole.values()].filter((each) => each.type === "refund" && !each.line_items && !each.shipping);
}

/** Whether this is the price of some pieces of a line that have gone out, or of all that has of a measure. */
function isPriceOfSent(order: OrderRecord, line: QuotedLine, amount: number): boolean {
  const sent = fulfilledOf(order, line);
  return [netOf, paidFor].some((whole) => {
    const each = whole(order.quote, line) / line.quantity;
    const count = line.unit ? sent : Math.min(sent, Math.round(amount / each));
    return count > 0 && Math.abs(amount - count * each) <= 1;
  });
}

/**
 * Processors and outside shops report only an amount. Once part of an order has gone out, refunds that come to just the
 * price of the remaining goods, with or without tax, are taken to be for those, unless they fit what has gone out too.
 * It is a guess, so it stops no shipment.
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
  function fits(refunds: Adjustment[]): boolean {
    const amount = sum(refunds.map(amountOf));
    // Each line's tax may have been rounded the other way.
    const isOfRest = prices.some((price) => Math.abs(amount - price) <= rest.length);
    return isOfRest && !lines.some((line) => isPriceOfSent(order, line, amount));
  }
  return [...bare.map((refund) => [refund]), bare].find(fits) ?? [];
}

/** The items of a refund that names none, by its id, as far as its amount tells. Of several, none can be told apart. */
export function impliedItems(order: OrderRecord): Map<string, LineQuantity[]> {
  const isWhole = isRefundedInFull(order);
  const refunds = isWhole ? bareRefundsOf(order) : refundsOfTheRest(order);
  const items = order.quote.lines.flatMap((line) => {
    const quantity = isWhole ? unrefundedOf(order, line) : line.requiresShipping ? leftOf(order, line) : 0;
    return quantity > 0 ? { id: line.id, quantity: -quantity } : [];
  });
  return new Map(refunds.length > 1 ? [] : refunds.map(({ id }) => [id, items]));
}
