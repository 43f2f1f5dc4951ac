// The kinds of transaction.
import { type CompiledQuery, type Kysely, sql } from "kysely";
import { isPostgres } from "./database.ts";
import { GroupCommit, type Job, runJob, type Work } from "./group-commit.ts";
import { ALLOW_LONG_WORK } from "./postgres/limits.ts";

/** A serialization failure and a deadlock. After either, the server has rolled the transaction back. */
const ROLLED_BACK = new Set<unknown>(["40001", "40P01"]);
const MAX_ATTEMPTS = 4;

/** `work` runs again if the server gave it up in favour of another transaction. Inside a transaction, it joins that. */
async function alone<Tables, Result>(database: Kysely<Tables>, work: Work<Tables, Result>): Promise<Result> {
  if (database.isTransaction) return work(database);
  for (let attempt = 1; ; attempt++) {
    try {
      return await database.transaction().execute(work);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !ROLLED_BACK.has((error as NodeJS.ErrnoException).code)) throw error;
    }
  }
}

function commit(database: Kysely<unknown>, job: Job): Promise<unknown> {
  const queue = database.isTransaction ? undefined : GroupCommit.of(database);
  return queue ? queue.join(job) : alone(database, (transaction) => runJob(transaction, job));
}

/** For short work, which may be run more than once. */
export function atomically<Tables, Result>(database: Kysely<Tables>, work: Work<Tables, Result>): Promise<Result> {
  return commit(database as Kysely<unknown>, work as Job) as Promise<Result>;
}

/** As `atomically`, for work that reads nothing. It is undone, with a `Conflict`, if a statement changes no row. */
export async function changeRows<Tables>(database: Kysely<Tables>, statements: CompiledQuery[]): Promise<void> {
  await commit(database as Kysely<unknown>, statements);
}

/** For work that grows with the shop, and so may take minutes where a call gets seconds. */
export function patiently<Tables, Result>(database: Kysely<Tables>, work: Work<Tables, Result>): Promise<Result> {
  return alone(database, async (transaction) => {
    if (isPostgres(transaction)) await sql.raw(ALLOW_LONG_WORK).execute(transaction);
    return work(transaction);
  });
}

/** Waits for the transactions that have taken a turn of this `name` to end, and keeps the turn until this one does. */
export async function takeTurn<Tables>(transaction: Kysely<Tables>, name: string): Promise<void> {
  if (!isPostgres(transaction)) return;
  const key = sql`hashtextextended(current_schema() || ${` tillgate ${name}`}, 0)`;
  await sql`select pg_advisory_xact_lock(${key})`.execute(transaction);
}

/** Waits until no other process is in a transaction of the same `name`. */
export function exclusively<Tables, Result>(
  database: Kysely<Tables>,
  name: string,
  work: Work<Tables, Result>,
): Promise<Result> {
  return patiently(database, async (transaction) => {
    await takeTurn(transaction, name);
    return work(transaction);
  });
}
