// All of the catalog's SQL that is particular to SQLite: bulk inserts, and the full-text index on FTS5.
import { type RawBuilder, sql } from "kysely";
import type { ShopDatabase } from "../tables.ts";
import type { Dialect } from "./dialect.ts";
import { indexTable } from "./live.ts";
import { FIELDS } from "./text.ts";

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

const COLUMNS = sql.join(FIELDS.map((field) => sql.ref(field)));

export const sqlite: Dialect = {
  bulkInsert: (database, table, rows) => insertAll(database, sql.table(table), rows),

  async createIndex(database, generation) {
    // The text arrives as tokens, which the ascii tokenizer only splits at their spaces.
    await sql`create virtual table ${indexTable(generation)}
      using fts5(${COLUMNS}, tokenize = 'ascii', content = '', columnsize = 0)`.execute(database);
  },

  addToIndex(database, generation, entries) {
    const rows = entries.map(({ number, ...fields }) => ({ rowid: number, ...fields }));
    return insertAll(database, indexTable(generation), rows);
  },

  async matchIndex(database, generation, conditions) {
    // Tokens hold no quotes, and between quotes FTS5 knows no other syntax.
    const expression = conditions.map(({ term, fields }) => `{${fields.join(" ")}}: "${term.join(" ")}"`).join(" AND ");
    const table = indexTable(generation);
    const { rows } = await sql<{ numbers: string }>`
      select json_group_array(rowid) as numbers from ${table} where ${table} match ${expression}`.execute(database);
    return rows.flatMap(({ numbers }) => JSON.parse(numbers));
  },
};
