// What moving the shop to another database takes: its tables.
import type { TableSet } from "@tillgate/store";
import { MIGRATIONS } from "./migrations.ts";
import type { Tables } from "./tables.ts";

/** As a record, so that a table which is left out does not compile. */
const TABLES: Record<keyof Tables, true> = {
  shop_catalog: true,
  shop_generations: true,
  shop_products: true,
  shop_indexes: true,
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

export const SHOP_TABLES: TableSet = { owner: "shop", migrations: MIGRATIONS, tables: Object.keys(TABLES) };
