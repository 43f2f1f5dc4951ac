// Drives a completion from any recovery point to its end: an order, or an open checkout with nothing held.
import { type BuyerView, errorMessage, Fault } from "@tillgate/protocol";
import { follow } from "../backoffice/orders/following.ts";
import { clearFlag, raiseFlag } from "../kernel/attention.ts";
import type { Pool } from "../kernel/background.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { attemptKey } from "../payments/keys.ts";
import {
  type CheckoutRecord,
  type Completion,
  KEPT_MS,
  RECOVERY_POINTS,
  type Setback,
} from "../ports/records/checkout.ts";
import { newOrder } from "../ports/records/order.ts";
import { Conflict, revise, type Write } from "../ports/store.ts";
import { announceNew } from "../sale/order/announce.ts";
import { type Completing, STEPS, type Tender, undoSteps } from "./steps.ts";

/** A completion that has not reached its next recovery point by then is taken to have died. */
const LEASE_MS = 20_000;
const LONGEST_PAUSE_MS = 600_000;
/** About half a minute of trying, after which the merchant is told. The trying goes on. */
const STALLS_BEFORE_FLAG = 5;

/** Every write is against the revision last seen, which stops a slow process once another has taken over. */
async function commit<Record extends CheckoutRecord>(
  runtime: Runtime,
  record: Record,
  ...others: Write[]
): Promise<Record> {
  await runtime.store.commit([{ kind: "checkouts", record }, ...others]);
  return record;
}

function checkpoint(
  runtime: Runtime,
  record: Completing,
  changes: Partial<Completion>,
  dueInMs = LEASE_MS,
): Promise<Completing> {
  const completion = { ...record.completion, paused: undefined, ...changes };
  return commit(runtime, revise(record, { completion, dueAt: runtime.now() + dueInMs }));
}

/** Of two calls that take up a paused completion, the second gets a `Conflict`. */
export function unpause(runtime: Runtime, record: Completing): Promise<Completing> {
  return checkpoint(runtime, record, {});
}

/** Of two calls that claim one checkout, the second gets a `Conflict`. */
export function claim(
  runtime: Runtime,
  record: CheckoutRecord,
  attempt: Pick<Completion, "owner" | "transport" | "handlerId" | "buyer">,
): Promise<Completing> {
  const completion: Completion = { ...attempt, key: attemptKey(record.id), reached: "claimed", stalls: 0 };
  return checkpoint(
    runtime,
    { ...record, phase: "completing", setback: undefined, completion, purgeAt: undefined },
    {},
  );
}

function end(record: Completing, now: number, changes: Partial<CheckoutRecord>): CheckoutRecord {
  const purgeAt = changes.order ? now + KEPT_MS.completed : Math.max(record.expiresAt, now) + KEPT_MS.abandoned;
  return revise<CheckoutRecord>(record, { ...changes, completion: undefined, dueAt: undefined, purgeAt });
}

type ChallengeListener = (challenge: BuyerView["challenge"]) => void;

/** Takes one step, forward or back, and commits it. */
async function advance(
  runtime: Runtime,
  record: Completing,
  tender: Tender | undefined,
  onChallenge: ChallengeListener | undefined,
): Promise<CheckoutRecord> {
  const { reached, setback, buyer } = record.completion;
  if (setback) {
    await undoSteps(runtime, record);
    return commit(runtime, end(record, runtime.now(), { phase: "open", setback }));
  }

  const next = RECOVERY_POINTS[RECOVERY_POINTS.indexOf(reached) + 1] as keyof typeof STEPS | undefined;
  if (next) {
    const { priced, challenge, ...learned } = await STEPS[next](runtime, record, tender);
    if (challenge && buyer) {
      onChallenge?.(challenge);
      return checkpoint(runtime, record, { paused: true }, buyer.waitsUntil - runtime.now());
    }
    return checkpoint(runtime, { ...record, ...priced }, learned.setback ? learned : { ...learned, reached: next });
  }

  const order = newOrder(record, runtime.now());
  const completed = end(record, runtime.now(), {
    phase: "completed",
    order: { id: order.id, label: order.label, secret: order.secret },
  });
  return commit(runtime, completed, ...announceNew(runtime, order), ...(await follow(runtime, order)));
}

const SHOP_UNREACHABLE: Setback = {
  message: errorMessage("unavailable", "The shop could not be reached, and nothing was charged. Try again."),
  needsUpdate: false,
};

const isCompleting = (record: CheckoutRecord): record is Completing => record.completion !== undefined;

/**
 * Returns a record that is still completing if a step's outcome is unknown, or if it waits for the buyer.
 * `resumeCompletions` goes on with either.
 */
export async function runCompletion(
  runtime: Runtime,
  from: Completing,
  tender?: Tender,
  onChallenge?: ChallengeListener,
): Promise<CheckoutRecord> {
  let record: CheckoutRecord = from;
  while (isCompleting(record) && !record.completion.paused) {
    const current: Completing = record;
    try {
      record = await advance(runtime, current, tender, onChallenge);
    } catch (err) {
      if (err instanceof Conflict) return (await runtime.store.get("checkouts", from.id)) ?? current;
      const { reached, setback, stalls } = current.completion;
      runtime.log.error({ checkout: from.id, reached, err }, "a step of a completion failed");
      // Before any money is asked for, giving up at once costs nothing. After, the attempt must be seen through.
      if (setback || (reached !== "claimed" && reached !== "quoted")) {
        return checkpoint(runtime, current, {}, Math.min(1000 * 2 ** stalls, LONGEST_PAUSE_MS));
      }
      record = await checkpoint(runtime, current, {
        setback: { ...SHOP_UNREACHABLE, retryAfter: Fault.from(err).retryAfter },
      });
    }
  }
  return record;
}

async function resume(runtime: Runtime, record: Completing): Promise<void> {
  const { key, reached, setback, stalls, placed } = record.completion;
  const isFlagged = stalls >= STALLS_BEFORE_FLAG;
  if (isFlagged) {
    const order = placed ? ` The shop has order ${placed.label}.` : "";
    await raiseFlag(runtime, key, {
      type: "completion_stalled",
      content: `A completion is stuck ${setback ? "being undone" : `after "${reached}"`}.${order} The gateway keeps trying; the log says what fails.`,
      checkout_id: record.id,
      payment_key: key,
    });
  }
  const ended = await runCompletion(runtime, record);
  if (isFlagged && ended.completion?.key !== key) await clearFlag(runtime, key);
}

/** Takes over the completions that have stalled, or whose process has died, to finish or unwind them. */
export async function resumeCompletions(runtime: Runtime, pool: Pool): Promise<void> {
  const due = (await runtime.store.due("checkouts", runtime.now(), pool.room)).filter(isCompleting);
  const leases = due.map((record) => checkpoint(runtime, record, { stalls: record.completion.stalls + 1 }));
  for (const lease of leases) pool.add(lease.then((record) => resume(runtime, record)));
  // Until they are leased, the next look would find them again.
  await Promise.allSettled(leases);
}
