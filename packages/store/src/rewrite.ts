// Rewrites a whole table in pages, so that a migration needs little memory however large the shop is.
import { type Kysely, sql } from "kysely";
import type { Database } from "./database.ts";

const ROWS_AT_ONCE = 500;

type Row = { id: string } & Record<string, string | null>;

/** For a migration: replaces a text column in each row for which `change` gives a new value. */
export async function rewriteColumn(
  database: Database,
  table: string,
  column: string,
  change: (value: string) => string | undefined,
): Promise<void> {
  const rows = (database as unknown as Kysely<Record<string, Row>>).selectFrom(table).select(["id", column]);
  const pages = rows.where(column, "is not", null).orderBy("id").limit(ROWS_AT_ONCE);
  for (
    let page = await pages.execute();
    page.length > 0;
    page = await pages.where("id", ">", page.at(-1)?.id ?? "").execute()
  ) {
    const changed = page.flatMap((row) => {
      const value = change(row[column] as string);
      return value === undefined ? [] : sql`(${row.id}, ${value})`;
    });
    if (changed.length === 0) continue;
    // Both databases name the columns of a list of values so.
    await sql`update ${sql.table(table)} set ${sql.ref(column)} = changed.column2
      from (values ${sql.join(changed)}) as changed where id = changed.column1`.execute(database);
  }
}
