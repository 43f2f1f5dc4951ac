// The merchant's own gift cards.

export interface GiftCardView {
  id: string;
  /** The last four characters of its code. */
  last_digits: string;
  state: "active" | "expired" | "disabled";
  currency: string;
  /** What it was issued with. */
  amount: number;
  balance: number;
  /** Off the balance already, for payments that are under way. */
  held: number;
  created_at: string;
  expires_at?: string;
  note?: string;
}

export interface NewGiftCard extends GiftCardView {
  /** Only in the first answer under an idempotency key. It is stored nowhere. */
  code?: string;
}

export interface GiftCardEntry {
  /** From 1, without gaps. */
  number: number;
  at: string;
  /** A `hold` takes a payment off the balance. It ends in a `capture`, which changes nothing more, or a `release`. */
  type: "issue" | "hold" | "capture" | "release" | "refund" | "disable";
  /** The change to the balance. */
  amount: number;
  /** After it. */
  balance: number;
  /** The payment's, as its order has it. */
  reference?: string;
  /** The order's number, from the capture on. */
  order?: string;
}

export interface GiftCardDetails extends GiftCardView {
  entries: GiftCardEntry[];
  cursor?: string;
}

/** The balances in one currency, by the state of their cards. */
export interface OutstandingGiftCards extends Record<GiftCardView["state"], number> {
  currency: string;
  cards: number;
  held: number;
}
