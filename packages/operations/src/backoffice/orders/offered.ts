// Which changes an order is open to now.
import type { OrderAction } from "@tillgate/admin-api";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import {
  hasGoneOut,
  isCalledOff,
  isCanceled,
  isOnHold,
  leftToRefund,
  openDisputesOf,
  outstanding,
  returnableOf,
  shipmentsUnderWay,
  waitingOf,
} from "../../sale/order/progress.ts";
import { canCredit } from "./credits.ts";

/** What an outside shop's own admin has no way to do. */
export const GATEWAY_ACTIONS: readonly OrderAction[] = ["ready", "release"];

export function offeredActions({ shop }: Runtime, order: OrderRecord): OrderAction[] {
  if (order.handoff) return [];
  const isLive = !isCanceled(order);
  const canGo = !isCalledOff(order) && !isOnHold(order);
  const toCollect = canGo ? outstanding(order, "pickup") : [];
  const isPossible: Record<OrderAction, boolean> = {
    ship: canGo && outstanding(order, "shipping").length > 0,
    track: isLive && order.buyer !== undefined && shipmentsUnderWay(order).length > 0,
    deliver: (isLive && shipmentsUnderWay(order).length > 0) || (canGo && outstanding(order, "none").length > 0),
    ready: toCollect.some(({ id, quantity }) => quantity > waitingOf(order, id)),
    collect: toCollect.length > 0,
    return: order.quote.lines.some((line) => returnableOf(order, line) > 0),
    // Also of a canceled order, whose own refund may have failed late.
    refund: leftToRefund(order) > 0,
    credit: canCredit(order),
    cancel: isLive && !hasGoneOut(order),
    release: openDisputesOf(order).length > 0,
  };
  return (shop.orders ? GATEWAY_ACTIONS : (Object.keys(isPossible) as OrderAction[])).filter(
    (each) => isPossible[each],
  );
}
