// Runs a handler, and commits its writes together with its idempotency key's outcome.
import { Fault } from "@tillgate/protocol";
import { Conflict, retryingConflicts, type Write } from "../../ports/store.ts";
import type { CallReport } from "../insight/report.ts";
import type { Call, Operation } from "../module.ts";
import type { Conversation } from "./conversation.ts";
import { type KeyRecord, settleKey } from "./idempotency.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";

export interface Execution extends Omit<Call, "stage" | "releaseKey"> {
  operation: Operation;
  claim: KeyRecord | undefined;
  conversation: Conversation | undefined;
}

/** Another call with the same key has committed first, and this one has changed nothing. */
export class Overtaken extends Error {}

const startsSession = ({ kind, record }: Write): boolean =>
  record.revision === 1 && (kind === "carts" || kind === "checkouts");

async function attempt({ operation, claim, conversation, ...call }: Execution, report: CallReport): Promise<Outcome> {
  const { store } = call.runtime;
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
  try {
    await store.commit(writes);
    report.started = writes.find(startsSession)?.kind;
    return outcome;
  } catch (error) {
    const takenOver =
      error instanceof Conflict &&
      claim &&
      (await store.get("idempotency_keys", claim.id))?.revision !== (claim.revision || undefined);
    if (!takenOver) throw error;
    if (operation.stagesOnly) throw new Overtaken();
    throw new Fault("unavailable", "This call took so long that its retry has taken over. Repeat it.", {
      retryAfter: 1,
    });
  }
}

export async function execute(execution: Execution, report: CallReport): Promise<Outcome> {
  const { claim, runtime } = execution;
  try {
    return await retryingConflicts(() => attempt(execution, report));
  } catch (error) {
    // A fault releases the key. Should that fail as well, the claim's lease runs out by itself.
    if (claim?.heldUntil) await runtime.store.commit([settleKey(claim, undefined)]).catch(() => {});
    throw error;
  }
}
