// Drives a completion from any recovery point to its end: an order, or an open checkout with nothing held.
import { type BuyerView, Fault } from "@tillgate/protocol";
import { revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Offered } from "../payments/authorizations.ts";
import { paymentRecords } from "../payments/instruments.ts";
import { attemptKey } from "../payments/keys.ts";
import type { Completing } from "../ports/records/checkout.ts";
import {
  type CheckoutRecord,
  type Completion,
  type CompletionFailure,
  RECOVERY_POINTS,
  type RecoveryPoint,
} from "../ports/records/checkout.ts";
import { Conflict, type Write } from "../ports/store.ts";
import { explainedBy } from "../sale/checkout/failure.ts";
import { KEPT_MS, keptWhenCompleted } from "../sale/checkout/lifecycle.ts";
import type { PlannedPayment } from "../sale/extension.ts";
import { announce } from "../sale/order/announce.ts";
import { withFiles } from "../sale/order/downloads.ts";
import { afterChallenge, forgiveChallenge, holdForChallenge, releaseUnkept } from "./holds.ts";
import { newOrder } from "./new-order.ts";
import { STEPS, undoSteps } from "./steps.ts";
import { follow } from "./watch.ts";

/** A completion that has not reached its next recovery point by then is taken to have died. */
const LEASE_MS = 20_000;
/** Once this much of the lease is used, the next recovery point renews it. */
const RENEW_AFTER_MS = 1000;
const LONGEST_PAUSE_MS = 600_000;
const OUTCOME_READ_MS = 60_000;

/** Every write is against the revision last seen, which stops a slow process once another has taken over. */
async function commit<Record extends CheckoutRecord>(
  runtime: Runtime,
  record: Record,
  ...others: Write[]
): Promise<Record> {
  await runtime.store.commit([{ kind: "checkouts", record }, ...others]);
  return record;
}

export function checkpoint(
  runtime: Runtime,
  record: Completing,
  changes: Partial<Completion>,
  dueInMs = LEASE_MS,
  others: readonly Write[] = [],
): Promise<Completing> {
  const completion = Object.assign({}, record.completion, { paused: undefined }, changes);
  return commit(runtime, revise(record, { completion, dueAt: runtime.now() + dueInMs }), ...others);
}

/** Of two calls that claim one checkout, the second gets a `Conflict`. */
export function claim(
  runtime: Runtime,
  record: CheckoutRecord,
  attempt: Pick<Completion, "owner" | "spenders" | "transport" | "buyer">,
  planned: readonly PlannedPayment[],
  others: readonly Write[] = [],
): Promise<Completing> {
  const key = attemptKey(record.id);
  const payments = paymentRecords(key, planned, record.quote.currency);
  const completion: Completion = { ...attempt, key, payments, reached: "claimed", stalls: 0 };
  // A platform stops reading a checkout when it expires, so that must come after the challenge has ended.
  const readUntil = attempt.buyer?.viaPlatform ? attempt.buyer.waitsUntil + OUTCOME_READ_MS : 0;
  const expiresAt = Math.max(record.expiresAt, readUntil);
  return checkpoint(
    runtime,
    { ...record, phase: "completing", failure: undefined, completion, expiresAt, purgeAt: undefined },
    {},
    LEASE_MS,
    others,
  );
}

function end(record: Completing, { now, cartTtlMs }: Runtime, changes: Partial<CheckoutRecord>): CheckoutRecord {
  const purgeAt = changes.order
    ? now() + keptWhenCompleted(record, cartTtlMs)
    : Math.max(record.expiresAt, now()) + KEPT_MS.abandoned;
  return revise<CheckoutRecord>(record, { ...changes, completion: undefined, dueAt: undefined, purgeAt });
}

/**
 * After a crash, the steps since the last commit are taken again. So a point needs no commit if its step would give the same
 * answer then: a capture stays captured and an order paid, and a shop in the same database has committed its own answer.
 */
function isWorthCommitting({ shop, now }: Runtime, { dueAt = 0 }: Completing, point: RecoveryPoint): boolean {
  if (dueAt - now() < LEASE_MS - RENEW_AFTER_MS) return true;
  if (point === "reserved" || point === "placed") return !shop.sharesDatabase;
  return point !== "captured" && point !== "paid";
}

type ChallengeListener = (challenge: BuyerView["challenge"]) => void;

/** Takes one step, forward or back. */
async function advance(
  runtime: Runtime,
  record: Completing,
  offered: Offered,
  onChallenge: ChallengeListener | undefined,
): Promise<CheckoutRecord> {
  const { reached, failure, buyer, hold, spenders } = record.completion;
  if (failure) {
    await undoSteps(runtime, record);
    const escalatedBy = failure.message.code === "requires_3ds" ? spenders : record.escalatedBy;
    const phase = record.phase === "canceled" ? "canceled" : "open";
    return commit(runtime, end(record, runtime, { phase, failure, escalatedBy }));
  }

  const next = RECOVERY_POINTS[RECOVERY_POINTS.indexOf(reached) + 1] as keyof typeof STEPS | undefined;
  if (next) {
    const { priced, challenge, isUnfinished, ...learned } = await STEPS[next](runtime, record, offered);
    if (isUnfinished) return checkpoint(runtime, record, learned);
    if (challenge && buyer) {
      const waiting = { ...learned, hold: hold ?? (await holdForChallenge(runtime, record)), paused: true as const };
      onChallenge?.(challenge);
      const paused = await checkpoint(runtime, record, waiting, buyer.waitsUntil - runtime.now());
      if (!hold) await releaseUnkept(runtime, paused);
      return paused;
    }
    if (hold && !learned.failure) {
      const confirmed = await checkpoint(runtime, record, { ...learned, ...(await afterChallenge(runtime, record)) });
      await forgiveChallenge(runtime, record);
      return confirmed;
    }
    if (learned.failure) return checkpoint(runtime, { ...record, ...priced }, learned);
    const completion = Object.assign({}, record.completion, learned, { reached: next });
    const further = Object.assign({}, record, priced, { completion });
    return isWorthCommitting(runtime, record, next) ? checkpoint(runtime, further, {}) : further;
  }

  const order = await withFiles(runtime, newOrder(record, runtime.now()));
  const completed = end(record, runtime, {
    phase: "completed",
    escalatedBy: undefined,
    order: { id: order.id, label: order.label, secret: order.secret },
  });
  await commit(runtime, completed, ...(await announce(runtime, order, spenders)), ...(await follow(runtime, order)));
  if (record.escalatedBy) await runtime.budgets.declines_per_hour.giveBack(record.escalatedBy, 1);
  return completed;
}

const SHOP_UNREACHABLE: CompletionFailure = {
  ...explainedBy("checkout.shop_unreachable", { code: "unavailable" }),
  needsUpdate: false,
};

export const isCompleting = (record: CheckoutRecord): record is Completing => record.completion !== undefined;

/**
 * Returns a record that is still completing if a step's outcome is unknown, or if it waits for the buyer.
 * `completionRecovery` goes on with either.
 */
export async function runCompletion(
  runtime: Runtime,
  from: Completing,
  offered: Offered = [],
  onChallenge?: ChallengeListener,
): Promise<CheckoutRecord> {
  let record: CheckoutRecord = from;
  while (isCompleting(record) && !record.completion.paused) {
    const current: Completing = record;
    try {
      record = await advance(runtime, current, offered, onChallenge);
    } catch (err) {
      if (err instanceof Conflict) return (await runtime.store.get("checkouts", from.id)) ?? current;
      const { reached, failure, stalls } = current.completion;
      runtime.log.error({ checkout: from.id, reached, err }, "a step of a completion failed");
      // Before stock is reserved, giving up at once costs nothing. After, the attempt must be seen through.
      if (failure || (reached !== "claimed" && reached !== "quoted")) {
        return checkpoint(runtime, current, {}, Math.min(1000 * 2 ** stalls, LONGEST_PAUSE_MS));
      }
      record = await checkpoint(runtime, current, {
        failure: { ...SHOP_UNREACHABLE, retryAfter: Fault.from(err).retryAfter },
      });
    }
  }
  return record;
}
