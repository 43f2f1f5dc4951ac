// Reads the items that are for sale, with their stock.
import { FREE_STOCK } from "./stock.ts";
import type { ShopDatabase } from "./tables.ts";

export interface Item {
  title: string;
  sku?: string;
  imageUrl?: string;
  price: number;
  requiresShipping: boolean;
  taxable: boolean;
  /** How many can be reserved. Infinite where stock is not counted. */
  available: number;
}

/** An id that the shop does not sell is left out. */
export async function findItems(database: ShopDatabase, ids: readonly string[]): Promise<Map<string, Item>> {
  if (ids.length === 0) return new Map();
  const rows = await database
    .selectFrom("shop_variants")
    .innerJoin("shop_stock", "item_id", "id")
    .select(["id", "title", "sku", "image_url", "price", "requires_shipping", "taxable", FREE_STOCK.as("free")])
    .where("id", "in", ids)
    .execute();
  return new Map(
    rows.map((row) => [
      row.id,
      {
        title: row.title,
        sku: row.sku ?? undefined,
        imageUrl: row.image_url ?? undefined,
        price: row.price,
        requiresShipping: row.requires_shipping === 1,
        taxable: row.taxable === 1,
        available: row.free === null ? Number.POSITIVE_INFINITY : Math.max(row.free, 0),
      },
    ]),
  );
}

export async function countItems(database: ShopDatabase): Promise<number> {
  const { count } = await database
    .selectFrom("shop_variants")
    .select((row) => row.fn.countAll().as("count"))
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function firstItemInStock(database: ShopDatabase): Promise<string | undefined> {
  const item = await database
    .selectFrom("shop_variants")
    .innerJoin("shop_stock", "item_id", "id")
    .select("id")
    .where((row) => row.or([row("on_hand", "is", null), row(FREE_STOCK, ">", 0)]))
    .orderBy("position")
    .limit(1)
    .executeTakeFirst();
  return item?.id;
}
