// How many points a purchase earns, and how many of them an order keeps.
import { allocate, LIMITS, sum } from "@tillgate/protocol";
import type { Membership, Points } from "../../ports/loyalty.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { Quote } from "../../ports/sale.ts";
import { netOf } from "../../sale/order/paid.ts";
import { isCanceled, leftToRefund, refundedOf } from "../../sale/order/progress.ts";

/** Rounded down. Undefined where there is no rate for the currency, since none is made up from another's. */
export function pointsFor(points: Points | undefined, amount: number, currency: string): number | undefined {
  const per = points?.rate?.per[currency];
  if (!per || !points.rate) return undefined;
  return Math.min(Number((BigInt(amount) * BigInt(points.rate.earn)) / BigInt(per)), LIMITS.amount);
}

/** The forecast and the order both come from here. Shipping, fees and tax on top earn nothing. */
export function earnedBy(quote: Quote, { claim, points }: Membership): number | undefined {
  const told = quote.earnings?.find((earning) => earning.claim === claim);
  return told?.points ?? pointsFor(points, sum(quote.lines.map((line) => netOf(quote, line))), quote.currency);
}

/** From all that has gone back and not from each refund, so that roundings cannot add up. */
export function keptBy(order: OrderRecord, earned: number): number {
  if (isCanceled(order)) return 0;
  const refunded = refundedOf(order);
  return refunded === 0 ? earned : (allocate(earned, [leftToRefund(order), refunded])[0] ?? 0);
}
