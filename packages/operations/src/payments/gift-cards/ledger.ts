// What the store holds of gift cards. A card's balance changes only in one commit with an entry that says why.
import type { GiftCardEntry } from "@tillgate/admin-api";
import { successor } from "../../kernel/revisions.ts";
import type { Note } from "../../ports/records/record.ts";
import type { Listing, Store, Write } from "../../ports/store.ts";

export interface GiftCard {
  id: string;
  lastDigits: string;
  currency: string;
  /** What it was issued with. */
  amount: number;
  /** What it can still pay. */
  balance: number;
  /** Taken off the balance for completions that are under way. */
  held: number;
  /** The first moment at which it no longer pays. */
  expiresAt?: number;
  disabledAt?: number;
  note?: string;
  /** The number and the time of its latest entry. */
  latest: { number: number; at: number };
}

export type Entry = Omit<GiftCardEntry, "at">;

export interface Books {
  store: Pick<Store, "get" | "commit" | "list">;
  now(): number;
}

const CARDS = "gift-card";
const entriesOf = (cardId: string): string => `gift-card-entry:${cardId}`;

export function stateOf({ disabledAt, expiresAt }: GiftCard, now: number): "active" | "expired" | "disabled" {
  if (disabledAt !== undefined) return "disabled";
  return expiresAt !== undefined && expiresAt <= now ? "expired" : "active";
}

export const readCard = ({ store }: Books, id: string): Promise<Note<GiftCard> | undefined> =>
  store.get("notes", `${CARDS}:${id}`) as Promise<Note<GiftCard> | undefined>;

export const listCards = ({ store }: Books, listing: Listing): Promise<Note<GiftCard>[]> =>
  store.list("notes", { ...listing, group: CARDS }) as Promise<Note<GiftCard>[]>;

export const listEntries = ({ store }: Books, cardId: string, listing: Listing): Promise<Note<Entry>[]> =>
  store.list("notes", { ...listing, group: entriesOf(cardId) }) as Promise<Note<Entry>[]>;

/**
 * The writes that put `card` in place of `stored` and enter the difference. They conflict if the card has changed since
 * it was read. Each entry is a record of its own, so a card's stays small.
 */
export function posting(
  { now }: Books,
  stored: Note<GiftCard> | undefined,
  card: Omit<GiftCard, "latest">,
  about: Pick<Entry, "type" | "reference" | "order">,
): Write[] {
  const { balance: before = 0, latest: earlier = { number: 0, at: 0 } } = stored?.value ?? {};
  // Entries are listed by their time, and another replica's clock may be ahead.
  const latest = { number: earlier.number + 1, at: Math.max(earlier.at, now()) };
  const group = entriesOf(card.id);
  const entry: Entry = { number: latest.number, ...about, amount: card.balance - before, balance: card.balance };
  const entryId = `${group}.${String(latest.number).padStart(10, "0")}`;
  return [
    {
      kind: "notes",
      record: { ...successor(`${CARDS}:${card.id}`, stored, now()), group: CARDS, value: { ...card, latest } },
    },
    { kind: "notes", record: { ...successor(entryId, undefined, latest.at), group, value: entry } },
  ];
}
