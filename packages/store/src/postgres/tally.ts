// Counts events for all replicas together, by the server's clock.
import { createHash } from "node:crypto";
import type { Tally } from "@tillgate/operations";
import { sql } from "kysely";
import type { Database } from "../database.ts";
import { prepared } from "../prepared.ts";
import type { PostgresDatabase } from "./open.ts";

const SWEEP_EVERY_MS = 60_000;
const SWEPT_AT_ONCE = 10_000;

const NOW = sql`floor(extract(epoch from now()) * 1000)::bigint`;

/** Unlogged, so that counting never waits for the disk. A crash of the server empties it. */
export async function createTallies(database: Database): Promise<void> {
  await sql`create unlogged table tallies (key text primary key, count bigint not null, ends_at bigint not null)`.execute(
    database,
  );
}

/** True if there may be more. */
async function sweep(database: Database): Promise<boolean> {
  const { numAffectedRows } = await sql`delete from tallies where key in (
    select key from tallies where ends_at <= ${NOW} limit ${SWEPT_AT_ONCE} for update skip locked)`.execute(database);
  return Number(numAffectedRows) === SWEPT_AT_ONCE;
}

const addToTally = prepared((database: Database, key: string, windowMs: number, amount: number, first: number) => {
  const adding = sql<{ count: number; msLeft: number }>`
    insert into tallies values (${key}, ${first}, ${NOW} + ${windowMs})
    on conflict (key) do update set
      count = case when tallies.ends_at > ${NOW} then greatest(0, tallies.count + ${amount}) else excluded.count end,
      ends_at = case when tallies.ends_at > ${NOW} then tallies.ends_at else excluded.ends_at end
    returning count, least(ends_at - ${NOW}, ${windowMs}) as "msLeft"`;
  return { compile: () => adding.compile(database) };
});

export function sharedTally(database: PostgresDatabase): Tally {
  let sweepAt = 0;
  return async (key, windowMs, amount = 1) => {
    if (Date.now() >= sweepAt) {
      sweepAt = Date.now() + SWEEP_EVERY_MS;
      if (await sweep(database)) sweepAt = 0;
    }
    // Keys hold callers' addresses and URLs, of any length.
    const digest = createHash("sha256").update(key).digest("base64url");
    const [row] = await database.tallies.ask(addToTally(database, digest, windowMs, amount, Math.max(0, amount)));
    if (!row) throw new Error("The tally was not written.");
    return row;
  };
}
