// The part of the step to format 3 that stock needs.
import { bytewiseText, type Migration } from "@tillgate/store";
import { type Kysely, sql } from "kysely";

const ORDERS_AT_ONCE = 500;

type Known = {
  shop_orders: { number: number; unsent: string | null };
  shop_stock: { item_id: string; owed: number };
};

/** Every order that stands begins as unsent. What has been sent of it is learnt as for a new one. */
async function countOwed(database: Kysely<Known>): Promise<void> {
  await sql`update shop_orders set unsent = (select holds from shop_reservations where key = reservation_key)
    where cancelled_at is null`.execute(database);
  const owed = new Map<string, number>();
  const pages = database.selectFrom("shop_orders").select(["number", "unsent"]).orderBy("number").limit(ORDERS_AT_ONCE);
  let page = await pages.execute();
  while (page.length > 0) {
    for (const { itemId, quantity } of page.flatMap(({ unsent }) => JSON.parse(unsent ?? "[]")))
      owed.set(itemId, (owed.get(itemId) ?? 0) + quantity);
    page = await pages.where("number", ">", page.at(-1)?.number ?? 0).execute();
  }
  for (const [itemId, quantity] of owed)
    await database.updateTable("shop_stock").set({ owed: quantity }).where("item_id", "=", itemId).execute();
}

export const addShelves: Migration = async (database) => {
  const id = bytewiseText(database);
  const alter = (table: string) => database.schema.alterTable(table);
  await alter("shop_catalog").addColumn("stock_figure", "text").execute();
  await alter("shop_variants").addColumn("stock_id", id).execute();
  await alter("shop_stock").addColumn("shared_id", id).execute();
  await alter("shop_stock").addColumn("shelf", "bigint").execute();
  await alter("shop_stock")
    .addColumn("owed", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();
  await alter("shop_stock").addColumn("filed", "bigint").execute();
  await alter("shop_stock")
    .addColumn("is_counted", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await alter("shop_orders").addColumn("unsent", "text").execute();
  await alter("shop_orders")
    .addColumn("is_refunded", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await alter("shop_orders")
    .addColumn("revision_read", "integer", (column) => column.notNull().defaultTo(1))
    .execute();
  await sql`update shop_stock set shelf = listed, filed = listed, is_counted = 1 where listed is not null`.execute(
    database,
  );
  await countOwed(database.withTables<Known>() as Kysely<Known>);
  await sql`create index shop_stock_sharers on shop_stock (shared_id) where shared_id is not null`.execute(database);

  await database.schema
    .createTable("shop_stock_keys")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("fingerprint", "text", (column) => column.notNull())
    .addColumn("created_at", "bigint", (column) => column.notNull())
    .execute();
  await database.schema.createIndex("shop_stock_keys_created_at").on("shop_stock_keys").column("created_at").execute();
};
