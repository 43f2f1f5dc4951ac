// What gift cards have paid of an order, and what goes back to them.
import type { PaymentView } from "@tillgate/admin-api";
import { type GiftCardShare, sum } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { OrderAdjustment, OrderRecord } from "../../ports/records/order.ts";
import { amountOf, givenBackBy } from "./progress.ts";

export function paidByGiftCards({ payments }: OrderRecord): GiftCardShare[] {
  return payments.flatMap(({ giftCard, amount }) => (giftCard ? { last_digits: giftCard.lastDigits, amount } : []));
}

/** For the order's confirmation. */
export function describeGiftCards(order: OrderRecord, wording: Wording): string[] {
  return paidByGiftCards(order).map(({ last_digits: digits, amount }) =>
    wording.say("email.paid_by_gift_card", { digits, amount: wording.money(amount, order.quote.currency) }),
  );
}

export function returnedToGiftCards({ payments }: OrderRecord, parts: readonly OrderAdjustment[]): GiftCardShare[] {
  return payments.flatMap(({ giftCard, key }) => {
    const amount = sum(parts.filter(({ paymentKey }) => paymentKey === key).map(amountOf));
    return giftCard && amount > 0 ? { last_digits: giftCard.lastDigits, amount } : [];
  });
}

/** For the merchant, if the order's payment at this place is a gift card's. */
export function viewGiftCard({ payments, adjustments }: OrderRecord, index: number): PaymentView["gift_card"] {
  const { giftCard, key } = payments[index] ?? {};
  if (!giftCard) return undefined;
  const refunded = givenBackBy(adjustments.filter(({ paymentKey }) => paymentKey === key));
  return { id: giftCard.id, last_digits: giftCard.lastDigits, refunded };
}

export const totalOfShares = (shares: readonly GiftCardShare[]): number => sum(shares.map(({ amount }) => amount));
