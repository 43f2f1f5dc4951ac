// A checkout as it is stored. What a caller sees is derived from it.
import type { Message } from "@tillgate/protocol";
import type { OwnedRecord, Owner } from "../../kernel/identity/caller.ts";
import type { Priced } from "../../sale/pricing.ts";
import type { PlacedOrder } from "../shop.ts";

/** The three statuses of an open checkout follow from its messages, so they are not stored. */
export type Phase = "open" | "completing" | "completed" | "canceled";

/** How long a checkout stays readable: after it expires, or after it is completed. Its order is kept for good. */
export const KEPT_MS = { abandoned: 7 * 24 * 3_600_000, completed: 90 * 24 * 3_600_000 };

/** Why the last completion was undone. It stands until the next update or completion. */
export interface Setback {
  message: Message;
  /** Whether the checkout must be updated before it can be completed again. */
  needsUpdate: boolean;
  /** In seconds, when the shop was down. */
  retryAfter?: number;
}

/** In order. Each is committed once the step that leads to it is done. */
export const RECOVERY_POINTS = ["claimed", "quoted", "reserved", "authorized", "placed", "captured", "paid"] as const;
export type RecoveryPoint = (typeof RECOVERY_POINTS)[number];

/** One attempt to complete. It never holds the credential. */
export interface Completion {
  /** The shop's and the processor's idempotency key for this attempt. */
  key: string;
  reached: RecoveryPoint;
  /** The order's owner: the caller that asked for this completion. */
  owner: Owner;
  /** How that call came. */
  transport?: string;
  /** Present when the buyer pays on their own page. They may have capabilities that the owner lacks. */
  buyer?: { capabilities: string[]; waitsUntil: number };
  /** Set while the buyer confirms the payment with their bank. */
  paused?: true;
  /** Absent when there is nothing to pay. */
  handlerId?: string;
  reference?: string;
  placed?: PlacedOrder;
  /** Once set, the attempt only unwinds. */
  setback?: Setback;
  /** How often it has had to be resumed. */
  stalls: number;
}

export interface CheckoutRecord extends OwnedRecord, Priced {
  phase: Phase;
  expiresAt: number;
  /** The cart that it was made from. */
  cartId?: string;
  completion?: Completion;
  setback?: Setback;
  order?: { id: string; label: string; secret: string };
}
