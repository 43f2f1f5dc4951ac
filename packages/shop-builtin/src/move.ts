// What moving the shop to another database takes: its tables, and a search index that is built again.
import type { TableSet } from "@tillgate/store";
import { dialectOf } from "./catalog/dialects.ts";
import { liveGeneration } from "./catalog/live.ts";
import { loadProducts } from "./catalog/products.ts";
import { documentOf } from "./catalog/text.ts";
import { MIGRATIONS, type ShopDatabase, type Tables } from "./tables.ts";

/** As a record, so that a table which is left out does not compile. */
const TABLES: Record<keyof Tables, true> = {
  shop_catalog: true,
  shop_generations: true,
  shop_products: true,
  shop_categories: true,
  shop_variants: true,
  shop_prices: true,
  shop_stock: true,
  shop_stock_keys: true,
  shop_vectors: true,
  shop_reservations: true,
  shop_orders: true,
  shop_discount_uses: true,
  shop_counters: true,
};

const PRODUCTS_AT_ONCE = 250;

async function rebuildIndex(database: ShopDatabase): Promise<void> {
  const generation = await liveGeneration(database);
  if (generation === 0) return;
  const dialect = dialectOf(database);
  await dialect.createIndex(database, generation);
  // A generation's products are numbered from 0, without gaps.
  for (let first = 0; ; first += PRODUCTS_AT_ONCE) {
    const numbers = Array.from({ length: PRODUCTS_AT_ONCE }, (_, index) => first + index);
    const products = await loadProducts({ database, generation, now: Date.now() }, numbers);
    if (products.length === 0) break;
    const entries = products.map((product, index) => ({ number: first + index, ...documentOf(product) }));
    await dialect.addToIndex(database, generation, entries);
  }
  await dialect.finishIndex?.(database, generation);
}

export const SHOP_TABLES: TableSet = {
  owner: "shop",
  migrations: MIGRATIONS,
  tables: Object.keys(TABLES),
  rebuild: (target) => rebuildIndex(target.withTables<Tables>() as ShopDatabase),
};
