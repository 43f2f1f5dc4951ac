// Starts the background work: recovering what was interrupted, and emptying the outbox.
import type { KeyRing } from "@tillgate/signing";
import { repeat } from "./background.ts";
import { resumeCompletions } from "./checkout/completion.ts";
import { resumeSettlements } from "./order/settlement.ts";
import type { GuardedClient } from "./outbound/guarded-client.ts";
import { Dispatcher } from "./outbox/dispatcher.ts";
import { sendWebhook } from "./outbox/webhook.ts";
import type { Runtime } from "./runtime.ts";

const PAUSE_MS = 1000;

/** Resolves after `signal` has aborted, once the work under way has ended. */
export async function runWorkers(
  runtime: Runtime,
  outbound: GuardedClient,
  keys: KeyRing,
  signal: AbortSignal,
): Promise<void> {
  const { store, mailer, log } = runtime;
  const dispatcher = new Dispatcher(runtime, async (delivery) => {
    const { parcel } = delivery;
    if (parcel.type === "webhook") return sendWebhook(runtime, outbound, keys.current, delivery, parcel);
    if (!mailer) throw new Error("No email server is configured.");
    return mailer.send(delivery.id, parcel);
  });

  const outbox = repeat(() => dispatcher.startDue(), PAUSE_MS, signal, log);
  const stopWatching = store.watch((kind) => kind === "outbox" && outbox.wake());
  const recovery = [resumeCompletions, resumeSettlements].map((resume) =>
    repeat(() => resume(runtime), PAUSE_MS, signal, log),
  );

  await Promise.all([outbox, ...recovery].map(({ ended }) => ended));
  stopWatching();
  await dispatcher.settled();
}
