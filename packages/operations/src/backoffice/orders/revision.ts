// A change is made to the order as the merchant saw it. So one whose answer was lost cannot be made again unawares.
import { formatAmount, Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import { digestOf } from "../../kernel/ids.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { refundedOf } from "../../sale/order/progress.ts";
import { refuse } from "./change.ts";

export const Seen = z.looseObject({
  revision: Id.optional().describe("The order's, as you last read it. If it has changed since, nothing is done"),
});

/** Not the store's count, which also goes up while a refund is only being followed. */
export function revisionOf(order: OrderRecord): string {
  const digest = digestOf(`${order.id} ${order.events.length} ${order.adjustments.length} ${refundedOf(order)}`);
  return Buffer.from(digest, "base64url").toString("hex", 0, 4);
}

/** Gives the rest of the request. */
export function requireAsSeen(order: OrderRecord, request: unknown): object {
  const { revision, ...rest } = validate(Seen, request);
  if (revision === undefined || revision === revisionOf(order)) return rest;
  const refunded = refundedOf(order);
  const money = refunded > 0 ? `, and has had ${formatAmount(refunded, order.quote.currency)} refunded` : "";
  throw refuse(`Order ${order.label} has changed since you saw it${money}. Nothing was done now. Look at it again.`);
}
