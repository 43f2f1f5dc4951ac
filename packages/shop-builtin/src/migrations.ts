// The steps from one stored format of the shop to the next.
import type { Migration } from "@tillgate/store";
import { sql } from "kysely";
import { addMarkets, createCatalog } from "./catalog-tables.ts";
import { toPluralOrders } from "./order-body.ts";
import { addVectors } from "./search/meaning/table.ts";
import { replaceFullTextTables } from "./search/stored-index.ts";
import { addShelves } from "./stock/migration.ts";
import { createSales, IS_ENDED, MAY_OWE } from "./tables.ts";

const toFormat3: Migration = async (database) => {
  await toPluralOrders(database);
  await addMarkets(database);
  await sql`create index shop_reservations_ended on shop_reservations (created_at) where ${IS_ENDED}`.execute(database);
  await addShelves(database);
  await replaceFullTextTables(database);
  await addVectors(database);
  await sql`create index shop_orders_may_owe on shop_orders (number) where ${MAY_OWE}`.execute(database);
};

export const MIGRATIONS: readonly Migration[] = [createCatalog, createSales, toFormat3];
