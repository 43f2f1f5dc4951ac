// What `stock_figure: on_hand` adds to every movement: no more is for sale than is on the shelf and not owed.
import { sql } from "kysely";
import { batches } from "../catalog/batches.ts";
import type { ShopDatabase } from "../tables.ts";

/** As the last gateway to start was set, so that an import beside it reads figures as it does. */
export async function countsShelf(database: ShopDatabase): Promise<boolean> {
  const { stock_figure } = await database.selectFrom("shop_catalog").select("stock_figure").executeTakeFirstOrThrow();
  return stock_figure === "on_hand";
}

/** Without `ids`, every row. Only a row that this transaction has changed can be over, so it locks no other. */
export async function keepWithinShelf(transaction: ShopDatabase, ids?: readonly string[]): Promise<void> {
  if (!(await countsShelf(transaction))) return;
  const notOwed = sql<number>`shelf - owed`;
  const capping = transaction.updateTable("shop_stock").set({ on_hand: notOwed }).where("on_hand", ">", notOwed);
  if (!ids) await capping.execute();
  for (const batch of batches(ids ?? [])) await capping.where("item_id", "in", batch).execute();
}
