// The `Store` port on a SQL database.
import {
  Conflict,
  type Kind,
  type Listing,
  memoryTally,
  type Records,
  type Store,
  TERMS_EDITION,
  type Watcher,
  type Write,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { type Kysely, type SelectQueryBuilder, sql } from "kysely";
import { type Database, isPostgres } from "./database.ts";
import { migrate } from "./migrate.ts";
import { KINDS, MIGRATIONS } from "./migrations.ts";
import { workOffBacklog } from "./orders/backlog.ts";
import { commitOrders } from "./orders/commit.ts";
import { salesSince } from "./orders/sales.ts";
import { orderTables } from "./orders/tables.ts";
import { bodiesWith } from "./orders/terms.ts";
import { joinReplicas } from "./postgres/announcements.ts";
import { PostgresDatabase } from "./postgres/open.ts";
import { sharedTally } from "./postgres/tally.ts";
import { readBody, statementFor, type Tables } from "./record-statements.ts";
import { forgetOldRows } from "./sqlite.ts";
import { changeRows, patiently } from "./transactions.ts";

type BodyQuery = SelectQueryBuilder<Tables, Kind, { body: string }>;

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

/** Two commits that lock their rows in the same order cannot deadlock. */
function inLockOrder(writes: readonly Write[]): Write[] {
  const nameOf = ({ kind, record }: Write): string => `${kind} ${record.id}`;
  return writes.toSorted((a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)));
}

function page(query: BodyQuery, { group, after, limit }: Listing): BodyQuery {
  const grouped = group === undefined ? query : query.where("group_key", "=", group);
  const rest = after
    ? grouped.where((row) => row(row.refTuple("created_at", "id"), "<", row.tuple(after.createdAt, after.id)))
    : grouped;
  return rest.orderBy("created_at", "desc").orderBy("id", "desc").limit(limit);
}

function mentioning(query: BodyQuery, text: string): BodyQuery {
  const lowered = text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  const pattern = `%${lowered.replace(/[!%_]/g, "!$&")}%`;
  return query.where(sql<boolean>`lower(body) like ${pattern} escape '!'`);
}

async function purgeKind(tables: Kysely<Tables>, kind: Kind, now: number, limit: number): Promise<number> {
  const oldest = tables.selectFrom(kind).select("id").where("purge_at", "<=", now).orderBy("purge_at").limit(limit);
  // A record that is being rewritten is passed over, since its new `purgeAt` may be later.
  const chosen = isPostgres(tables) ? oldest.forUpdate().skipLocked() : oldest;
  const { numDeletedRows } = await tables.deleteFrom(kind).where("id", "in", chosen).executeTakeFirst();
  return Number(numDeletedRows);
}

export async function openStore(database: Database, now?: () => number): Promise<Store> {
  await migrate(database, "store", MIGRATIONS);
  const tables = database.withTables<Tables>() as Kysely<Tables>;
  const derived = orderTables(database);
  const watchers = new Set<Watcher>();
  const tell: Watcher = (kind, id) => {
    for (const watcher of watchers) watcher(kind, id);
  };
  const isShared = database instanceof PostgresDatabase;
  const announce = isShared ? await joinReplicas(database, tell) : undefined;
  const tally = isShared ? sharedTally(database) : memoryTally(now);

  async function read<K extends Kind>(
    kind: K,
    narrow: (query: BodyQuery) => BodyQuery,
    from = tables,
  ): Promise<Records[K][]> {
    const rows = await orUnavailable(narrow(from.selectFrom(kind as Kind).select("body")).execute());
    return rows.map((row) => JSON.parse(row.body));
  }

  return {
    async get(kind, id) {
      const body = await orUnavailable(readBody(tables, kind, id));
      return body && JSON.parse(body);
    },
    list: (kind, listing) => read(kind, (query) => page(query, listing)),
    mentioning: (kind, text) =>
      orUnavailable(patiently(tables, (transaction) => read(kind, (query) => mentioning(query, text), transaction))),
    ordersWith: async (terms, listing) =>
      (await orUnavailable(bodiesWith(derived, terms, listing))).map((body) => JSON.parse(body)),
    termsEdition: TERMS_EDITION,
    salesSince: (firstDay) => orUnavailable(salesSince(derived, firstDay)),
    tally: (key, windowMs, amount) => orUnavailable(tally(key, windowMs, amount)),

    async purge(now, limit) {
      let deleted = 0;
      for (const kind of KINDS) deleted += await orUnavailable(purgeKind(tables, kind, now, limit));
      return deleted;
    },

    due: (kind, now, limit, exceptGroups = []) =>
      read(kind, (query) => {
        const due = query.where("due_at", "<=", now).orderBy("due_at").limit(limit);
        if (exceptGroups.length === 0) return due;
        return due.where((row) => row("group_key", "is", null).or("group_key", "not in", exceptGroups));
      }),

    async commit(writes) {
      if (writes.length === 0) return;
      const orders = writes.filter((change) => change.kind === "orders");
      const statements = inLockOrder(writes).map((change) => statementFor(tables, change));
      await orUnavailable(
        orders.length > 0 ? commitOrders(tables, statements, orders) : changeRows(tables, statements),
      );
      for (const { kind, record } of writes) {
        // Nobody watches those.
        if (kind === "idempotency_keys") continue;
        tell(kind, record.id);
        announce?.(kind, record.id);
      }
      if (writes.some(({ remove, isErasure }) => isErasure ?? remove)) await orUnavailable(forgetOldRows(database));
    },

    catchUpOrderFacts: () => workOffBacklog(tables),

    watch(watcher) {
      watchers.add(watcher);
      return () => watchers.delete(watcher);
    },
  };
}
