// The receivers that are not taking what the gateway sends them, and trying one again at once.
import type { ReceiverView } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { MAIL_SERVER, MERCHANT_WEBHOOK, triedSince } from "../kernel/outbox/delivery.ts";
import { revise } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Delivery } from "../ports/records/delivery.ts";
import { Conflict, type Store } from "../ports/store.ts";
import { labeled, receiverName, viewDelivery } from "./deliveries.ts";

/** Past the first quick retries, which get over a restart or a greylist's first answer. */
const DOWN_AFTER_MS = 60_000;
const PAGE = 100;
const ROUNDS = 5;
const MOST_SHOWN = 20;
const MOST_TRIED = 1000;

/**
 * A sample of what waits, by receiver. Each round leaves out the receivers seen so far, so that one long queue hides
 * no other. The merchant's own come first, and are looked up, so that strangers' many hosts cannot hide those.
 */
async function queues(store: Store): Promise<Map<string, Delivery[]>> {
  const found = new Map<string, Delivery[]>();
  for (const group of [MAIL_SERVER, MERCHANT_WEBHOOK])
    found.set(group, await store.list("outbox", { group, limit: PAGE }));
  for (let round = 0; round < ROUNDS; round++) {
    const page = await store.due("outbox", Number.MAX_SAFE_INTEGER, PAGE, [...found.keys()]);
    for (const delivery of page) found.set(delivery.receiver, [...(found.get(delivery.receiver) ?? []), delivery]);
    if (page.length < PAGE) break;
  }
  return found;
}

export async function listReceiversDown({ store, now }: Runtime): Promise<ReceiverView[]> {
  const down = [...(await queues(store))].flatMap(([id, queue]) => {
    const failing = queue.filter(
      ({ attempts, lastError, badAddress }) => attempts > 0 && lastError !== undefined && !badAddress,
    );
    const [oldest] = failing.sort((a, b) => triedSince(a) - triedSince(b));
    // A busy shop's newest hundred may all be younger than that.
    const isDown = oldest && (now() - triedSince(oldest) >= DOWN_AFTER_MS || failing.length === PAGE);
    return isDown ? { id, oldest, waiting: queue.length } : [];
  });
  return Promise.all(
    down.slice(0, MOST_SHOWN).map(async ({ id, oldest, waiting }) => ({
      id,
      name: receiverName(oldest),
      since: new Date(triedSince(oldest)).toISOString(),
      waiting,
      oldest: await labeled(store, viewDelivery(oldest)),
    })),
  );
}

/** Cuts short the pause of all that waits for a receiver. An attempt that is under way is left to end. */
export async function tryReceiver({ store, now }: Runtime, id: string): Promise<{ waiting: number }> {
  const queue = (await store.list("outbox", { group: id, limit: MOST_TRIED })).filter(
    ({ state }) => state === "pending",
  );
  if (queue.length === 0)
    throw new Fault("not_found", "Nothing waits for that receiver. It may just have got through.");
  const commits = queue
    .filter(({ underWay }) => !underWay)
    .map((delivery) => store.commit([{ kind: "outbox", record: revise(delivery, { dueAt: now() }) }]));
  // A worker has come first, and is trying it.
  await Promise.all(
    commits.map((commit) => commit.catch((error) => error instanceof Conflict || Promise.reject(error))),
  );
  return { waiting: queue.length };
}
