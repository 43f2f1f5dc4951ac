// All of the catalog's SQL that is particular to SQLite: bulk inserts, and the full-text index on FTS5.
import { type RawBuilder, sql } from "kysely";
import type { ShopDatabase, Tables } from "../tables.ts";
import { FIELDS, type Field, type Term } from "./text.ts";

export interface IndexEntry extends Record<Field, string> {
  number: number;
}

export interface Condition {
  term: Term;
  fields: readonly Field[];
}

/**
 * Sends the rows, which all have the same members, as one JSON value. A statement with thousands of parameters is
 * slow to prepare, and its native memory is freed only when the garbage collector gets to it.
 */
async function insertAll(database: ShopDatabase, table: RawBuilder<unknown>, rows: readonly object[]): Promise<void> {
  if (rows[0] === undefined) return;
  const names = Object.keys(rows[0]);
  const columns = sql.join(names.map((name) => sql.ref(name)));
  const cells = sql.join(names.map((name) => sql`value ->> ${sql.lit(name)}`));
  await sql`insert into ${table} (${columns}) select ${cells} from jsonb_each(${JSON.stringify(rows)})`.execute(
    database,
  );
}

export function bulkInsert<Name extends keyof Tables>(
  database: ShopDatabase,
  table: Name,
  rows: readonly Tables[Name][],
): Promise<void> {
  return insertAll(database, sql.table(table), rows);
}

/** One table for each generation, so that an import under way costs searches nothing. */
const tableOf = (generation: number): RawBuilder<unknown> => sql.table(`shop_search_${generation}`);

const COLUMNS = sql.join(FIELDS.map((field) => sql.ref(field)));

export async function createIndex(database: ShopDatabase, generation: number): Promise<void> {
  // The text arrives as tokens, which the ascii tokenizer only splits at their spaces.
  await sql`create virtual table ${tableOf(generation)}
    using fts5(${COLUMNS}, tokenize = 'ascii', content = '', columnsize = 0)`.execute(database);
}

export async function dropIndex(database: ShopDatabase, generation: number): Promise<void> {
  await sql`drop table if exists ${tableOf(generation)}`.execute(database);
}

export async function addToIndex(
  database: ShopDatabase,
  generation: number,
  entries: readonly IndexEntry[],
): Promise<void> {
  const rows = entries.map(({ number, ...fields }) => ({ rowid: number, ...fields }));
  await insertAll(database, tableOf(generation), rows);
}

/** The numbers of the products that meet every condition. */
export async function matchIndex(
  database: ShopDatabase,
  generation: number,
  conditions: readonly Condition[],
): Promise<number[]> {
  // Tokens hold no quotes, and between quotes FTS5 knows no other syntax.
  const expression = conditions.map(({ term, fields }) => `{${fields.join(" ")}}: "${term.join(" ")}"`).join(" AND ");
  const table = tableOf(generation);
  const { rows } = await sql<{ numbers: string }>`
    select json_group_array(rowid) as numbers from ${table} where ${table} match ${expression}`.execute(database);
  return rows.flatMap(({ numbers }) => JSON.parse(numbers));
}
