// Gift cards: adding them ahead of paying, and what they have paid.
import type { GiftCardShare } from "@tillgate/protocol";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  addTypedGiftCard,
  giftCardsOf,
  keepGiftCards,
  leftAfter,
  leftToPay,
  priceGiftCards,
} from "../payment/gift-cards.ts";
import { isOpen, totalOf } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import { money, say } from "../words.ts";

const MOST = 5;

export function GiftCards({ session }: { session: Session }): JSX.Element {
  const [problem, setProblem] = useState("");
  const { basket, state } = session;
  const { currency, messages } = basket;
  const cards = giftCardsOf(session);
  function attempt(work: Promise<unknown>): void {
    setProblem("");
    work.catch(({ message }: Error) => setProblem(message));
  }
  function type(text: string): void {
    setProblem("");
    session.note("giftCode", text);
  }
  // After a payment has failed, a balance may be the reason.
  const failure = messages?.find(({ code }) => code === "payment_failed")?.content;
  useEffect(() => {
    if (cards.length > 0 && isOpen(basket)) attempt(priceGiftCards(session, giftCardsOf(session)));
  }, [totalOf(basket), currency, failure]);

  function add(event: Event): void {
    event.preventDefault();
    attempt(addTypedGiftCard(session));
  }
  function remove(code: string): void {
    const others = cards.filter((card) => card.code !== code);
    keepGiftCards(session, others);
    attempt(priceGiftCards(session, others));
  }
  return (
    <form class="codes gift-cards" onSubmit={add}>
      <label for="gift-card">{say("page.gift_card.label")}</label>
      <div>
        <input
          id="gift-card"
          value={state.typed.giftCode ?? ""}
          maxLength={100}
          autocomplete="off"
          spellcheck={false}
          disabled={cards.length >= MOST}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <button type="submit">{say("page.gift_card.add")}</button>
      </div>
      <p class="field-error" role="alert">
        {problem}
      </p>
      <ul aria-live="polite">
        {cards.map(({ code, last_digits: digits, amount, balance }) => (
          <li key={code}>
            <span class="chip">
              {say("page.gift_card.name", { digits })}
              <button
                type="button"
                class="plain"
                aria-label={say("page.gift_card.remove", { digits })}
                onClick={() => remove(code)}
              >
                ×
              </button>
            </span>
            {balance > amount && (
              <small class="hint">{say("page.gift_card.stays", { amount: money(balance - amount, currency) })}</small>
            )}
            <b>{money(amount && -amount, currency)}</b>
          </li>
        ))}
        {cards.length > 0 && (
          <li>
            {say("page.gift_card.left_to_pay")} <b>{money(leftToPay(session), currency)}</b>
          </li>
        )}
      </ul>
    </form>
  );
}

/** The rows of a receipt that say how its total was paid, if gift cards had a part. */
export function paidRows(total: number, cards: readonly GiftCardShare[]): { name: string; amount: number }[] {
  const rows = cards.map(({ last_digits: digits, amount }) => ({
    name: say("page.gift_card.name", { digits }),
    amount,
  }));
  const rest = leftAfter(total, cards);
  return rows.length > 0 && rest > 0 ? [...rows, { name: say("page.gift_card.rest"), amount: rest }] : rows;
}
