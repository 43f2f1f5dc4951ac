// Follows orders in a shop whose staff work on them there. Each is read now and then, and at once when the shop hints.

import { POLL_MS, type Watch, watchId } from "../../completion/watch.ts";
import { DAY_MS } from "../../kernel/days.ts";
import type { Job } from "../../kernel/module.ts";
import { retryingConflicts, revise } from "../../kernel/revisions.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderFeed, ShopOrder } from "../../ports/shop.ts";
import { Conflict, type Write } from "../../ports/store.ts";
import { buyerLink } from "../../sale/buyer/links.ts";
import { announce } from "../../sale/order/announce.ts";
import { reconciled } from "./reconcile.ts";

/** Chargebacks end about then. A hint still brings an older order back. */
const FOLLOWED_MS = 180 * DAY_MS;
const BATCH = 50;
/** How many polls an order sits out once it has failed to be read on its own. */
const POLLS_SKIPPED = 10;
/** Covers a difference between the two clocks, and a change that the shop commits late. */
const OVERLAP_MS = 60_000;

function apply(runtime: Runtime, orderId: string, report: ShopOrder): Promise<void> {
  return retryingConflicts(async () => {
    const order = await runtime.store.get("orders", orderId);
    if (!order || (report.label ?? order.label) !== order.label) return;
    const { events, adjustments } = reconciled(order, report, runtime.now(), buyerLink(runtime, "order", order));
    const hasEvents = events.length > order.events.length;
    const hasAdjustments = adjustments.length > order.adjustments.length;
    if (!hasEvents && !hasAdjustments) return;
    // An adjustment is on disk before any money moves. Its settlement announces it.
    const record = revise(order, { events, adjustments, dueAt: hasAdjustments ? runtime.now() : order.dueAt });
    await runtime.store.commit(hasEvents ? await announce(runtime, record) : [{ kind: "orders", record }]);
  });
}

/** The older an order, the less often it is read: a tenth of its age apart, and at least daily. */
function nextRead({ createdAt }: Watch, now: number, pollMs: number): number | undefined {
  const age = now - createdAt;
  return age > FOLLOWED_MS ? undefined : now + Math.max(pollMs, Math.min(Math.round(age / 10), DAY_MS));
}

export function orderFollower(runtime: Runtime, feed: OrderFeed): () => Promise<void> {
  const { store, now, log, shopPollMs = POLL_MS } = runtime;
  let since = now();
  /** A failure halves it, so that an order which the shop cannot report ends up alone, and holds up no other. */
  let batch = BATCH;

  async function schedule(watches: Watch[], dueAt: (watch: Watch) => number | undefined): Promise<void> {
    const writes = watches.map((watch): Write => ({ kind: "notes", record: revise(watch, { dueAt: dueAt(watch) }) }));
    // Another replica has dealt with the same ones.
    await store.commit(writes).catch((error: unknown) => error instanceof Conflict || Promise.reject(error));
  }

  async function read(watches: Watch[]): Promise<void> {
    for (const report of await feed.read(watches.map(({ value }) => value.shopOrderId))) {
      const watch = watches.find(({ value }) => value.shopOrderId === report.id);
      if (!watch) continue;
      await apply(runtime, watch.value.orderId, report).catch((err: unknown) =>
        log.error({ order: watch.value.orderId, err }, "the shop's report of an order could not be applied"),
      );
    }
  }

  async function readHinted(): Promise<void> {
    const asked = now();
    const ids = [...new Set(await feed.changedSince?.(since - OVERLAP_MS))];
    for (let start = 0; start < ids.length; start += BATCH) {
      const notes = await Promise.all(ids.slice(start, start + BATCH).map((id) => store.get("notes", watchId(id))));
      const ours = notes.filter((note) => note !== undefined) as Watch[];
      if (ours.length === 0) continue;
      // As due orders they are tried again at once, and that failure is reported.
      await read(ours).catch(() => schedule(ours, ({ dueAt = asked }) => Math.min(dueAt, asked)));
    }
    since = asked;
  }

  /** An order is tried until it has been read, so a shop that is down loses nothing. */
  async function readDue(): Promise<void> {
    const started = now();
    while (now() - started < shopPollMs) {
      const watches = (await store.due("notes", started, batch)) as Watch[];
      if (watches.length === 0) return;
      try {
        await read(watches);
      } catch (error) {
        batch = Math.ceil(watches.length / 2);
        if (watches.length === 1) await schedule(watches, () => now() + POLLS_SKIPPED * shopPollMs);
        throw error;
      }
      batch = Math.min(2 * batch, BATCH);
      await schedule(watches, (watch) => nextRead(watch, now(), shopPollMs));
    }
  }

  return async () => {
    try {
      await readHinted();
    } finally {
      await readDue();
    }
  };
}

export function followingJobs(runtime: Runtime): Job[] {
  const { shop, shopPollMs = POLL_MS } = runtime;
  return shop.orders ? [{ everyMs: shopPollMs, run: orderFollower(runtime, shop.orders) }] : [];
}
