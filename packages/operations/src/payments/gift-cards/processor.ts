// Pays with the merchant's own gift cards. Each payment has a record, which is committed together with its card.
import { type Credential, GIFT_CARD, sum } from "@tillgate/protocol";
import { ENGLISH, type TextKey } from "@tillgate/texts";
import { DAY_MS } from "../../kernel/days.ts";
import { retryingConflicts, successor } from "../../kernel/revisions.ts";
import type { Authorization, Declined, Payment, PaymentProcessor, Refunded } from "../../ports/payments.ts";
import type { Note } from "../../ports/records/record.ts";
import type { Write } from "../../ports/store.ts";
import { cardIdOf, LONGEST_CODE } from "./codes.ts";
import { GIFT_CARD_HANDLER } from "./handler.ts";
import { type Books, type GiftCard, posting, readCard, stateOf } from "./ledger.ts";

/** No call comes that late for a payment that came to nothing. One that was captured stays, to be refunded. */
const FAILED_KEPT_MS = 30 * DAY_MS;
/** A refund keeps its card from expiring for this long. */
const REFUND_LASTS_MS = 90 * DAY_MS;

interface Charge {
  state: "held" | "captured";
  cardId: string;
  reference: string;
  amount: number;
  order?: string;
  refunds: [refundKey: string, amount: number][];
}

type CardPayment = Charge | { state: "failed"; reason: TextKey };

/** What a call answers, and what must be committed first. */
interface Decision<Answer> {
  answer: Answer;
  payment?: CardPayment;
  writes?: Write[];
}

const declined = (reasonKey: TextKey): Declined => ({ outcome: "declined", reason: ENGLISH.say(reasonKey), reasonKey });

const VOIDED: CardPayment = { state: "failed", reason: "payment.not_authorized" };

const authorizationOf = (payment: CardPayment): Authorization =>
  payment.state === "failed" ? declined(payment.reason) : { outcome: "authorized", reference: payment.reference };

export function giftCardProcessor(books: Books): PaymentProcessor {
  const { store, now } = books;
  const noteId = (key: string): string => `gift-card-payment:${key}`;
  const noteOf = (key: string): Promise<Note<CardPayment> | undefined> =>
    store.get("notes", noteId(key)) as Promise<Note<CardPayment> | undefined>;

  /** Decides again if another call has changed the payment or its card meanwhile. */
  function transact<Answer>(
    { key }: Payment,
    decide: (known: CardPayment | undefined) => Promise<Decision<Answer>>,
  ): Promise<Answer> {
    return retryingConflicts(async () => {
      const note = await noteOf(key);
      const { answer, payment, writes = [] } = await decide(note?.value);
      if (!payment) return answer;
      const purgeAt = payment.state === "failed" ? now() + FAILED_KEPT_MS : undefined;
      const record = { ...successor(noteId(key), note, now()), purgeAt, value: payment };
      await store.commit([{ kind: "notes", record }, ...writes]);
      return answer;
    });
  }

  /** The card, or why it cannot pay. */
  async function usableCard({ token = "" }: Credential, currency: string): Promise<Note<GiftCard> | TextKey> {
    const card = token.length <= LONGEST_CODE && (await readCard(books, cardIdOf(token)));
    if (!card) return "gift_card.unknown";
    const state = stateOf(card.value, now());
    if (state !== "active") return `gift_card.${state}`;
    return card.value.currency === currency ? card : "gift_card.other_currency";
  }

  async function cardOf({ cardId }: Charge): Promise<Note<GiftCard>> {
    const card = await readCard(books, cardId);
    if (!card) throw new Error(`The gift card ${cardId} is missing from the store.`);
    return card;
  }

  function fail(reason: TextKey): Decision<Authorization> {
    return { answer: declined(reason), payment: { state: "failed", reason } };
  }

  return {
    handlers: [GIFT_CARD_HANDLER],
    instructions:
      `A gift card is {"id": "gift", "handler_id": "${GIFT_CARD_HANDLER.id}", "type": "${GIFT_CARD}", "credential": ` +
      '{"type": "token", "token": "its code"}}. With split payments, a card after it pays the rest.',

    async balanceOf({ credential, currency }) {
      const card = await usableCard(credential, currency);
      if (typeof card === "string") return declined(card);
      const { id, lastDigits, balance } = card.value;
      return { outcome: "found", cardId: id, lastDigits, amount: balance };
    },

    authorize: (request) =>
      transact(request, async (known) => {
        if (known) return { answer: authorizationOf(known) };
        const { amount, credential, currency } = request;
        const card = await usableCard(credential, currency);
        if (typeof card === "string") return fail(card);
        const { id, balance, held, latest } = card.value;
        if (balance < amount) return fail("gift_card.spent_meanwhile");
        const reference = `${id}.${latest.number + 1}`;
        const after = { ...card.value, balance: balance - amount, held: held + amount };
        return {
          answer: { outcome: "authorized", reference },
          payment: { state: "held", cardId: id, reference, amount, refunds: [] },
          writes: posting(books, card, after, { type: "hold", reference }),
        };
      }),

    async lookup({ key }) {
      const note = await noteOf(key);
      return note && authorizationOf(note.value);
    },

    capture: (request) =>
      transact<{ outcome: "captured" } | Declined>(request, async (known) => {
        if (!known || known.state === "failed") return { answer: declined("payment.not_authorized") };
        if (known.state === "captured") return { answer: { outcome: "captured" } };
        const card = await cardOf(known);
        if (card.value.disabledAt !== undefined) return { answer: declined("gift_card.disabled") };
        const [{ reference, amount }, order] = [known, request.orderLabel];
        const after = { ...card.value, held: card.value.held - amount };
        return {
          answer: { outcome: "captured" },
          payment: { ...known, state: "captured", order },
          writes: posting(books, card, after, { type: "capture", reference, order }),
        };
      }),

    void: (request) =>
      transact(request, async (known) => {
        if (known?.state === "captured") throw new Error(`${request.key} has been captured, and cannot be voided.`);
        // The record also turns away an authorization that is still on its way.
        if (known?.state !== "held") return { answer: undefined, payment: known ? undefined : VOIDED };
        const [card, { reference, amount }] = [await cardOf(known), known];
        const after = { ...card.value, balance: card.value.balance + amount, held: card.value.held - amount };
        const writes = posting(books, card, after, { type: "release", reference });
        return { answer: undefined, payment: VOIDED, writes };
      }),

    // A card takes its refund in any state: turned away, that value could only go back as cash.
    refund: (request) =>
      transact<Refunded | Declined>(request, async (known) => {
        if (known?.state !== "captured") return { answer: declined("payment.not_authorized") };
        const [card, { refundKey, amount }, { reference, order, refunds }] = [await cardOf(known), request, known];
        const { balance, expiresAt, disabledAt, lastDigits } = card.value;
        const unusable = `It went to the gift card ending in ${lastDigits}, which is disabled. Issue the buyer a new one.`;
        const answer: Refunded = { outcome: "refunded", warning: disabledAt === undefined ? undefined : unusable };
        if (refunds.some(([key]) => key === refundKey)) return { answer };
        if (sum(refunds.map(([, earlier]) => earlier)) + amount > known.amount)
          return { answer: { outcome: "declined", reason: "That is more than is left of the payment." } };
        const lastsUntil = expiresAt === undefined ? undefined : Math.max(expiresAt, now() + REFUND_LASTS_MS);
        const after = { ...card.value, balance: balance + amount, expiresAt: lastsUntil };
        return {
          answer,
          payment: { ...known, refunds: [...refunds, [refundKey, amount]] },
          writes: posting(books, card, after, { type: "refund", reference, order }),
        };
      }),
  };
}
