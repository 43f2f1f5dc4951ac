// What a period's books hold: the orders that were placed in it, and the money that went back in it.
import { DAY_MS } from "../../kernel/days.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { bookedAt, paidBackTerm } from "../../sale/order/filing.ts";
import { type PaidBack, paidBackOf } from "../../sale/order/paid-back.ts";
import { isIndexed, walkOrders } from "../orders/walk.ts";
import { isIn, type Period } from "../period.ts";

export interface Refund extends PaidBack {
  order: OrderRecord;
}

export const ordersIn = ({ store }: Runtime, period: Period): AsyncGenerator<OrderRecord[]> =>
  walkOrders(store, [], period);

const refundsOf = (orders: OrderRecord[], period: Period): Refund[] =>
  orders.flatMap((order) =>
    paidBackOf(order).flatMap((each) => (isIn(period, bookedAt(each.adjustment)) ? { ...each, order } : [])),
  );

/** Orders are filed under the days, in UTC, on which money went back. Each day gives its own part of the period. */
export async function* refundsIn({ store, now }: Runtime, period: Period): AsyncGenerator<Refund[]> {
  if (!isIndexed(store)) {
    for await (const orders of walkOrders(store, [], { until: period.until })) yield refundsOf(orders, period);
    return;
  }
  const first = period.since ?? 0;
  const hasOrderBefore = async (createdAt: number): Promise<boolean> =>
    (await store.list("orders", { after: { createdAt, id: "" }, limit: 1 })).length > 0;
  // Another replica's clock may be ahead.
  let until = Math.min(period.until ?? Infinity, now() + DAY_MS);
  while (until > first && (await hasOrderBefore(until + DAY_MS))) {
    const since = Math.max(first, (Math.ceil(until / DAY_MS) - 1) * DAY_MS);
    for await (const orders of walkOrders(store, [paidBackTerm(since)], {})) yield refundsOf(orders, { since, until });
    until = since;
  }
}
