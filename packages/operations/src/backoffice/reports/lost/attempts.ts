// An attempt to buy that has met an obstacle, for as long as it may yet be repeated or bought.
import { DAY_MS } from "../../../kernel/days.ts";
import { shownProfileUrl } from "../../../kernel/identity/profile-url.ts";
import { digestOf } from "../../../kernel/ids.ts";
import { type CallReport, proofOf } from "../../../kernel/insight/report.ts";
import type { CheckoutRecord } from "../../../ports/records/checkout.ts";
import type { Quote } from "../../../ports/sale.ts";
import { GUEST } from "../day.ts";
import type { LossRow } from "./losses.ts";
import { checkoutOf, obstacleIn } from "./obstacles.ts";
import { subjectOf } from "./subjects.ts";

/** Nothing tells a new try from another buyer. The same obstacle within this time is taken for one. */
export const RETRIES_MS = 600_000;
const CHECKOUT_ID = /^chk_[\w-]{22}$/;
const CODE_LENGTH = 60;

export interface Attempt {
  /** Its checkout's id, or else a digest of what was refused. */
  key: string;
  /** `named` until the store has shown that there is one: a call that is refused may name any. */
  checkout?: "named" | "known";
  /** Of a checkout that was created with its obstacle: a digest that a new try would have too. */
  likeness?: string;
  /** From then on, it is lost for good. */
  settlesAt: number;
  loss: LossRow;
}

/** An order from the merchant's own checkout may come after this one has expired. */
const settlingOf = ({ expiresAt }: CheckoutRecord): number => expiresAt + DAY_MS;

function price(loss: LossRow, quote: Quote | undefined): void {
  if (!quote || quote.lines.length === 0) return;
  loss.amount = quote.total;
  loss.currency = quote.currency;
}

export function attemptIn(report: CallReport, at: number): Attempt | undefined {
  const obstacle = obstacleIn(report);
  if (!obstacle) return undefined;
  const { cause, code, path } = obstacle;
  const { sender, priced, target, fault, requestId, operation } = report;
  const { item, country } = subjectOf(report, code, path);
  const platform = (sender?.platform && shownProfileUrl(sender.platform)) ?? GUEST;
  const loss: LossRow = { cause, platform, proof: proofOf(report), item, country, count: 1, at, requestId };
  if (cause === "other") loss.code = code.slice(0, CODE_LENGTH);
  price(loss, priced?.quote);

  const checkout = fault ? undefined : checkoutOf(report);
  const digest = digestOf(cause, platform, loss.proof, item?.id, country, loss.amount, loss.currency);
  const likeness = operation === "create_checkout" ? digest : undefined;
  if (checkout) return { key: checkout.id, checkout: "known", likeness, settlesAt: settlingOf(checkout), loss };
  // A conversation's checkout may have ended, and an item that is added then starts another.
  const isNew = operation.startsWith("create_") || operation === "search_catalog" || (priced && !checkoutOf(report));
  if (target !== undefined && !isNew)
    return CHECKOUT_ID.test(target) ? { key: target, checkout: "named", settlesAt: at, loss } : undefined;
  return { key: digest, settlesAt: at + RETRIES_MS, loss };
}

/** What the store's checkout makes of an attempt. Undefined if that is no lost sale. */
export function heldAgainst(attempt: Attempt, checkout: CheckoutRecord | undefined): Attempt | undefined {
  if (checkout?.phase === "completed") return undefined;
  if (attempt.checkout !== "named") return attempt;
  if (!checkout) return undefined;
  const { at, platform } = attempt.loss;
  const owner = checkout.owner.platform && shownProfileUrl(checkout.owner.platform);
  if (at >= checkout.expiresAt || platform !== (owner ?? GUEST)) return undefined;
  const loss = { ...attempt.loss };
  price(loss, checkout.quote);
  return { key: attempt.key, checkout: "known", settlesAt: settlingOf(checkout), loss };
}
