// Reads whole products, with the prices and availability of this moment.
import type { CatalogProduct, CatalogVariant } from "@tillgate/operations";
import type { Product, Variant } from "@tillgate/product-files";
import { prepared, readRows } from "@tillgate/store";
import { availableOf, COUNT_ID, FREE_STOCK } from "../stock.ts";
import type { ShopDatabase } from "../tables.ts";
import { priceAt } from "./live.ts";

/** One generation at one moment. */
export interface View {
  database: ShopDatabase;
  generation: number;
  now: number;
  /** A currency other than the shop's own. What has no price in it is not there. */
  market?: string;
}

type Prices = Pick<CatalogVariant, "price" | "listPrice">;

/** `price` is that of this moment, in the shop's own currency. */
function pricesOf(variant: Variant, price: number, market: string | undefined): Prices | undefined {
  if (market !== undefined) return variant.prices?.[market];
  return { price, listPrice: variant.listPrice ?? (price < variant.price ? variant.price : undefined) };
}

/** Member by member, so that the stock figure stays behind. */
function variantOf(variant: Variant, { price, listPrice }: Prices, free: number | null): CatalogVariant {
  const { id, sku, options, imageUrl, unit, unitPricing, requiresShipping, gtin, mpn, condition, url, weightGrams } =
    variant;
  return {
    id,
    sku,
    options,
    imageUrl,
    price,
    listPrice,
    unit,
    unitPricing,
    requiresShipping,
    gtin,
    mpn,
    condition,
    url,
    weightGrams,
    available: availableOf(variant, free) > 0,
  };
}

const selectProducts = prepared((database: ShopDatabase, generation: number, ...numbers: number[]) =>
  database
    .selectFrom("shop_products")
    .select(["number", "body"])
    .where("generation", "=", generation)
    .where("number", "in", numbers),
);

const selectVariants = prepared((database: ShopDatabase, generation: number, now: number, ...numbers: number[]) =>
  database
    .selectFrom("shop_variants")
    .innerJoin("shop_stock", (join) => join.on("item_id", "=", COUNT_ID))
    .select(["product_number", "body", priceAt(now).as("price"), FREE_STOCK.as("free")])
    .where("generation", "=", generation)
    .where("product_number", "in", numbers)
    .orderBy("product_number")
    .orderBy("position"),
);

/** By number, in the order of `numbers`. */
export async function loadProducts(
  { database, generation, now, market }: View,
  numbers: readonly number[],
): Promise<Map<number, CatalogProduct>> {
  if (numbers.length === 0) return new Map();
  const [productRows, variantRows] = await Promise.all([
    readRows(database, selectProducts(database, generation, ...numbers)),
    readRows(database, selectVariants(database, generation, now, ...numbers)),
  ]);

  const products = new Map<number, CatalogProduct>();
  for (const { number, body } of productRows) {
    products.set(number, Object.assign(JSON.parse(body) as Omit<Product, "variants">, { variants: [] }));
  }
  for (const { product_number, body, price, free } of variantRows) {
    const variant: Variant = JSON.parse(body);
    const prices = pricesOf(variant, price, market);
    if (prices) products.get(product_number)?.variants.push(variantOf(variant, prices, free));
  }
  return new Map(
    numbers.flatMap((number) => {
      const product = products.get(number);
      return product?.variants.length ? [[number, product]] : [];
    }),
  );
}

/** Of the products that have one of the ids, or a variant that has. */
export async function numbersOf({ database, generation }: View, ids: readonly string[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const owners = database
    .selectFrom("shop_variants")
    .select("product_number as number")
    .where("generation", "=", generation)
    .where("id", "in", ids);
  const rows = await database
    .selectFrom("shop_products")
    .select("number")
    .where("generation", "=", generation)
    .where("id", "in", ids)
    .unionAll(owners)
    .execute();
  return [...new Set(rows.map(({ number }) => number))];
}

export async function findProducts(view: View, ids: readonly string[]): Promise<CatalogProduct[]> {
  return [...(await loadProducts(view, await numbersOf(view, ids))).values()];
}
