// The gift cards that the buyer means to pay with. Only this tab knows them until the buyer pays.
import type { GiftCardPreview, GiftCardShare } from "@tillgate/protocol";
import { sum } from "@tillgate/protocol/money";
import type { Basket } from "../boot.ts";
import { callApi } from "../session/api.ts";
import { totalOf } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import type { PaymentDetails } from "./forms.ts";

export interface GiftCard extends GiftCardShare {
  code: string;
  balance: number;
}

export const giftCardHandlerOf = ({ ucp }: Basket): string | undefined =>
  "dev.ucp.common.payment.split_payments" in ucp.capabilities
    ? Object.values(ucp.payment_handlers ?? {})
        .flat()
        .find(({ available_instruments }) => available_instruments?.[0]?.type === "gift_card")?.id
    : undefined;

/** They are kept with what has been typed, and so outlast a reload but not the checkout. */
export const giftCardsOf = ({ state, basket }: Session): GiftCard[] =>
  giftCardHandlerOf(basket) && totalOf(basket) > 0 ? JSON.parse(state.typed.giftCards ?? "[]") : [];

export const keepGiftCards = (session: Session, cards: GiftCard[]): void =>
  session.note("giftCards", JSON.stringify(cards));

export const leftAfter = (total: number, cards: readonly GiftCardShare[]): number =>
  Math.max(0, total - sum(cards.map(({ amount }) => amount)));

export const leftToPay = (session: Session): number => leftAfter(totalOf(session.basket), giftCardsOf(session));

/** Each has the amount that the buyer was shown, so the card never pays more than its button said. */
export function asInstruments(basket: Basket, cards: { code: string; amount?: number }[]): PaymentDetails[] {
  return cards.map(({ code: token, amount }, index) => ({
    id: `gift_card_${index + 1}`,
    handler_id: giftCardHandlerOf(basket) ?? "",
    type: "gift_card",
    credential: { type: "token", token },
    amount,
  }));
}

export function chargedGiftCards({ payment }: Basket): GiftCardShare[] {
  const instruments: PaymentDetails[] = payment?.instruments ?? [];
  return instruments.flatMap(({ type, display, amount }) =>
    type === "gift_card" && amount ? { last_digits: display?.last_digits ?? "", amount } : [],
  );
}

let lastAsked: object | undefined;

/** Asks what the cards pay of the total as it is now. One that cannot pay is dropped, and the error says why. */
export async function priceGiftCards(session: Session, cards: { code: string }[]): Promise<void> {
  const body = { payment: { instruments: asInstruments(session.basket, cards) } };
  lastAsked = body;
  const answers =
    cards.length > 0 ? (await callApi<GiftCardPreview>("balance", { method: "POST", body })).gift_cards : [];
  if (lastAsked !== body) return;
  keepGiftCards(
    session,
    answers.flatMap((answer, at) => ("problem" in answer ? [] : { ...answer, code: cards[at]?.code ?? "" })),
  );
  for (const answer of answers) if ("problem" in answer) throw new Error(answer.problem);
}

/** False if no code has been typed. */
export async function addTypedGiftCard(session: Session): Promise<boolean> {
  const code = session.state.typed.giftCode?.trim();
  if (!code || !giftCardHandlerOf(session.basket) || totalOf(session.basket) === 0) return false;
  await priceGiftCards(session, [...giftCardsOf(session), { code }]);
  if (giftCardsOf(session).some((card) => card.code === code)) session.note("giftCode", "");
  return true;
}
