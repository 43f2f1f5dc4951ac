// Lets the transactions of one turn of the event loop share one commit, and so one fsync.
import type { Kysely } from "kysely";
import { identityOf } from "./database.ts";

type Work<Tables, Result> = (transaction: Kysely<Tables>) => Promise<Result>;

interface Member {
  work: Work<unknown, unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const gathering = new WeakMap<object, Member[]>();

/** One member's failure undoes the whole transaction, so the others go again without it. */
async function commitGroup(database: Kysely<unknown>, members: Member[]): Promise<void> {
  const results: unknown[] = [];
  let atWork: Member | undefined;
  try {
    await database.transaction().execute(async (transaction) => {
      for (atWork of members) results.push(await atWork.work(transaction));
      atWork = undefined;
    });
  } catch (error) {
    if (!atWork || members.length === 1) return members.forEach(({ reject }) => void reject(error));
    // It may have failed on what those before it wrote, so it is told only once that is on disk, and it fails alone.
    const place = members.indexOf(atWork);
    const parts = place === 0 ? [[atWork], members.slice(1)] : [members.slice(0, place), members.slice(place)];
    for (const part of parts) await commitGroup(database, part);
    return;
  }
  for (const [index, { resolve }] of members.entries()) resolve(results[index]);
}

/** Resolves once `work` is on disk. It may be run more than once, and only its last run counts. */
export function inGroupCommit<Tables, Result>(database: Kysely<Tables>, work: Work<Tables, Result>): Promise<Result> {
  const identity = identityOf(database);
  const members = gathering.get(identity) ?? [];
  if (members.length === 0) {
    gathering.set(identity, members);
    setImmediate(() => {
      gathering.delete(identity);
      commitGroup(database as Kysely<unknown>, members);
    });
  }
  return new Promise((resolve, reject) => members.push({ work, resolve, reject } as Member));
}
