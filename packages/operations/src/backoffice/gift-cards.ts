// The merchant's side of gift cards: issuing and disabling them, their entries, and what is outstanding.
import type { GiftCardDetails, GiftCardView, NewGiftCard, OutstandingGiftCards } from "@tillgate/admin-api";
import { Fault, LIMITS, validate } from "@tillgate/protocol";
import canonicalize from "canonicalize";
import { z } from "zod";
import { digestOf } from "../kernel/ids.ts";
import { retryingConflicts } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { cardIdOf, LONGEST_CODE, lastDigitsOf, newCode } from "../payments/gift-cards/codes.ts";
import { GIFT_CARD_HANDLER } from "../payments/gift-cards/handler.ts";
import { type GiftCard, listCards, listEntries, posting, readCard, stateOf } from "../payments/gift-cards/ledger.ts";
import type { Note } from "../ports/records/record.ts";
import { currenciesOf } from "../sale/markets.ts";
import { type Actor, audited } from "./audit.ts";
import { type Page, type PageRequest, paged } from "./paging.ts";
import { Day, periodOf } from "./period.ts";

const CARDS_A_READ = 500;

const IssueRequest = z.strictObject({
  amount: z.int().min(1).max(LIMITS.amount),
  currency: z.string().toUpperCase().max(3).optional(),
  expires_on: Day.optional(),
  note: z.string().trim().max(200).optional(),
});

const FindRequest = z.strictObject({ code: z.string().max(LONGEST_CODE) });

export interface GiftCards {
  /** Only the first answer under a `key` has the code. */
  issue(request: unknown, key: string | undefined): Promise<NewGiftCard>;
  list(page: PageRequest): Promise<Page<GiftCardView>>;
  /** With a page of its entries, the newest first. */
  show(id: string, page: PageRequest): Promise<GiftCardDetails>;
  /** By the `code` in the request. */
  find(request: unknown): Promise<GiftCardView>;
  disable(id: string): Promise<GiftCardView>;
  /** It reads every card. */
  outstanding(): Promise<OutstandingGiftCards[]>;
}

const isoTime = (time: number): string => new Date(time).toISOString();

function viewCard({ now }: Runtime, { createdAt, value: card }: Note<GiftCard>): GiftCardView {
  const { id, lastDigits, currency, amount, balance, held, expiresAt, note } = card;
  return {
    id,
    last_digits: lastDigits,
    state: stateOf(card, now()),
    currency,
    amount,
    balance,
    held,
    created_at: isoTime(createdAt),
    expires_at: expiresAt === undefined ? undefined : isoTime(expiresAt),
    note,
  };
}

async function requireCard(runtime: Runtime, id: string): Promise<Note<GiftCard>> {
  const card = await readCard(runtime, id);
  if (!card) throw new Fault("not_found", "There is no such gift card.");
  return card;
}

/** Undefined if the shop issues no gift cards. */
export function giftCardCurrencies({ processors, business }: Runtime): string[] | undefined {
  const isOn = processors.some(({ handlers }) => handlers.some(({ name }) => name === GIFT_CARD_HANDLER.name));
  return isOn ? currenciesOf(business) : undefined;
}

function termsOf(
  runtime: Runtime,
  { amount, currency = runtime.business.currency, expires_on, note }: z.output<typeof IssueRequest>,
): Pick<GiftCard, "amount" | "currency" | "expiresAt" | "note"> {
  const currencies = giftCardCurrencies(runtime);
  if (!currencies)
    throw new Fault("not_allowed", "This shop takes no gift cards. Add gift_cards: {} to its configuration.");
  if (!currencies.includes(currency))
    throw new Fault("invalid_request", `The shop sells in ${currencies.join(", ")}, and not in ${currency}.`);
  const { until: expiresAt } = periodOf(runtime, { to: expires_on });
  if (expiresAt !== undefined && expiresAt <= runtime.now())
    throw new Fault("invalid_request", `The card would have expired already, on ${expires_on}.`);
  return { amount, currency, expiresAt, note: note || undefined };
}

async function issue(runtime: Runtime, request: unknown, key: string | undefined): Promise<NewGiftCard> {
  if (key === undefined)
    throw new Fault(
      "idempotency_key_missing",
      "Issuing needs an Idempotency-Key header, so that a retry makes no second card.",
    );
  const asked = validate(IssueRequest, request);
  const fingerprint = digestOf(canonicalize(asked));
  const issued = runtime.collection<{ fingerprint: string; id: string }>("gift-card-key");
  return retryingConflicts(async () => {
    const code = newCode();
    const id = cardIdOf(code);
    let earlier: { fingerprint: string; id: string } | undefined;
    // One read decides and is written against, so of two calls at once the second conflicts.
    const claim = await issued.prepare(key, (known) => {
      earlier = known;
      return { fingerprint, id };
    });
    if (earlier && earlier.fingerprint !== fingerprint)
      throw new Fault("idempotency_conflict", "This idempotency key was used for a different request.");
    if (earlier) return viewCard(runtime, await requireCard(runtime, earlier.id));
    const card = { id, lastDigits: lastDigitsOf(code), ...termsOf(runtime, asked), balance: asked.amount, held: 0 };
    await runtime.store.commit([claim, ...posting(runtime, undefined, card, { type: "issue" })]);
    return { ...viewCard(runtime, await requireCard(runtime, id)), code };
  });
}

async function outstanding(runtime: Runtime): Promise<OutstandingGiftCards[]> {
  const sums = new Map<string, OutstandingGiftCards>();
  let cards: Note<GiftCard>[] = [];
  do {
    cards = await listCards(runtime, { after: cards.at(-1), limit: CARDS_A_READ });
    for (const { value: card } of cards) {
      const { currency } = card;
      const row = sums.get(currency) ?? { currency, cards: 0, active: 0, held: 0, expired: 0, disabled: 0 };
      row.cards++;
      row[stateOf(card, runtime.now())] += card.balance;
      row.held += card.held;
      sums.set(currency, row);
    }
  } while (cards.length === CARDS_A_READ);
  return [...sums.values()].sort((one, other) => one.currency.localeCompare(other.currency));
}

export function giftCardsOf(runtime: Runtime, actor: Actor): GiftCards {
  const view = (card: Note<GiftCard>): GiftCardView => viewCard(runtime, card);
  return {
    issue: (request, key) =>
      audited(runtime, actor, { action: "gift_card.issue" }, async (_, concludeAs) => {
        const card = await issue(runtime, request, key);
        concludeAs(card.code ? "done" : "repeated", { id: card.id, amount: card.amount, currency: card.currency });
        return card;
      }),
    list: (page) => paged(page, (listing) => listCards(runtime, listing), view),
    async show(id, page) {
      const card = view(await requireCard(runtime, id));
      const entries = await paged(
        page,
        (listing) => listEntries(runtime, id, listing),
        ({ createdAt, value }) => ({ at: isoTime(createdAt), ...value }),
      );
      return { ...card, ...entries };
    },
    find: async (request) => view(await requireCard(runtime, cardIdOf(validate(FindRequest, request).code))),
    async disable(id) {
      // What is not a card's id may be a code, which the log must not keep.
      const { value } = await requireCard(runtime, id);
      await audited(runtime, actor, { action: "gift_card.disable", target: value.id }, (wasRepeated) =>
        retryingConflicts(async () => {
          const card = await requireCard(runtime, id);
          if (card.value.disabledAt !== undefined) return wasRepeated();
          const disabled = { ...card.value, disabledAt: runtime.now() };
          await runtime.store.commit(posting(runtime, card, disabled, { type: "disable" }));
        }),
      );
      return view(await requireCard(runtime, id));
    },
    outstanding: () => outstanding(runtime),
  };
}
