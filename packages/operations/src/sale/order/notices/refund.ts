// The email that tells a buyer of a refund or a cancellation, once it has been carried out.
import { sum } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { OrderAdjustment, OrderRecord } from "../../../ports/records/order.ts";
import { returnedToGiftCards, totalOfShares } from "../gift-cards.ts";
import { amountOf, firstIdOf } from "../progress.ts";
import { type EmailBody, goodsIn } from "./email.ts";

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
  const news = type === "cancellation" ? "canceled" : type === "credit" ? "credit" : "refund";
  const money = (amount: number): string => wording.money(amount, order.quote.currency);
  const giftCards = returnedToGiftCards(order, completed);
  const rest = sum(completed.map(amountOf)) - totalOfShares(giftCards);
  const restKey = order.payments.some(({ giftCard }) => giftCard) ? "email.rest_paid_back" : "email.paid_back";
  return {
    subject: wording.say(`email.${news}_subject`, names),
    paragraphs: [
      [wording.say(`email.${news}_text`, names), ...goodsIn(order, line_items, wording)],
      [reason && wording.say("email.reason", { reason })],
      giftCards.map(({ last_digits: digits, amount }) =>
        wording.say("email.back_on_gift_card", { digits, amount: money(amount) }),
      ),
      rest > 0 ? [wording.say(restKey, { amount: money(rest) })] : [],
    ],
  };
}
