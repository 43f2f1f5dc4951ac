// The step that writes what a handler staged, together with its idempotency key's outcome.
import { Fault } from "@tillgate/protocol";
import type { KeyRecord, Outcome } from "../../ports/records/idempotency.ts";
import { Conflict, type Store } from "../../ports/store.ts";
import { chargeStored } from "../budgets/storage.ts";
import type { Handled } from "./handle.ts";
import { Overtaken } from "./idempotency.ts";
import type { AdmittedCall } from "./kernel.ts";
import { settleKey } from "./keys.ts";
import type { ValidRequest } from "./request.ts";

/** Whether another call has written the key's record since this one claimed it. */
export async function isTakenOver(store: Store, claim: KeyRecord | undefined): Promise<boolean> {
  if (!claim) return false;
  return (await store.get("idempotency_keys", claim.id))?.revision !== (claim.revision || undefined);
}

/** Throws `Conflict` if a record has changed since the handler read it. */
export async function commit(
  { kernel, operation, caller, report }: AdmittedCall,
  { conversation }: ValidRequest,
  { outcome, writes, isFinal }: Handled,
  claim: KeyRecord | undefined,
): Promise<Outcome> {
  const { store, budgets } = kernel.runtime;
  if (conversation) writes.push(...(await conversation.remember(outcome)));
  if (claim) writes.push(settleKey(claim, isFinal ? outcome : undefined));
  const refusal = writes.length > 0 && (await chargeStored(budgets, caller.spenders, writes));
  // Any other operation may have had effects by now, and its outcome must be kept. It is the next that is refused.
  if (refusal && operation.stagesOnly) throw refusal;
  try {
    await store.commit(writes);
    report.created = writes.filter(({ record }) => record.revision === 1).map(({ kind }) => kind);
    return outcome;
  } catch (error) {
    if (!(error instanceof Conflict && (await isTakenOver(store, claim)))) throw error;
    if (operation.stagesOnly) throw new Overtaken();
    throw new Fault("unavailable", "This call took so long that its retry has taken over. Repeat it.", {
      retryAfter: 1,
    });
  }
}
