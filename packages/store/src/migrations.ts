// The store's format, as the steps that build it.
import type { Kind } from "@tillgate/operations";
import { bytewiseText, type Database, isPostgres } from "./database.ts";
import type { Migration } from "./migrate.ts";
import { createOrderTables } from "./orders/tables.ts";
import { toPluralSale } from "./plural-sale.ts";
import { createTallies } from "./postgres/tally.ts";

export const KINDS: readonly Kind[] = ["checkouts", "carts", "orders", "outbox", "idempotency_keys", "notes"];

/** A record is its JSON body. The other columns repeat what queries need. */
async function createRecordTable(database: Database, table: string): Promise<void> {
  await database.schema
    .createTable(table)
    .addColumn("id", bytewiseText(database), (column) => column.primaryKey())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .addColumn("group_name", "text")
    .addColumn("due_at", "bigint")
    .addColumn("purge_at", "bigint")
    .addColumn("body", bytewiseText(database), (column) => column.notNull())
    .execute();
  await database.schema
    .createIndex(`${table}_group_name`)
    .on(table)
    .columns(["group_name", "created_at", "id"])
    .where("group_name", "is not", null)
    .execute();
  for (const column of ["due_at", "purge_at"]) {
    await database.schema
      .createIndex(`${table}_${column}`)
      .on(table)
      .column(column)
      .where(column, "is not", null)
      .execute();
  }
}

export const MIGRATIONS: readonly Migration[] = [
  async (database) => {
    for (const table of ["checkouts", "carts", "orders", "outbox", "idempotency_keys", "notes"]) {
      await createRecordTable(database, table);
    }
    await database.schema.createIndex("orders_created_at").on("orders").columns(["created_at", "id"]).execute();
    if (isPostgres(database)) await createTallies(database);
  },
  // The step to format 3 fills these.
  createOrderTables,
  toPluralSale,
];
