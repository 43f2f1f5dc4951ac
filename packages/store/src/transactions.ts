// The kinds of transaction.
import { type CompiledQuery, type Kysely, sql } from "kysely";
import { isPostgres } from "./database.ts";
import { GroupCommit, type Work } from "./group-commit.ts";
import { ALLOW_LONG_WORK } from "./postgres/limits.ts";
import { PostgresDatabase } from "./postgres/open.ts";
import { runStatements } from "./statements.ts";

/** A serialization failure and a deadlock. After either, the server has rolled the transaction back. */
const ROLLED_BACK = new Set<unknown>(["40001", "40P01"]);
const MAX_ATTEMPTS = 4;

/** `transact` runs again if the server gave it up in favour of another transaction. */
async function retryingRollbacks<Result>(transact: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transact();
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !ROLLED_BACK.has((error as NodeJS.ErrnoException).code)) throw error;
    }
  }
}

/** Inside a transaction, it joins that. */
function alone<Tables, Result>(database: Kysely<Tables>, work: Work<Tables, Result>): Promise<Result> {
  return database.isTransaction ? work(database) : retryingRollbacks(() => database.transaction().execute(work));
}

/** For short work, which may be run more than once. */
export function atomically<Tables, Result>(database: Kysely<Tables>, work: Work<Tables, Result>): Promise<Result> {
  const queue = database.isTransaction ? undefined : GroupCommit.of(database);
  return queue ? (queue.join(work as Work<unknown, Result>) as Promise<Result>) : alone(database, work);
}

/**
 * As `atomically`, and far cheaper, for work that reads nothing. It is undone, with a `Conflict`, if a statement changes
 * no row, and `culpritOf` says which. The statements have no `returning`, and only text, numbers and null as values.
 */
export async function changeRows<Tables>(database: Kysely<Tables>, statements: CompiledQuery[]): Promise<void> {
  if (!database.isTransaction) {
    const [queue, server] = [GroupCommit.of(database), PostgresDatabase.of(database)];
    if (queue) return void (await queue.join(statements));
    if (server) return retryingRollbacks(() => server.changeRows(statements));
  }
  await alone(database as Kysely<unknown>, (transaction) => runStatements(transaction, statements));
}

/** For a short query that changes nothing. On PostgreSQL it shares its round trip with those of other calls. */
export async function readRows<Tables, Row>(database: Kysely<Tables>, query: CompiledQuery<Row>): Promise<Row[]> {
  const server = database.isTransaction ? undefined : PostgresDatabase.of(database);
  return server ? server.reads.ask(query) : (await database.executeQuery(query)).rows;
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
