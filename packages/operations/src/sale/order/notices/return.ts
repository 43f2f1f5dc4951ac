// The email that tells a buyer that their goods have arrived back.
import type { Wording } from "@tillgate/texts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../../../ports/records/order.ts";
import { type EmailBody, goodsIn } from "./email.ts";

export const returnsIn = (adjustments: readonly OrderAdjustment[]): OrderAdjustment[] =>
  adjustments.filter(({ type }) => type === "return");

/** One that is recorded together with its refund needs no email beside the refund's. */
export function newReturns(before: OrderRecord, order: OrderRecord): OrderAdjustment[] {
  const added = order.adjustments.slice(before.adjustments.length);
  return added.some(({ type }) => type === "refund") ? [] : returnsIn(added);
}

export function returnBody(
  { business }: Runtime,
  order: OrderRecord,
  { line_items = [], description: reason }: OrderAdjustment,
  wording: Wording,
): EmailBody {
  const names = { order: order.label, shop: business.name };
  return {
    subject: wording.say("email.return_subject", names),
    paragraphs: [
      [wording.say("email.return_text", names), ...goodsIn(order, line_items, wording)],
      [reason && wording.say("email.reason", { reason })],
    ],
  };
}
