// What happens between the buyer's click and the order.
import { isUnanswered, sleep, untilAnswered } from "../session/api.ts";
import { textOf } from "../session/entries.ts";
import { fieldOf, isOpen, lacksRecipient, totalOf } from "../session/reading.ts";
import type { Session } from "../session/session.ts";
import { isPaidLater, timingOf } from "../session/terms.ts";
import { applyTypedCode, rejectionOf } from "../session/typed-code.ts";
import { say } from "../words.ts";
import { answerChallenge, type Collect, type PayableForm, type PaymentDetails } from "./forms.ts";
import { addTypedGiftCard, asInstruments, giftCardsOf, leftToPay } from "./gift-cards.ts";

/** A payment sheet opens only on a fresh click, which some browsers count as lasting one second. */
const SAVE_AWAITED_MS = 500;

/** A lost answer is asked for again under the same key, which never pays twice. */
async function complete(
  session: Session,
  revision: string | undefined,
  ...offered: (PaymentDetails | undefined)[]
): Promise<void> {
  const instruments = offered.filter(Boolean);
  const key = crypto.randomUUID();
  try {
    await untilAnswered(() => session.complete(revision, { payment: { instruments } }, key));
  } catch (error) {
    if (!isUnanswered(error)) throw error;
    return session.doubtPayment();
  }
}

/** Shows the bank's challenge, and then has the gateway ask the processor what came of it. */
export async function confirmWithBank(session: Session, forms: readonly PayableForm[]): Promise<void> {
  // Only the answer to a completion has the challenge, so a page that was reloaded must ask for it.
  if (!session.state.view.challenge) await complete(session, undefined);
  const { challenge } = session.state.view;
  if (!challenge) return;
  const details = await answerChallenge(forms, challenge);
  if (session.basket.status === "complete_in_progress") await complete(session, undefined, details);
}

const isReady = ({ basket }: Session): boolean => basket.status === "ready_for_complete" && !lacksRecipient(basket);

async function prepare(session: Session): Promise<void> {
  await session.save();
  // That also saves a suggested name.
  if (!isReady(session) && isOpen(session.basket)) await session.reprice();
}

/** Whether all that the checkout lacks has been typed, and no choice that is on its way has a price. */
function looksReady({ basket, state: { unsaved } }: Session): boolean {
  const errors = basket.messages?.filter(({ type, path }) => type === "error" && !path?.startsWith("$.payment")) ?? [];
  const isTyped = errors.every((error) => (fieldOf(basket, error) ?? "") in unsaved);
  return (
    isTyped && Object.entries(unsaved).every(([control, { isText }]) => isText || /^(consent|instrument)/.test(control))
  );
}

/** Returns false if the checkout still lacks something. It pays the amount that was on the button, or nothing. */
export async function pay(
  session: Session,
  forms: readonly PayableForm[],
  collect: Collect | undefined,
): Promise<boolean> {
  if (session.needsReview) return false;
  const isLater = isPaidLater(session.basket);
  // A code that was typed and not added would leave the card to pay it all.
  if (!isLater && session.state.typed.giftCode && (await addTypedGiftCard(session)))
    throw new Error(say("page.gift_card.added"));
  const [total, amount, { currency }] = [totalOf(session.basket), leftToPay(session), session.basket];
  const giftCards = isLater ? [] : asInstruments(session.basket, giftCardsOf(session));
  const buyer = { ...session.basket.buyer, email: textOf(session.state, session.basket, "buyer.email").trim() };
  const [timing, isCharged] = [timingOf(session.basket), amount > 0 && !isLater];
  const ask = async (): Promise<PaymentDetails | undefined> =>
    isCharged ? collect?.({ amount, currency, buyer }) : undefined;

  const code = applyTypedCode(session);
  const prepared = prepare(session);
  const isSlow = await Promise.race([prepared.then(() => false), sleep(SAVE_AWAITED_MS).then(() => true)]);
  const asksEarly = isSlow && looksReady(session) && !session.needsReview;
  const early = asksEarly ? await ask() : undefined;
  await prepared;

  if (!isOpen(session.basket)) return true;
  const rejection = rejectionOf(session.basket, code);
  if (rejection) throw new Error(rejection);
  if (session.needsReview || !isReady(session) || timingOf(session.basket) !== timing) return false;
  if (totalOf(session.basket) !== total || session.basket.currency !== currency)
    throw new Error(say(code ? "page.payment.code_applied" : "page.payment.total_changed"));

  const { revision } = session.state.view;
  const details = asksEarly ? early : await ask();
  if (isCharged && !details) return true;
  await complete(session, revision, ...giftCards, details);
  // What has changed is nothing that the page would list, so the click would seem to have done nothing.
  const refusal = session.basket.messages?.find(({ code }) => code === "revision_mismatch");
  if (refusal && !session.needsReview) throw new Error(refusal.content);
  if (session.state.view.challenge) await confirmWithBank(session, forms);
  return true;
}
