// Starts the background work: recovering what was interrupted, emptying the outbox, and tidying up.

import type { GuardedClient } from "@tillgate/outbound";
import { orderFollower, POLL_MS } from "../backoffice/orders/following.ts";
import type { Recorder } from "../backoffice/reports/insight.ts";
import { resumeCompletions } from "../completion/run.ts";
import { resumeSettlements } from "../payments/refunds.ts";
import { type Loop, Pool, repeat } from "./background.ts";
import { KEYS_NOTE, type SigningKeys } from "./keys/signing-keys.ts";
import { Dispatcher } from "./outbox/dispatcher.ts";
import { sendWebhook } from "./outbox/webhook.ts";
import type { Runtime } from "./runtime.ts";

const PAUSE_MS = 1000;
/** Another gateway's change of keys is also announced, so this only covers an announcement that was missed. */
const KEYS_PAUSE_MS = 10_000;
const COUNTS_PAUSE_MS = 5000;
const PURGE_PAUSE_MS = 60_000;
/** Small enough that calls do not notice one batch. */
const PURGE_BATCH = 500;

/** Resolves after `signal` has aborted, once the work under way has ended. */
export async function runWorkers(
  runtime: Runtime,
  outbound: GuardedClient,
  keeper: SigningKeys,
  recorder: Recorder,
  signal: AbortSignal,
): Promise<void> {
  const { store, mailer, shop, shopPollMs = POLL_MS, now, log } = runtime;
  const dispatcher = new Dispatcher(runtime, async (delivery) => {
    const { parcel } = delivery;
    if (parcel.type === "webhook") return sendWebhook(runtime, outbound, runtime.keys().current, delivery, parcel);
    if (!mailer) throw new Error("No email server is configured.");
    return mailer.send(delivery.id, parcel);
  });
  async function purge(): Promise<void> {
    while (!signal.aborted && (await store.purge(now(), PURGE_BATCH)) > 0) await new Promise(setImmediate);
  }

  const recovering = new Pool(log);
  const every = (pauseMs: number, task: () => Promise<void>): Loop => repeat(task, pauseMs, signal, log);
  const outbox = every(PAUSE_MS, () => dispatcher.startDue());
  const keys = every(KEYS_PAUSE_MS, () => keeper.reload());
  const others = [
    every(PAUSE_MS, () => resumeCompletions(runtime, recovering)),
    every(PAUSE_MS, () => resumeSettlements(runtime, recovering)),
    every(COUNTS_PAUSE_MS, recorder.write),
    every(PURGE_PAUSE_MS, purge),
    ...(shop.orders ? [every(shopPollMs, orderFollower(runtime, shop.orders))] : []),
  ];
  const stopWatching = store.watch((kind, id) => {
    if (kind === "outbox") outbox.wake();
    if (id === KEYS_NOTE) keys.wake();
  });

  await Promise.all([outbox, keys, ...others].map(({ ended }) => ended));
  stopWatching();
  await Promise.all([dispatcher.settled(), recovering.settled()]);
}
