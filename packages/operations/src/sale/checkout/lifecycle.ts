// What may be done to a checkout in each phase.
import { errorMessage, type Message } from "@tillgate/protocol";
import type { CheckoutRecord, Phase } from "../../ports/records/checkout.ts";

/** How long a checkout stays readable: after it expires, or after it is completed. Its order is kept for good. */
export const KEPT_MS = { abandoned: 7 * 24 * 3_600_000, completed: 90 * 24 * 3_600_000 };

export type Stage = Phase | "expired";
export type Change = "update" | "complete" | "cancel";

/** Go ahead, answer with the checkout as it stands, or answer with it and this message. */
type Rule = "proceed" | "show" | Message;

const closed = (code: string, content: string): Message => errorMessage(code, content, "$.status", "unrecoverable");

const BUSY = errorMessage("not_allowed", "The checkout is being completed. Read it again in a moment.", "$.status");
const ORDERED = closed("not_allowed", "The order has been placed, so the checkout can no longer change.");
const CANCELED = closed("not_allowed", "The checkout has been canceled. Start a new one.");
export const EXPIRED = closed("expired", "The checkout has expired. Start a new one.");

// biome-ignore format: a table
export const LIFECYCLE: Record<Stage, Record<Change, Rule>> = {
  open:       { update: "proceed", complete: "proceed", cancel: "proceed" },
  completing: { update: BUSY,      complete: "show",    cancel: BUSY },
  completed:  { update: ORDERED,   complete: "show",    cancel: ORDERED },
  canceled:   { update: CANCELED,  complete: CANCELED,  cancel: CANCELED },
  expired:    { update: "show",    complete: "show",    cancel: "show" },
};

/** Only an open checkout expires: a completion that has begun is always seen through. */
export function stageOf({ phase, expiresAt }: CheckoutRecord, now: number): Stage {
  return phase === "open" && now >= expiresAt ? "expired" : phase;
}
