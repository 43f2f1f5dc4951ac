// The email that tells a buyer of a refund or a cancellation, once it has been carried out.
import { sum } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../../../ports/records/order.ts";
import { amountOf } from "../progress.ts";
import { type EmailBody, goodsIn } from "./email.ts";

/** An amount that reaches several payments is an adjustment for each, whose ids add to the first one's. */
const firstIdOf = ({ id }: OrderAdjustment): string => id.replace(/_part\d+$/, "");

/** The parts of each refund and cancellation, by the id of the first. */
export function repaymentsOf({ adjustments }: OrderRecord): Map<string, OrderAdjustment[]> {
  const repayments = new Map<string, OrderAdjustment[]>();
  for (const part of adjustments.filter(({ type }) => ["refund", "credit", "cancellation"].includes(type)))
    repayments.set(firstIdOf(part), [...(repayments.get(firstIdOf(part)) ?? []), part]);
  return repayments;
}

export const hasEnded = (parts: OrderAdjustment[] | undefined): boolean =>
  parts?.every(({ status }) => status !== "pending") ?? false;

/** `completed` leaves out the parts that failed, so the amount is what has really gone back. */
export function repaymentBody(
  { business }: Runtime,
  order: OrderRecord,
  completed: OrderAdjustment[],
  wording: Wording,
): EmailBody {
  const names = { order: order.label, shop: business.name };
  const { type, line_items = [], description: reason } = completed[0] ?? {};
  const amount = sum(completed.map(amountOf));
  const news = type === "cancellation" ? "canceled" : type === "credit" ? "credit" : "refund";
  return {
    subject: wording.say(`email.${news}_subject`, names),
    paragraphs: [
      [wording.say(`email.${news}_text`, names), ...goodsIn(order, line_items, wording)],
      [reason && wording.say("email.reason", { reason })],
      amount > 0 ? [wording.say("email.paid_back", { amount: wording.money(amount, order.quote.currency) })] : [],
    ],
  };
}
