// Which products pass a search's filters, and the pages of a search without a query.
import type { CatalogFilters, CatalogPage, CatalogSearch } from "@tillgate/operations";
import type { SelectQueryBuilder } from "kysely";
import type { Tables } from "../tables.ts";
import { priceAt } from "./live.ts";
import { loadProducts, type View } from "./products.ts";

interface Found {
  number: number;
  position: number;
}

function passing(
  { database, generation, now, market }: View,
  { categories, price }: CatalogFilters,
): SelectQueryBuilder<Tables, "shop_products", Found> {
  let products = database
    .selectFrom("shop_products")
    .select(["number", "position"])
    .where("generation", "=", generation);
  // PostgreSQL has no empty list.
  if (categories?.length === 0) return products.where((row) => row.lit(false));
  if (categories) {
    products = products.where(({ exists, selectFrom }) =>
      exists(
        selectFrom("shop_categories")
          .select("product_number")
          .where("shop_categories.generation", "=", generation)
          .whereRef("product_number", "=", "number")
          .where("category_key", "in", categories),
      ),
    );
  }
  const [min, max] = [price?.min ?? 0, price?.max ?? Number.MAX_SAFE_INTEGER];
  if (market !== undefined) {
    products = products.where(({ exists, selectFrom }) =>
      exists(
        selectFrom("shop_prices")
          .select("product_number")
          .where("shop_prices.generation", "=", generation)
          .whereRef("product_number", "=", "number")
          .where("currency", "=", market)
          .where((row) => row.between("price", min, max)),
      ),
    );
  } else if (price) {
    products = products.where(({ exists, selectFrom }) =>
      exists(
        selectFrom("shop_variants")
          .select("product_number")
          .where("shop_variants.generation", "=", generation)
          .whereRef("product_number", "=", "number")
          .where((row) => row.between(priceAt(now), min, max)),
      ),
    );
  }
  return products;
}

/** In their order. */
export async function passingAmong(view: View, filters: CatalogFilters, numbers: number[]): Promise<number[]> {
  if (numbers.length === 0 || !(filters.categories || filters.price || view.market)) return numbers;
  const rows = await passing(view, filters).where("number", "in", numbers).execute();
  const passed = new Set(rows.map(({ number }) => number));
  return numbers.filter((number) => passed.has(number));
}

/** In the file's order. A cursor is a place in the file. */
export async function listProducts(view: View, { filters, limit, cursor = "" }: CatalogSearch): Promise<CatalogPage> {
  const start = /^\d{1,9}$/.test(cursor) ? Number(cursor) : 0;
  // One more than the page holds, which is where the next one starts.
  const found = await passing(view, filters)
    .where("position", ">=", start)
    .orderBy("position")
    .limit(limit + 1)
    .execute();
  const products = await loadProducts(
    view,
    found.slice(0, limit).map(({ number }) => number),
  );
  return { products: [...products.values()], next: found[limit]?.position.toString() };
}
