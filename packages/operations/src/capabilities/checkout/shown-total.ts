// A platform pays only the total that it was last shown. A buyer's page has the revision for that.
import { type Checkout, findTotal, type JsonObject } from "@tillgate/protocol";
import { changedTotal, TOTAL_CHANGED } from "../../completion/steps.ts";
import type { Caller } from "../../kernel/identity/caller.ts";
import type { Operation } from "../../kernel/module.ts";
import { revise } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { CheckoutRecord, CompletionFailure, ShownTotal } from "../../ports/records/checkout.ts";
import type { Write } from "../../ports/store.ts";
import { explainedBy } from "../../sale/checkout/failure.ts";

export const NOT_SHOWN: CompletionFailure = {
  ...explainedBy("checkout.total_not_shown", TOTAL_CHANGED),
  needsUpdate: true,
};

export function totalOf({ quote: { total, currency } }: CheckoutRecord): ShownTotal {
  return { total, currency };
}

/** Call it ahead of anything that may price the checkout again. */
export function keepingShownTotal(record: CheckoutRecord): CheckoutRecord {
  return record.shownTotal === undefined ? Object.assign({}, record, { shownTotal: totalOf(record) }) : record;
}

/** The record once this caller has made or changed it, and is answered with it. */
export function savedBy({ proof }: Caller, record: CheckoutRecord): CheckoutRecord {
  const { shownTotal, quote, revision } = record;
  if (proof !== "buyer") return shownTotal === undefined ? record : { ...record, shownTotal: undefined };
  if (revision === 1) return { ...record, shownTotal: null };
  return shownTotal && changedTotal(shownTotal, quote)
    ? { ...record, shownTotal: { ...shownTotal, outdated: true } }
    : record;
}

/** Why this caller may not pay the total as it stands, if they may not. */
export function unshownTotal({ proof }: Caller, { shownTotal, quote }: CheckoutRecord): CompletionFailure | undefined {
  if (proof === "buyer" || shownTotal === undefined) return undefined;
  if (!shownTotal) return NOT_SHOWN;
  return changedTotal(shownTotal, quote) ?? (shownTotal.outdated && NOT_SHOWN);
}

async function noteReplayedTotal(answer: JsonObject, { proof }: Caller, { store }: Runtime): Promise<Write[]> {
  const { id, currency, totals } = answer as Checkout;
  const total = findTotal(totals);
  if (proof === "buyer" || total === undefined) return [];
  const record = await store.get("checkouts", id);
  // A total that the platform's own latest change has led to is no surprise to it.
  if (record?.phase !== "open" || record.shownTotal === undefined) return [];
  if (record.shownTotal?.total === total && record.shownTotal.currency === currency) return [];
  return [{ kind: "checkouts", record: revise(record, { shownTotal: { total, currency } }) }];
}

/** A replay shows the total of its first answer, whatever the platform has read since. */
export function notingReplays(operation: Operation): Operation {
  return { ...operation, onReplay: noteReplayedTotal };
}
