// One page of a search. Filters only narrow what the query found, and a cursor is a place in that unfiltered order.
import type { CatalogFilters, CatalogPage, CatalogSearch } from "@tillgate/operations";
import type { SelectQueryBuilder } from "kysely";
import { mergedPage, type Nearest } from "../search/meaning/merge.ts";
import type { Tables } from "../tables.ts";
import { dialectOf } from "./dialects.ts";
import { priceAt } from "./live.ts";
import { loadProducts, type View } from "./products.ts";
import { rank } from "./ranking.ts";
import { termsOf } from "./text.ts";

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

function inFileOrder(view: View, filters: CatalogFilters, start: number, count: number): Promise<Found[]> {
  return passing(view, filters).where("position", ">=", start).orderBy("position").limit(count).execute();
}

export async function searchProducts(view: View, search: CatalogSearch, nearest?: Nearest): Promise<CatalogPage> {
  const { query, filters, limit, cursor = "" } = search;
  if (query === undefined) {
    // One more than the page holds, which is where the next one starts.
    const found = await inFileOrder(view, filters, /^\d{1,9}$/.test(cursor) ? Number(cursor) : 0, limit + 1);
    const numbers = found.slice(0, limit).map(({ number }) => number);
    return { products: await loadProducts(view, numbers), next: found[limit]?.position.toString() };
  }
  const terms = termsOf(query);
  const ranking = await rank(
    (conditions) => dialectOf(view.database).matchIndex(view.database, view.generation, conditions),
    terms,
  );
  const narrow = async (numbers: number[]): Promise<number[]> =>
    (await passing(view, filters).where("number", "in", numbers).execute()).map(({ number }) => number);
  const near = () => nearest?.(query, view.generation);
  const { numbers, ...page } = await mergedPage({ ...ranking, exact: 0 }, { cursor, limit, narrow, near });
  return { products: await loadProducts(view, numbers, terms), ...page };
}
