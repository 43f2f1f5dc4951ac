// Reads the items that are for sale, with their stock.

import type { SaleUnit, UnitPricing } from "@tillgate/operations";
import { itemTitle, type Product, type Variant } from "@tillgate/product-files";
import { prepared, readRows } from "@tillgate/store";
import type { SelectQueryBuilder } from "kysely";
import { LIVE, OWN_CURRENCY, priceAt } from "./catalog/live.ts";
import { availableOf, COUNT_ID, FREE_STOCK } from "./stock.ts";
import type { ShopDatabase, Tables } from "./tables.ts";

export interface Item {
  title: string;
  sku?: string;
  imageUrl?: string;
  price: number;
  requiresShipping: boolean;
  downloads?: Variant["downloads"];
  taxable: boolean;
  /** Absent for the standard rate. */
  taxClass?: string;
  shippingClass?: string;
  /** Of one piece, or of one whole unit. */
  weightGrams?: number;
  /** Absent for pieces. With it, `price` is for one whole unit, and `available` counts steps. */
  unit?: SaleUnit;
  /** Only where the price is worked out from it. */
  unitPricing?: UnitPricing;
  /** How many can be reserved. Infinite where stock is not counted. */
  available: number;
  /** Names the count that it shares with other variations. */
  stockId?: string;
  /** The most that one order may have. */
  maxQuantity?: number;
}

type ItemTables = "shop_variants" | "shop_products" | "shop_stock";

/** Each with the count that it is sold from. */
export function liveItems(database: ShopDatabase): SelectQueryBuilder<Tables, ItemTables, object> {
  return database
    .selectFrom("shop_variants")
    .innerJoin("shop_products", (join) =>
      join.onRef("shop_products.generation", "=", "shop_variants.generation").onRef("number", "=", "product_number"),
    )
    .innerJoin("shop_stock", (join) => join.on("item_id", "=", COUNT_ID))
    .where("shop_variants.generation", "=", LIVE);
}

const selectItems = prepared((database: ShopDatabase, now: number, ...ids: string[]) =>
  liveItems(database)
    .select(["shop_products.body as product", "shop_variants.body as variant"])
    .select([priceAt(now).as("price"), FREE_STOCK.as("free"), OWN_CURRENCY.as("currency")])
    .where("shop_variants.id", "in", ids),
);

/** At the prices of `now`, in `currency` or else the shop's own. What is not sold there is left out. */
export async function findItems(
  database: ShopDatabase,
  ids: readonly string[],
  now: number = Date.now(),
  currency?: string,
): Promise<Map<string, Item>> {
  if (ids.length === 0) return new Map();
  const rows = await readRows(database, selectItems(database, now, ...ids));
  return new Map(
    rows.flatMap((row) => {
      const variant: Variant = JSON.parse(row.variant);
      const price = currency === undefined || currency === row.currency ? row.price : variant.prices?.[currency]?.price;
      if (price === undefined) return [];
      const product: Product = JSON.parse(row.product);
      const item: Item = {
        title: itemTitle(product, variant),
        sku: variant.sku,
        imageUrl: variant.imageUrl ?? product.imageUrls[0],
        price,
        requiresShipping: variant.requiresShipping,
        downloads: variant.downloads,
        taxable: variant.taxable,
        taxClass: variant.taxClass,
        shippingClass: variant.shippingClass,
        weightGrams: variant.weightGrams,
        unit: variant.unit,
        unitPricing: variant.isPricedByMeasure ? variant.unitPricing : undefined,
        available: availableOf(variant, row.free),
        stockId: variant.stockId,
        maxQuantity: variant.maxQuantity,
      };
      return [[variant.id, item] as const];
    }),
  );
}

export async function countItems(database: ShopDatabase): Promise<number> {
  const { count } = await database
    .selectFrom("shop_variants")
    .select((row) => row.fn.countAll().as("count"))
    .where("generation", "=", LIVE)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function firstItemInStock(database: ShopDatabase): Promise<string | undefined> {
  const item = await liveItems(database)
    .select("shop_variants.id")
    .where((row) => row.or([row("is_counted", "=", 0), row(FREE_STOCK, ">", 0)]))
    .orderBy("shop_products.position")
    .orderBy("shop_variants.position")
    .limit(1)
    .executeTakeFirst();
  return item?.id;
}
