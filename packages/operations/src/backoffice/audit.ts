// The record of everything that the merchant and their staff have changed.

import type { AuditEntry, Role } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import { newId } from "../kernel/ids.ts";
import { revise, successor } from "../kernel/revisions.ts";
import type { Runtime } from "../kernel/runtime.ts";
import type { Note } from "../ports/records/record.ts";

export const AUDIT = "audit";
const KEPT_MS = 2 * 365 * 24 * 3_600_000;

export type Actor = Pick<AuditEntry, "by" | "via" | "address" | "request_id"> & { role: Role };
export type AuditedAction = Pick<AuditEntry, "action" | "target" | "details">;

/** How a change that throws nothing can end. `refused` and `pending` tell of the processor. */
export type Outcome = "done" | "repeated" | "refused" | "pending";
/** It is `done`, unless it says otherwise. The last word counts, and its `details` add to the entry's. */
export type AuditedChange<Result> = (
  wasRepeated: () => void,
  concludeAs: (outcome: Outcome, details?: AuditedAction["details"]) => void,
) => Promise<Result>;

export function viewAuditEntry({ id, createdAt, value }: Note): AuditEntry {
  return {
    id: id.slice(AUDIT.length + 1),
    at: new Date(createdAt).toISOString(),
    ...(value as Omit<AuditEntry, "id" | "at">),
  };
}

/** The entry is on disk before the change begins, so no crash can leave a change without one. */
export async function audited<Result>(
  { store, now, log }: Runtime,
  actor: Actor,
  action: AuditedAction,
  change: AuditedChange<Result>,
): Promise<Result> {
  const value = { ...action, ...actor, outcome: "unknown" };
  const record: Note = {
    ...successor(`${AUDIT}:${newId("aud")}`, undefined, now()),
    group: AUDIT,
    purgeAt: now() + KEPT_MS,
    value,
  };
  await store.commit([{ kind: "notes", record }]);
  // What has been done must not be reported as failed for want of this.
  const conclude = (outcome: string): Promise<void> =>
    store
      .commit([{ kind: "notes", record: revise(record, { value: { ...value, outcome } }) }])
      .catch((err: unknown) => log.error({ ...value, outcome, err }, "an audit entry could not be concluded"));
  try {
    let outcome: Outcome = "done";
    const concludeAs = (told: Outcome, details?: AuditedAction["details"]): void => {
      outcome = told;
      if (details) value.details = { ...value.details, ...details };
    };
    const result = await change(() => concludeAs("repeated"), concludeAs);
    await conclude(outcome);
    return result;
  } catch (error) {
    await conclude(Fault.from(error).code);
    throw error;
  }
}
