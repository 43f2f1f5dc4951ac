// Completes the checkouts whose buyers have paid in the merchant's own checkout. The shop is asked for its latest
// orders, and never about a checkout, so those that strangers open cost nothing.
import { raiseFlag } from "../../kernel/attention.ts";
import type { Job } from "../../kernel/module.ts";
import { retryingConflicts } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OwnCheckout, OwnOrder } from "../../ports/handoff.ts";
import { KEPT_MS } from "../../sale/checkout/lifecycle.ts";
import { flawIn } from "../../sale/flaws.ts";
import { announce } from "../../sale/order/announce.ts";
import { follow, POLL_MS } from "../watch.ts";
import { completedBy, orderOf } from "./order.ts";

/** Covers a difference between the two clocks, and a change that the shop commits late. */
const OVERLAP_MS = 300_000;
/** How far the stored mark may lag, so that a poll which finds nothing rarely writes. */
const MARK_STEP_MS = 60_000;
/** A buyer can have the shop keep any text as a reference. */
const REFERENCE = /^[\w-]{43}$/;

/** The first order that was placed while the checkout was open completes it. The commit decides among replicas. */
function adopt(runtime: Runtime, own: OwnOrder): Promise<void> {
  const { store, now } = runtime;
  return retryingConflicts(async () => {
    const [checkout] = await store.list("checkouts", { group: own.reference, limit: 1 });
    if (checkout?.phase !== "open" || own.placedAt >= checkout.expiresAt) return;
    const flaw = flawIn(own.quote);
    if (flaw) {
      const content = `The platform has not been told of order ${own.label}: the shop's report of it ${flaw}.`;
      return raiseFlag(runtime, `${checkout.id}_order`, {
        type: "order_not_understood",
        content,
        checkout_id: checkout.id,
      });
    }
    const order = orderOf(checkout, own, now());
    await store.commit([
      { kind: "checkouts", record: completedBy(checkout, order, runtime.cartTtlMs) },
      ...(await announce(runtime, order)),
      ...(await follow(runtime, order)),
    ]);
  });
}

/** The mark is stored, and moves only once all before it has been read, so neither side loses an order by being down. */
async function readOwnOrders(runtime: Runtime, handoff: OwnCheckout): Promise<void> {
  const marks = runtime.collection<number>("handoff");
  const asked = runtime.now();
  const mark = await marks.update("read until", (known = asked) => known);
  const oldestCheckout = asked - runtime.checkoutTtlMs - KEPT_MS.abandoned;
  const since = Math.max(mark, oldestCheckout) - OVERLAP_MS;
  for (let page = 1, hasMore = true; hasMore; page++) {
    const answer = await handoff.ordersSince?.(since, page);
    for (const own of answer?.orders ?? []) if (REFERENCE.test(own.reference)) await adopt(runtime, own);
    hasMore = answer?.hasMore ?? false;
  }
  await marks.update("read until", (known = asked) => (asked - known > MARK_STEP_MS ? asked : known));
}

export function ownOrderJobs({ handoff, shopPollMs = POLL_MS }: Pick<Runtime, "handoff" | "shopPollMs">): Job[] {
  return handoff?.ordersSince ? [{ everyMs: shopPollMs, run: (runtime) => readOwnOrders(runtime, handoff) }] : [];
}
