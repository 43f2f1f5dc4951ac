// What both databases are used through, and how to tell them apart.
import { type ColumnDataType, type Expression, type Kysely, PostgresAdapter, sql } from "kysely";

/** A connection that knows no tables. Each user names its own through `withTables`. */
export type Database = Kysely<Record<never, never>>;

/** The same object for a database, its `withTables` and its transactions. */
export function identityOf(database: Pick<Database, "getExecutor">): object {
  return database.getExecutor().adapter;
}

export function isPostgres(database: Pick<Database, "getExecutor">): boolean {
  return identityOf(database) instanceof PostgresAdapter;
}

/** A column type for text that sorts by its bytes and has only ASCII letter case, whatever the server's locale. */
export function bytewiseText(database: Database): ColumnDataType | Expression<unknown> {
  return isPostgres(database) ? sql`text collate "C"` : "text";
}

export async function hasTable(database: Database, name: string): Promise<boolean> {
  const found = isPostgres(database)
    ? sql`select 1 from pg_tables where schemaname = current_schema() and tablename = ${name}`
    : sql`select 1 from sqlite_schema where type = 'table' and name = ${name}`;
  return (await found.execute(database)).rows.length > 0;
}
