// Turns products into a generation's rows, and writes and deletes those rows.
import { categoryKeysOf } from "@tillgate/operations";
import type { Product } from "@tillgate/product-files";
import { sharedIdOf } from "../stock.ts";
import type { ShopDatabase, Tables } from "../tables.ts";
import { bulkInsert } from "./bulk.ts";

export interface Numbered {
  product: Product;
  number: number;
  position: number;
}

export interface Rows {
  products: Tables["shop_products"][];
  categories: Tables["shop_categories"][];
  variants: Tables["shop_variants"][];
  prices: Tables["shop_prices"][];
}

/** Shorter titles get lower numbers, so that "mug" finds "Mug" before "Mug tree with six hooks". */
export function numbered(products: readonly Product[]): Numbered[] {
  return products
    .map((product, position) => ({ product, position }))
    .sort((a, b) => a.product.title.length - b.product.title.length)
    .map((entry, number) => ({ ...entry, number }));
}

export const productBody = ({ variants: _, ...own }: Product): string => JSON.stringify(own);

export function rowsOf(generation: number, batch: readonly Numbered[]): Rows {
  return {
    products: batch.map(({ product, number, position }) => {
      return { generation, number, id: product.id, position, body: productBody(product) };
    }),
    categories: batch.flatMap(({ product, number }) =>
      categoryKeysOf(product.categories).map((key) => ({ generation, product_number: number, category_key: key })),
    ),
    variants: batch.flatMap(({ product, number }) =>
      product.variants.map((variant, position) => ({
        generation,
        id: variant.id,
        product_number: number,
        position,
        body: JSON.stringify(variant),
        price: variant.price,
        sale_price: variant.sale?.price ?? null,
        sale_starts_at: variant.sale?.startsAt ?? null,
        sale_ends_at: variant.sale?.endsAt ?? null,
        stock: variant.stock ?? null,
        stock_id: sharedIdOf(variant),
      })),
    ),
    prices: batch.flatMap(({ product, number }) =>
      product.variants.flatMap(({ prices = {} }, position) =>
        Object.entries(prices).map(([currency, { price }]) => {
          return { generation, product_number: number, currency, position, price };
        }),
      ),
    ),
  };
}

export async function insertRows(transaction: ShopDatabase, rows: Rows): Promise<void> {
  await bulkInsert(transaction, "shop_products", rows.products);
  await bulkInsert(transaction, "shop_categories", rows.categories);
  await bulkInsert(transaction, "shop_variants", rows.variants);
  await bulkInsert(transaction, "shop_prices", rows.prices);
}

const PRODUCTS_DELETED_AT_ONCE = 250;

/** Deletes some of a generation's products. False once there are none left. */
export async function deleteSomeRows(transaction: ShopDatabase, generation: number): Promise<boolean> {
  const first = await transaction
    .selectFrom("shop_products")
    .select("number")
    .where("generation", "=", generation)
    .orderBy("number")
    .limit(1)
    .executeTakeFirst();
  if (!first) return false;
  const end = first.number + PRODUCTS_DELETED_AT_ONCE;
  for (const table of ["shop_variants", "shop_prices", "shop_categories"] as const) {
    await transaction
      .deleteFrom(table)
      .where("generation", "=", generation)
      .where("product_number", "<", end)
      .execute();
  }
  await transaction
    .deleteFrom("shop_products")
    .where("generation", "=", generation)
    .where("number", "<", end)
    .execute();
  return true;
}
