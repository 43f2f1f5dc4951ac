// Starts the background work: the modules' jobs, the outbox, and tidying up.
import { setTimeout as sleep } from "node:timers/promises";
import type { GuardedClient } from "@tillgate/outbound";
import { type Loop, Pool, repeat } from "./background.ts";
import { KEYS_NOTE, type SigningKeys } from "./keys/signing-keys.ts";
import type { Job } from "./module.ts";
import { Dispatcher } from "./outbox/dispatcher.ts";
import { settleLeftovers } from "./outbox/leftovers.ts";
import { sendToOwnService } from "./outbox/send.ts";
import { sendWebhook } from "./outbox/webhook.ts";
import type { Runtime } from "./runtime.ts";

const OUTBOX_PAUSE_MS = 1000;
/** Every commit to the outbox wakes it, and on a busy day one look must serve many of those. */
const OUTBOX_GATHER_MS = 20;
/** Another gateway's change of keys is also announced, so this only covers an announcement that was missed. */
const KEYS_PAUSE_MS = 10_000;
const CATCH_UP_PAUSE_MS = 10_000;
const PURGE_PAUSE_MS = 60_000;
/** Small enough that calls do not notice one batch. */
const PURGE_BATCH = 500;

/** Resolves after `signal` has aborted, once the work under way has ended. */
export async function runWorkers(
  runtime: Runtime,
  outbound: GuardedClient,
  signingKeys: SigningKeys,
  jobs: readonly Job[],
  signal: AbortSignal,
): Promise<void> {
  const { store, shop, now, log } = runtime;
  const dispatcher = new Dispatcher(runtime, async (delivery) => {
    const { payload } = delivery;
    if (payload.type === "webhook") return sendWebhook(runtime, outbound, runtime.keys().current, delivery, payload);
    return sendToOwnService(runtime, delivery.id, payload);
  });
  async function purge(batch: (now: number, limit: number) => Promise<number> | undefined): Promise<void> {
    while (!signal.aborted && (await batch(now(), PURGE_BATCH))) await new Promise(setImmediate);
  }
  let areLeftoversSettled = false;
  async function settleLeftoversOnce(): Promise<void> {
    if (!areLeftoversSettled) await settleLeftovers(runtime, signal);
    areLeftoversSettled = true;
  }
  async function catchUp(): Promise<void> {
    for await (const { orderId, cause } of store.catchUpOrderFacts?.() ?? []) {
      log.warn({ order: orderId, cause }, "an order was added late to the search and the sales figures");
      if (signal.aborted) return;
    }
  }

  const pool = new Pool(log);
  const every = (pauseMs: number, task: () => Promise<unknown>): Loop => repeat(task, pauseMs, signal, log);
  const outbox = every(OUTBOX_PAUSE_MS, async () => {
    await dispatcher.startDue();
    await sleep(OUTBOX_GATHER_MS);
  });
  const keys = every(KEYS_PAUSE_MS, () => signingKeys.reload());
  const others = [
    every(PURGE_PAUSE_MS, () => purge((...batch) => store.purge(...batch))),
    every(PURGE_PAUSE_MS, () => purge((...batch) => shop.purgeEndedAttempts?.(...batch))),
    every(PURGE_PAUSE_MS, settleLeftoversOnce),
    every(CATCH_UP_PAUSE_MS, catchUp),
    ...jobs.map((job) => every(job.everyMs, async () => job.run(runtime, pool))),
  ];
  const stopWatching = store.watch((kind, id) => {
    if (kind === "outbox") outbox.wake();
    if (id === KEYS_NOTE) keys.wake();
  });

  await Promise.all([outbox, keys, ...others].map(({ ended }) => ended));
  stopWatching();
  await Promise.all([dispatcher.settled(), pool.settled()]);
}
