// A checkout as it is stored. What a caller sees is derived from it.
import type { Message } from "@tillgate/protocol";
import type { HandoffLink } from "../handoff.ts";
import type { PlacedOrder } from "../sale.ts";
import type { PaymentRecord } from "./payment.ts";
import type { OwnedRecord, Owner } from "./record.ts";
import type { Priced } from "./session.ts";

/** The three statuses of an open checkout follow from its messages, so they are not stored. */
export type Phase = "open" | "completing" | "completed" | "canceled";

/** Why the last completion was undone. It stands until the next update or completion. */
export interface CompletionFailure {
  message: Message;
  /** The text that says it in any language, with the amounts that fill it in. */
  text?: { key: string; amounts?: Record<string, { amount: number; currency: string }> };
  /** The language of the message's content. By default, English. */
  language?: string;
  /** Set if the content may name what only a platform knows, such as ids. A buyer gets a general text. */
  forPlatform?: boolean;
  /** Whether the checkout must be updated before it can be completed again. */
  needsUpdate: boolean;
  /** In seconds, when the shop was down. */
  retryAfter?: number;
  /** Set if the processor has seen the instrument, and would not have it. */
  byProcessor?: boolean;
}

/** In order. A stored completion has got at least as far as it says, and perhaps further: see `isWorthCommitting`. */
export const RECOVERY_POINTS = ["claimed", "quoted", "reserved", "authorized", "placed", "captured", "paid"] as const;
export type RecoveryPoint = (typeof RECOVERY_POINTS)[number];

/** One attempt to complete. */
export interface Completion {
  /** The shop's idempotency key for this attempt. The payments' keys derive from it. */
  key: string;
  reached: RecoveryPoint;
  /** The order's owner: the caller that asked for this completion. */
  owner: Owner;
  /** Whose budgets that call spends. Absent for a registered platform. */
  spenders?: readonly string[];
  /** How that call came. */
  transport?: string;
  /**
   * Present when the buyer can answer their bank: on their own page, where they may have capabilities that the owner
   * lacks, or through a platform that presents challenges.
   */
  buyer?: { capabilities: string[]; waitsUntil: number; viaPlatform?: true };
  /** How many challenges the platform has presented to their end. */
  challengesAnswered?: number;
  /** Set while the buyer confirms the payment with their bank. */
  paused?: true;
  /** What has become of the reservation, from the bank's question until the authorization. */
  hold?: "kept" | "released";
  /** The shop's key in place of `key`, once the stock must be reserved a second time. */
  saleKey?: string;
  /** They add up to the total, so there are none when there is nothing to pay. */
  payments: PaymentRecord[];
  placed?: PlacedOrder;
  /** Once set, the attempt only unwinds. */
  failure?: CompletionFailure;
  /** How often it has had to be resumed. */
  stalls: number;
}

export interface ShownTotal {
  total: number;
  currency: string;
  /** The buyer has had another since. The platform may have seen that in an answer that writes nothing. */
  outdated?: true;
}

export interface CheckoutRecord extends OwnedRecord, Priced {
  phase: Phase;
  expiresAt: number;
  /** The cart that it was made from. */
  cartId?: string;
  /** What its platform was last shown. Absent while the quote is from its own change, and null if it was shown none. */
  shownTotal?: ShownTotal | null;
  /** Where its buyer pays, if not through the gateway. Null if that link would be too long. */
  handoff?: HandoffLink | null;
  /** A checkout that is canceled during a challenge keeps it until it has been undone. */
  completion?: Completion;
  failure?: CompletionFailure;
  /** Who was charged a decline because the bank asked for the buyer. They get it back if the checkout is paid. */
  escalatedBy?: readonly string[];
  order?: { id: string; label: string; secret: string };
}

export type Completing = CheckoutRecord & { completion: Completion };
