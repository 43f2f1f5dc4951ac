// Earlier versions kept given-up deliveries for good, also webhooks that a later one had superseded. A store of the
// merchant's own has no migration to change that.
import type { Delivery } from "../../ports/records/delivery.ts";
import type { Write } from "../../ports/store.ts";
import { revise } from "../revisions.ts";
import type { Runtime } from "../runtime.ts";
import { givenUp, replaced, supersederOf } from "./delivery.ts";
import { clearRefusal } from "./refusals.ts";

const PAGE = 200;

/** Its time runs from now, so that an upgrade deletes nothing which the merchant could still have replayed. */
async function settled(runtime: Runtime, delivery: Delivery): Promise<Partial<Delivery> | undefined> {
  const { store, now } = runtime;
  if (!(await supersederOf(store, delivery)))
    return delivery.purgeAt === undefined ? givenUp(now(), delivery.lastError) : undefined;
  await clearRefusal(runtime, delivery);
  return replaced(now(), delivery);
}

export async function settleLeftovers(runtime: Runtime, signal: AbortSignal): Promise<void> {
  let after: Delivery | undefined;
  do {
    const page = await runtime.store.list("outbox", { group: "failed", after, limit: PAGE });
    const writes: Write[] = [];
    for (const delivery of page) {
      const changes = await settled(runtime, delivery);
      if (changes) writes.push({ kind: "outbox", record: revise(delivery, changes) });
    }
    if (writes.length > 0) await runtime.store.commit(writes);
    after = page[PAGE - 1];
    await new Promise(setImmediate);
  } while (after && !signal.aborted);
}
