// What may be done to a checkout in each phase.
import { errorMessage, type Message, type Severity } from "@tillgate/protocol";
import type { TextKey, Wording } from "@tillgate/texts";
import type { CheckoutRecord, Phase } from "../../ports/records/checkout.ts";

/** How long a checkout stays readable: after it expires, or after it is completed. Its order is kept for good. */
export const KEPT_MS = { abandoned: 7 * 24 * 3_600_000, completed: 90 * 24 * 3_600_000 };

/** Only its checkout says that a cart was bought, so that must outlast the cart. */
export const keptWhenCompleted = ({ cartId }: CheckoutRecord, cartTtlMs: number): number =>
  Math.max(KEPT_MS.completed, cartId === undefined ? 0 : cartTtlMs);

export type Stage = Phase | "expired";
export type Change = "update" | "complete" | "cancel";

/** Go ahead, answer with the checkout as it stands, or answer with it and this message. */
type Rule = "proceed" | "show" | ((wording: Wording) => Message);

function remark(code: string, key: TextKey, severity: Severity): (wording: Wording) => Message {
  return (wording) => errorMessage(code, wording.say(key), "$.status", severity);
}

const busy = remark("not_allowed", "checkout.busy", "recoverable");
const ordered = remark("not_allowed", "checkout.ordered", "unrecoverable");
const canceled = remark("not_allowed", "checkout.canceled", "unrecoverable");
export const expired = remark("expired", "checkout.expired", "unrecoverable");

// biome-ignore format: a table
export const LIFECYCLE: Record<Stage, Record<Change, Rule>> = {
  open:       { update: "proceed", complete: "proceed", cancel: "proceed" },
  completing: { update: busy,      complete: "show",    cancel: busy },
  completed:  { update: ordered,   complete: "show",    cancel: ordered },
  canceled:   { update: canceled,  complete: canceled,  cancel: canceled },
  expired:    { update: "show",    complete: "show",    cancel: "show" },
};

/** Only an open checkout expires: a completion that has begun is always seen through. */
export function stageOf({ phase, expiresAt }: CheckoutRecord, now: number): Stage {
  return phase === "open" && now >= expiresAt ? "expired" : phase;
}
