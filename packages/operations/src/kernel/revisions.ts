// Changing a record on top of the revision that was read.
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "@tillgate/protocol";
import type { StoredRecord } from "../ports/records/record.ts";
import { Conflict } from "../ports/store.ts";

const MAX_ATTEMPTS = 20;

/** Runs `work`, which reads and then commits, again for as long as another writer comes first. */
export async function retryingConflicts<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
    await sleep(Math.random() * attempt * 5);
  }
  throw new Fault("unavailable", "Other calls are changing the same resource. Repeat this one.", { retryAfter: 1 });
}

/** The next revision of a record. */
export function revise<R extends StoredRecord>(record: R, changes: Partial<R>): R {
  // On Node.js 20, a literal that opens with a spread and then adds a member takes ten times as long.
  return Object.assign({}, record, changes, { revision: record.revision + 1 });
}

/** The identity of a record that replaces `previous`, or is the first of its id. */
export function successor(id: string, previous: StoredRecord | undefined, now: number): StoredRecord {
  return { id, revision: (previous?.revision ?? 0) + 1, createdAt: previous?.createdAt ?? now };
}
