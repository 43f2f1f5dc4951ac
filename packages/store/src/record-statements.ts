// The statements on one record, which nearly every call runs.
import type { Kind, Write } from "@tillgate/operations";
import { type CompiledQuery, type Kysely, sql } from "kysely";
import { KINDS } from "./migrations.ts";
import { prepared } from "./prepared.ts";
import { readRows } from "./transactions.ts";

interface Row {
  id: string;
  revision: number;
  created_at: number;
  group_key: string | null;
  due_at: number | null;
  purge_at: number | null;
  body: string;
}

export type Tables = Record<Kind, Row>;
type Records = Kysely<Tables>;
type Values = [revision: number, group: string | null, dueAt: number | null, purgeAt: number | null, body: string];

const columnsOf = (...[revision, group_key, due_at, purge_at, body]: Values) => ({
  revision,
  group_key,
  due_at,
  purge_at,
  body,
});

const isAt = (id: string, revision: number) => sql<boolean>`id = ${id} and revision = ${revision}`;

function statementsOn(kind: Kind) {
  return {
    get: prepared((tables: Records, id: string) => tables.selectFrom(kind).select("body").where("id", "=", id)),
    insert: prepared((tables: Records, id: string, created_at: number, ...values: Values) =>
      tables
        .insertInto(kind)
        .values({ id, created_at, ...columnsOf(...values) })
        .onConflict((conflict) => conflict.column("id").doNothing()),
    ),
    update: prepared((tables: Records, id: string, seen: number, ...values: Values) =>
      tables
        .updateTable(kind)
        .set(columnsOf(...values))
        .where(isAt(id, seen)),
    ),
    remove: prepared((tables: Records, id: string, seen: number) => tables.deleteFrom(kind).where(isAt(id, seen))),
  };
}

const STATEMENTS = Object.fromEntries(KINDS.map((kind) => [kind, statementsOn(kind)])) as Record<
  Kind,
  ReturnType<typeof statementsOn>
>;

export async function readBody(tables: Records, kind: Kind, id: string): Promise<string | undefined> {
  return (await readRows(tables, STATEMENTS[kind].get(tables, id)))[0]?.body;
}

/** It changes no row unless the record follows the stored revision. */
export function statementFor(tables: Records, { kind, record, remove: isRemoval }: Write): CompiledQuery {
  const { insert, update, remove } = STATEMENTS[kind];
  const { id, revision, createdAt, group = null, dueAt = null, purgeAt = null } = record;
  if (isRemoval) return remove(tables, id, revision - 1);
  const values: Values = [revision, group, dueAt, purgeAt, JSON.stringify(record)];
  return revision > 1 ? update(tables, id, revision - 1, ...values) : insert(tables, id, createdAt, ...values);
}
