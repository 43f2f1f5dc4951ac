// Copies a SQLite database into an empty PostgreSQL one, all or nothing.
import { type Kysely, sql } from "kysely";
import { type Database, hasTable } from "./database.ts";
import { MIGRATION_LOCK, type Migration, migrate, storedFormat } from "./migrate.ts";
import { KINDS, MIGRATIONS } from "./migrations.ts";
import { orderTables } from "./orders/tables.ts";
import { postTerms } from "./orders/terms.ts";
import { exclusively } from "./transactions.ts";

/** The tables of one owner in `schema_versions`. */
export interface TableSet {
  owner: string;
  migrations: readonly Migration[];
  /** A table comes after those that it refers to. */
  tables: readonly string[];
  /** Builds in the target what is derived from the rows and cannot be copied. */
  rebuild?(target: Database): Promise<void>;
}

/** By table. */
export type RowCounts = Record<string, number>;

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

const STORE_TABLES: TableSet = {
  owner: "store",
  migrations: MIGRATIONS,
  tables: [...KINDS, "order_entries", "daily_sales"],
  async rebuild(target) {
    await postTerms(orderTables(target));
    await sql`analyze order_terms`.execute(target);
  },
};
const ROWS_AT_ONCE = 500;

async function countRows(database: AnyTables, table: string): Promise<number> {
  const counting = database.selectFrom(table).select((row) => row.fn.countAll().as("count"));
  return Number((await counting.executeTakeFirstOrThrow()).count);
}

async function copyTable(source: AnyTables, target: AnyTables, table: string): Promise<number> {
  // The rows that a migration starts a table with are in the source too.
  await target.deleteFrom(table).execute();
  const pages = source.selectFrom(table).selectAll().select("rowid as place").orderBy("rowid").limit(ROWS_AT_ONCE);
  let page = await pages.execute();
  while (page.length > 0) {
    const rows = page.map(({ place: _place, ...row }) => row);
    await target.insertInto(table).values(rows).execute();
    page = await pages.where("rowid", ">", page.at(-1)?.place).execute();
  }
  await sql`analyze ${sql.table(table)}`.execute(target);

  const [expected, copied] = [await countRows(source, table), await countRows(target, table)];
  if (copied !== expected) throw new Error(`${table} has ${expected} rows, and ${copied} arrived`);
  return copied;
}

async function requireCurrentFormat(source: Database, { owner, migrations }: TableSet): Promise<void> {
  const format = (await hasTable(source, "schema_versions")) ? await storedFormat(source, owner) : 0;
  if (format === migrations.length) return;
  const cure = format > migrations.length ? "Upgrade Tillgate" : "Start and stop this gateway on it once";
  throw new Error(`the ${owner} data has format ${format}, and not ${migrations.length}. ${cure}`);
}

/** Moves the store's tables and those of `others`. A gateway that starts on the target meanwhile waits for the end. */
export function moveData(source: Database, target: Database, others: readonly TableSet[]): Promise<RowCounts> {
  return exclusively(target, MIGRATION_LOCK, async (transaction) => {
    if (await hasTable(transaction, "schema_versions")) {
      throw new Error("the PostgreSQL database already has Tillgate's data. Use an empty one");
    }
    const counts: RowCounts = {};
    for (const set of [STORE_TABLES, ...others]) {
      await requireCurrentFormat(source, set);
      await migrate(transaction, set.owner, set.migrations);
      for (const table of set.tables) {
        counts[table] = await copyTable(source as unknown as AnyTables, transaction as unknown as AnyTables, table);
      }
      await set.rebuild?.(transaction);
    }
    return counts;
  });
}
