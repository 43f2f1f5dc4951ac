// What a basket's memberships do to its prices.
import { shareOf } from "@tillgate/protocol";
import type { Basket, BasketMembership, Quote } from "../ports/sale.ts";

/** Of one piece or one whole unit. The catalog shows this, so a shop that rounds in the same way charges what was shown. */
export function memberPrice(price: number, discount: BasketMembership["discount"]): number {
  return discount ? price - shareOf(price, discount.partsPerMillion) : price;
}

/** A discount for a claim that the basket lacks would never have to be verified. */
export function strayClaimIn({ memberships = [] }: Basket, { discounts = [] }: Quote): string | undefined {
  const stray = discounts.find(
    ({ eligibility }) => eligibility !== undefined && !memberships.some(({ claim }) => claim === eligibility),
  );
  return stray && `gives "${stray.title}" for a membership that the basket does not have`;
}

/** Whether a claim has been verified is not for the shop's quote to say. */
export function markingProvisional({ memberships }: Basket, quote: Quote): Quote {
  if (!memberships?.length || !quote.discounts) return quote;
  const discounts = quote.discounts.map((discount) => {
    const membership = memberships.find(({ claim }) => claim === discount.eligibility);
    return membership ? { ...discount, provisional: membership.memberId === undefined } : discount;
  });
  return { ...quote, discounts };
}
