// The stock that is held for buyers who are confirming a payment with their bank, and putting it back on sale.

import type { HoldView } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { saleOf } from "../completion/steps.ts";
import { retryingConflicts, revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { CheckoutRecord, Completing } from "../ports/records/checkout.ts";
import { countedUnitOf } from "../sale/units.ts";

/** Of all completions under way, which hold stock or not. */
const MOST_READ = 1000;

/** One that a released version has paused has no `hold`. */
function isChallenged(record: CheckoutRecord | undefined): record is Completing {
  const { paused, hold, failure } = record?.completion ?? {};
  return Boolean(hold ?? paused) && !failure;
}

function viewHold({ id, quote, contents, completion: { buyer, spenders, owner } }: Completing): HoldView {
  return {
    checkout_id: id,
    items: quote.lines.map(({ itemId, title, quantity, unit }) => ({
      id: itemId,
      title,
      quantity,
      quantity_unit: unit && countedUnitOf(unit),
    })),
    codes: quote.discounts?.flatMap(({ code }) => code ?? []) ?? [],
    total: quote.total,
    currency: quote.currency,
    email: contents.buyer?.email,
    address: spenders?.at(-1),
    platform: owner.platform,
    ends_at: new Date(buyer?.waitsUntil ?? 0).toISOString(),
  };
}

/** The first to end comes first. */
export async function listHolds({ store, shop }: Runtime): Promise<HoldView[]> {
  if (shop.holdsStock === false) return [];
  const challenged = (await store.due("checkouts", Number.MAX_SAFE_INTEGER, MOST_READ)).filter(isChallenged);
  return challenged.filter(({ completion }) => completion.hold !== "released").map(viewHold);
}

/**
 * The payment is left alone, so a buyer who does confirm it gets the goods if they are still there. The record comes
 * first, so that the completion never counts on stock that has gone. If the shop then fails, this can be repeated.
 */
export async function endHold({ store, shop, now }: Runtime, id: string): Promise<HoldView> {
  const ended = await retryingConflicts(async () => {
    const record = await store.get("checkouts", id);
    if (!isChallenged(record)) throw new Fault("not_found", "That checkout holds no stock. It may just have ended.");
    const completion = { ...record.completion, hold: "released" as const };
    // A call that is at work on it loses to this commit, and the recovery must take its place.
    const dueAt = completion.paused ? record.dueAt : now();
    await store.commit([{ kind: "checkouts", record: revise(record, { completion, dueAt }) }]);
    return record;
  });
  await shop.release(saleOf(ended));
  return viewHold(ended);
}
