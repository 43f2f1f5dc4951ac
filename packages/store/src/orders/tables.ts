// The tables that are derived from the orders, and written in the same commit.
import type { SalesRow } from "@tillgate/operations";
import { type CreateTableBuilder, type Kysely, sql } from "kysely";
import { bytewiseText, type Database, isPostgres } from "../database.ts";

/** What one order has put into the other two tables, so that a change can take exactly that out again. */
export interface Entry extends Omit<SalesRow, "orders"> {
  id: string;
  created_at: number;
  /** A JSON array of its terms' numbers. */
  terms: string;
}

export interface Posting {
  term: number;
  created_at: number;
  id: string;
}

export type OrderTables = Kysely<{
  orders: { id: string; body: string };
  order_entries: Entry;
  order_terms: Posting;
  daily_sales: SalesRow;
}>;

export const orderTables = (database: Pick<Database, "withTables">): OrderTables =>
  database.withTables() as unknown as OrderTables;

/** Part of format 2. */
export async function createOrderTables(database: Database): Promise<void> {
  const text = bytewiseText(database);
  const withFigures = (table: string): CreateTableBuilder<string, Exclude<keyof SalesRow, "orders" | "currency">> =>
    database.schema
      .createTable(table)
      .addColumn("day", text, (column) => column.notNull())
      .addColumn("platform", text, (column) => column.notNull())
      .addColumn("transport", text, (column) => column.notNull())
      .addColumn("revenue", "bigint", (column) => column.notNull())
      .addColumn("refunded", "bigint", (column) => column.notNull());
  await withFigures("daily_sales")
    .addColumn("orders", "bigint", (column) => column.notNull())
    .addPrimaryKeyConstraint("daily_sales_key", ["day", "platform", "transport"])
    .execute();
  await withFigures("order_entries")
    .addColumn("id", text, (column) => column.primaryKey())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("terms", "text", (column) => column.notNull())
    .execute();
  const terms = database.schema
    .createTable("order_terms")
    .addColumn("term", "bigint", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("id", text, (column) => column.notNull())
    .addPrimaryKeyConstraint("order_terms_key", ["term", "created_at", "id"]);
  await (isPostgres(database) ? terms : terms.modifyEnd(sql`without rowid`)).execute();
}
