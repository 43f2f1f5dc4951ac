// Which instruments may pay together.
import { GIFT_CARD, type InstrumentGroup } from "@tillgate/protocol";
import { MOST_GIFT_CARDS } from "../../payments/gift-cards/balances.ts";
import type { PaymentHandler, PaymentProcessor } from "../../ports/payments.ts";

/** A handler that lists no types takes any, and its instruments count as cards. */
export const typesOf = ({ available_instruments = [{ type: "card" }] }: PaymentHandler): string[] =>
  available_instruments.map(({ type }) => type);

/**
 * Gift cards, with or without one other instrument. Two cards are not offered: no credential is kept, so the second could
 * not be charged once the first one's bank had asked for the buyer.
 */
export function allowedCombinations(processors: readonly PaymentProcessor[]): InstrumentGroup[][] {
  const others = processors.flatMap(({ balanceOf, handlers }) => (balanceOf ? [] : handlers.flatMap(typesOf)));
  const types = [...new Set(others)].filter((type) => type !== GIFT_CARD);
  const giftCards = (min: number): InstrumentGroup => ({ types: [GIFT_CARD], min, max: MOST_GIFT_CARDS });
  return [...(types.length > 0 ? [[{ types, min: 1, max: 1 }, giftCards(0)]] : []), [giftCards(1)]];
}

/** Our groups share no type, so each instrument has only one that it can be in. */
export function isAllowed(combinations: readonly InstrumentGroup[][], types: readonly string[]): boolean {
  return combinations.some((groups) => {
    const counts = groups.map((group) => types.filter((type) => group.types.includes(type)).length);
    const isPlaced = (type: string): boolean => groups.some((group) => group.types.includes(type));
    return (
      types.every(isPlaced) && groups.every(({ min, max }, at) => min <= (counts[at] ?? 0) && (counts[at] ?? 0) <= max)
    );
  });
}
