// Looks up the gift cards among a caller's instruments. Every code that a stranger sends passes here first, so this is
// where guessing is limited.
import { type Credential, errorMessage, type Fault, GIFT_CARD, type Message } from "@tillgate/protocol";
import type { Settle } from "../../kernel/budgets/budget.ts";
import type { BudgetName } from "../../kernel/budgets/budgets.ts";
import { flagUsedUp } from "../../kernel/budgets/flags.ts";
import type { Spenders } from "../../kernel/budgets/spenders.ts";
import type { Caller } from "../../kernel/identity/caller.ts";
import { Failure } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Declined, GiftCardBalance } from "../../ports/payments.ts";
import type { CheckoutRecord } from "../../ports/records/checkout.ts";
import { explain } from "../../sale/checkout/failure.ts";
import type { View } from "../../sale/view.ts";
import { failedAt } from "../authorizations.ts";
import { INSTRUMENTS, instrumentError, type Offer } from "../instruments.ts";
import { processorFor } from "../processors.ts";

export const MOST_GIFT_CARDS = 5;

type Asker = Pick<Caller, "spenders" | "platform">;

/** Throws `rate_limited` in place of asking, so that past a budget a right code fares as a wrong one does. */
async function withinGuesses(
  runtime: Runtime,
  { spenders, platform = "" }: Asker,
  checkoutId: string,
  ask: () => Promise<GiftCardBalance | Declined>,
): Promise<GiftCardBalance | Declined> {
  const budgets: [BudgetName, Spenders][] = [
    ["wrong_gift_cards_per_checkout", [checkoutId]],
    spenders ? ["wrong_gift_cards_per_hour", spenders] : ["wrong_gift_cards_per_platform", [platform]],
  ];
  const begun: Settle[] = [];
  let answer: GiftCardBalance | Declined | undefined;
  try {
    for (const [budget, counted] of budgets) {
      const refuse = async (refusal: Fault): Promise<never> => {
        const content = `So many gift card codes from ${spenders?.join(" at ") ?? platform} were wrong that more must wait. Someone may be guessing them.`;
        if (refusal.code === "rate_limited")
          await flagUsedUp(runtime, budget, { type: "too_many_wrong_codes", content, checkout_id: checkoutId });
        throw refusal;
      };
      begun.push(await runtime.budgets[budget].attempt(counted).catch(refuse));
    }
    answer = await ask();
    return answer;
  } finally {
    await Promise.all(begun.map((settle) => settle(answer?.outcome === "declined")));
  }
}

/** By the instrument's credential: its card's balance, or why it cannot pay. Other kinds of instrument are left out. */
export async function lookUpGiftCards(
  asker: Asker,
  { id, quote: { currency } }: CheckoutRecord,
  instruments: readonly Offer[],
  view: View,
): Promise<Map<Credential, GiftCardBalance | Message> | Failure> {
  const { runtime, wording } = view;
  const cards = instruments.flatMap(({ credential, ...instrument }, index) => {
    const processor = processorFor(runtime, instrument.handler_id);
    const balanceOf = processor?.balanceOf?.bind(processor);
    return balanceOf && credential ? { index, balanceOf, request: { instrument, credential, currency } } : [];
  });
  if (cards.length > MOST_GIFT_CARDS) {
    const content = wording.say("gift_card.too_many", { most: MOST_GIFT_CARDS });
    return new Failure(errorMessage("payment_failed", content, INSTRUMENTS));
  }

  const answers = new Map<Credential, GiftCardBalance | Message>();
  const seen = new Set<string>();
  for (const { index, balanceOf, request } of cards) {
    const note = (answer: GiftCardBalance | Message): unknown => answers.set(request.credential, answer);
    if (request.instrument.type !== GIFT_CARD) {
      note(instrumentError(index, `This handler's instruments have the type "${GIFT_CARD}".`, ".type"));
      continue;
    }
    const answer = await withinGuesses(runtime, asker, id, () => balanceOf(request));
    if (answer.outcome === "declined") note(explain(failedAt(index, answer), view));
    else {
      const card = `${request.instrument.handler_id} ${answer.cardId}`;
      note(seen.has(card) ? instrumentError(index, wording.say("gift_card.twice")) : answer);
      seen.add(card);
    }
  }
  return answers;
}

export const isBalance = (answer: GiftCardBalance | Message): answer is GiftCardBalance => "outcome" in answer;

/** The balances, unless a card cannot pay. Then each one that cannot has its error. */
export async function giftCardBalances(
  ...question: Parameters<typeof lookUpGiftCards>
): Promise<Map<Credential, GiftCardBalance> | Failure> {
  const answers = await lookUpGiftCards(...question);
  if (answers instanceof Failure) return answers;
  const errors = [...answers.values()].flatMap((answer) => (isBalance(answer) ? [] : answer));
  return errors.length > 0 ? new Failure(...errors) : (answers as Map<Credential, GiftCardBalance>);
}
