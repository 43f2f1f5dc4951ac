// Runs a handler, and commits its writes together with its idempotency key's outcome.
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "@tillgate/protocol";
import type { Call, Operation } from "../module.ts";
import { Conflict, type Write } from "../ports/store.ts";
import type { Conversation } from "./conversation.ts";
import { type KeyRecord, settleKey } from "./idempotency.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

const MAX_ATTEMPTS = 20;

export interface Execution extends Omit<Call, "stage" | "releaseKey"> {
  operation: Operation;
  claim: KeyRecord | undefined;
  conversation: Conversation | undefined;
}

async function attempt({ operation, claim, conversation, ...call }: Execution): Promise<Outcome> {
  const writes: Write[] = [];
  let final = true;
  const output = await operation.handle({
    ...call,
    stage: (...staged) => writes.push(...staged),
    releaseKey: () => {
      final = false;
    },
  });
  const outcome = { ...outcomeOf(output), conversationId: conversation?.id };
  if (conversation) writes.push(...(await conversation.remember(outcome)));
  if (claim) writes.push(settleKey(claim, final ? outcome : undefined));
  await call.runtime.store.commit(writes);
  return outcome;
}

async function attemptUntilCommitted(execution: Execution): Promise<Outcome> {
  const { claim, runtime } = execution;
  for (let count = 1; count <= MAX_ATTEMPTS; count++) {
    try {
      return await attempt(execution);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
    const takenOver = claim && (await runtime.store.get("idempotency_keys", claim.id))?.revision !== claim.revision;
    if (takenOver) break;
    await sleep(Math.random() * count * 5);
  }
  throw new Fault("unavailable", "Other calls are changing the same resource. Repeat this one.", { retryAfter: 1 });
}

export async function execute(execution: Execution): Promise<Outcome> {
  const { claim, runtime } = execution;
  try {
    return await attemptUntilCommitted(execution);
  } catch (error) {
    // A fault releases the key. Should that fail as well, the claim's lease runs out by itself.
    if (claim) await runtime.store.commit([settleKey(claim, undefined)]).catch(() => {});
    throw error;
  }
}
