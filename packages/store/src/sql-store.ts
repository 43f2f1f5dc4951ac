// The `Store` port on a SQL database.
import { Conflict, type Kind, type Records, type Store, type Write } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import type { Kysely } from "kysely";
import { migrate } from "./migrate.ts";
import { MIGRATIONS } from "./migrations.ts";
import type { Database } from "./sqlite.ts";

interface Row {
  id: string;
  revision: number;
  created_at: number;
  due_at: number | null;
  purge_at: number | null;
  body: string;
}

type Tables = Record<Kind, Row>;

/** Reports a database that fails as the fault `unavailable`, which tells callers that they may retry. */
export async function orUnavailable<Result>(query: Promise<Result>): Promise<Result> {
  try {
    return await query;
  } catch (cause) {
    if (cause instanceof Conflict || cause instanceof Fault) throw cause;
    throw new Fault("unavailable", "The shop's database is not available. Try again shortly.", {
      cause,
      retryAfter: 5,
    });
  }
}

async function write(tables: Kysely<Tables>, { kind, record }: Write): Promise<void> {
  const { id, revision } = record;
  const row = {
    revision,
    due_at: record.dueAt ?? null,
    purge_at: record.purgeAt ?? null,
    body: JSON.stringify(record),
  };
  const query =
    revision === 1
      ? tables
          .insertInto(kind)
          .values({ ...row, id, created_at: record.createdAt })
          .onConflict((conflict) => conflict.column("id").doNothing())
      : tables
          .updateTable(kind)
          .set(row)
          .where("id", "=", id)
          .where("revision", "=", revision - 1);
  const { numAffectedRows } = await tables.executeQuery<unknown>(query);
  if (!numAffectedRows) throw new Conflict(`${kind} ${id} is not at revision ${revision - 1}`);
}

export async function openStore(database: Database): Promise<Store> {
  await migrate(database, "store", MIGRATIONS);
  const tables = database.withTables<Tables>() as Kysely<Tables>;
  const bodies = (kind: Kind) => tables.selectFrom(kind).select("body");

  return {
    async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
      const row = await orUnavailable(bodies(kind).where("id", "=", id).executeTakeFirst());
      return row && JSON.parse(row.body);
    },

    async commit(writes: readonly Write[]): Promise<void> {
      if (writes.length === 0) return;
      await orUnavailable(
        tables.transaction().execute(async (transaction) => {
          for (const change of writes) await write(transaction, change);
        }),
      );
    },

    async due<K extends Kind>(kind: K, now: number, limit: number): Promise<Records[K][]> {
      const rows = await orUnavailable(
        bodies(kind).where("due_at", "<=", now).orderBy("due_at").limit(limit).execute(),
      );
      return rows.map((row) => JSON.parse(row.body));
    },
  };
}
