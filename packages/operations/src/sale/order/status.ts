// An order's one status, for the merchant and for the buyer, and the words in which its buyer reads it.
import type { OrderStatus } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedLine } from "../../ports/sale.ts";
import {
  COLLECTED,
  fulfilledOf,
  hasGoneOut,
  isCanceled,
  isFromShop,
  isOnHold,
  isRefundedInFull,
  leftOf,
  methodOf,
  outstanding,
  quantityIn,
  shipmentsUnderWay,
  waitingOf,
} from "./progress.ts";
import { refundsOfTheRest, unrefundedOf } from "./refunded-items.ts";

/** A download is never on its way, so it stands for the order only where there are no goods. */
function goodsOrAll(lines: QuotedLine[]): QuotedLine[] {
  const goods = lines.filter(({ requiresShipping }) => requiresShipping);
  return goods.length > 0 ? goods : lines;
}

/** The lines that the buyer still pays for, and those of them that the merchant has yet to send or hand over. */
function linesOf(order: OrderRecord): { kept: QuotedLine[]; owed: QuotedLine[] } {
  const isRestRefunded = refundsOfTheRest(order).length > 0;
  const isWrittenOff = (line: QuotedLine): boolean => isRestRefunded && line.requiresShipping;
  const kept = goodsOrAll(
    order.quote.lines.filter(
      (line) => unrefundedOf(order, line) > 0 && !(isWrittenOff(line) && fulfilledOf(order, line) === 0),
    ),
  );
  return { kept, owed: kept.filter((line) => !isWrittenOff(line) && leftOf(order, line) > 0) };
}

/** Where lines have got to of which nothing more is to be sent. */
function reachedBy(order: OrderRecord, lines: QuotedLine[]): "collected" | "delivered" | "shipped" {
  if (lines.every((line) => methodOf(order, line) === "pickup")) return "collected";
  const hasArrived = (line: QuotedLine): boolean =>
    methodOf(order, line) !== "shipping" || quantityIn(order.events, "delivered", line.id) >= fulfilledOf(order, line);
  return lines.every(hasArrived) ? "delivered" : "shipped";
}

/** An outside shop sends its own, and need not report that. */
const owesDownload = (order: OrderRecord): boolean =>
  !isRefundedInFull(order) && outstanding(order, "none").length > 0 && !order.events.some(isFromShop);

export function statusOf(order: OrderRecord): OrderStatus {
  if (isCanceled(order)) return "canceled";
  const { kept, owed } = linesOf(order);
  if (isRefundedInFull(order) || kept.length === 0) return "refunded";
  if (owed.length === 0) {
    const reached = reachedBy(order, kept);
    if (!owesDownload(order)) return reached;
    return reached === "collected" ? "partial" : "shipped";
  }
  if (isOnHold(order)) return "on_hold";
  if (owed.every((line) => waitingOf(order, line.id) === leftOf(order, line))) return "ready_for_pickup";
  const hasBegun = hasGoneOut(order) || kept.some((line) => fulfilledOf(order, line) + waitingOf(order, line.id) > 0);
  return hasBegun ? "partial" : "unfulfilled";
}

/** What waits for the buyer comes first. */
function partOf(order: OrderRecord): "ready" | "shipped" | "collected" | "delivered" {
  const has = (type: string): boolean => order.events.some((event) => event.type === type);
  if (order.quote.lines.some(({ id }) => waitingOf(order, id) > 0)) return "ready";
  if (has("shipped")) return "shipped";
  return has(COLLECTED) ? "collected" : "delivered";
}

export function statusText(order: OrderRecord, { say }: Wording): string {
  const status = statusOf(order);
  if (status === "partial") return say(`status.partly_${partOf(order)}`);
  if (status === "shipped" && owesDownload(order) && shipmentsUnderWay(order).length === 0)
    return say("status.partly_delivered");
  const isUnderWay = order.adjustments.some((each) => each.type === "refund" && each.status === "pending");
  return say(status === "refunded" && isUnderWay ? "status.refunding" : `status.${status}`);
}
