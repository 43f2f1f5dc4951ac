// An order's one status, for the merchant and for the buyer, and the words in which its buyer reads it.
import type { OrderStatus } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedLine } from "../../ports/sale.ts";
import {
  COLLECTED,
  fulfilledOf,
  isCanceled,
  isOnHold,
  isRefundedInFull,
  leftOf,
  methodOf,
  quantityIn,
  waitingOf,
} from "./progress.ts";
import { refundsOfTheRest, unrefundedOf } from "./refunded-items.ts";

/** The lines that the buyer still pays for, and those of them that the merchant has yet to send or hand over. */
function linesOf(order: OrderRecord): { kept: QuotedLine[]; owed: QuotedLine[] } {
  const isRestRefunded = refundsOfTheRest(order).length > 0;
  const isWrittenOff = (line: QuotedLine): boolean => isRestRefunded && line.requiresShipping;
  const all = order.quote.lines.filter(
    (line) => unrefundedOf(order, line) > 0 && !(isWrittenOff(line) && fulfilledOf(order, line) === 0),
  );
  // A download is never on its way, so it counts only where there are no goods.
  const goods = all.filter(({ requiresShipping }) => requiresShipping);
  const kept = goods.length > 0 ? goods : all;
  return { kept, owed: kept.filter((line) => !isWrittenOff(line) && leftOf(order, line) > 0) };
}

export function statusOf(order: OrderRecord): OrderStatus {
  if (isCanceled(order)) return "canceled";
  const { kept, owed } = linesOf(order);
  if (isRefundedInFull(order) || kept.length === 0) return "refunded";
  if (owed.length === 0) {
    if (kept.every((line) => methodOf(order, line) === "pickup")) return "collected";
    const hasArrived = (line: QuotedLine): boolean =>
      methodOf(order, line) !== "shipping" ||
      quantityIn(order.events, "delivered", line.id) >= fulfilledOf(order, line);
    return kept.every(hasArrived) ? "delivered" : "shipped";
  }
  if (isOnHold(order)) return "on_hold";
  if (owed.every((line) => waitingOf(order, line.id) === leftOf(order, line))) return "ready_for_pickup";
  return kept.some((line) => fulfilledOf(order, line) + waitingOf(order, line.id) > 0) ? "partial" : "unfulfilled";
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
  const isUnderWay = order.adjustments.some((each) => each.type === "refund" && each.status === "pending");
  return say(status === "refunded" && isUnderWay ? "status.refunding" : `status.${status}`);
}
