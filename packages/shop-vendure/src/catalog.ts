// Search and lookup. Vendure's index gives the order, and prices and stock are read live.
import { type Catalog, type CatalogFilters, type CatalogProduct, categoryKeysOf } from "@tillgate/operations";
import type { Connect, Vendure } from "./admin-api.ts";
import { PRODUCT_PREFIX, readProducts } from "./products.ts";

/** Filters are applied here, so one call looks at a bounded number of products and its page may come short. */
const SCAN = { batch: 50, most: 250 };

function passes({ categories, variants }: CatalogProduct, filters: CatalogFilters): boolean {
  const { min = 0, max = Number.POSITIVE_INFINITY } = filters.price ?? {};
  const keys = categoryKeysOf(categories);
  const isInCategory = filters.categories?.some((key) => keys.includes(key)) ?? true;
  return isInCategory && variants.some(({ price }) => price >= min && price <= max);
}

async function candidates(vendure: Vendure, term: string | undefined, skip: number, take: number): Promise<string[]> {
  const { found } = await vendure.ask<{ found: { items: { id: string }[] } }>(
    term === undefined
      ? `query ($skip: Int, $take: Int) { found: products(options: {
          skip: $skip, take: $take, sort: { id: ASC }, filter: { enabled: { eq: true } } }) { items { id } } }`
      : `query ($term: String, $skip: Int, $take: Int) {
          found: search(input: { term: $term, groupByProduct: true, skip: $skip, take: $take }) {
            items { id: productId } } }`,
    { term, skip, take },
  );
  return found.items.map(({ id }) => id);
}

export function vendureCatalog(connect: Connect): Catalog {
  return {
    async search({ context, query, filters, limit, cursor = "" }) {
      // The term reaches the database's own query syntax.
      const term = query ? (query.match(/[\p{L}\p{M}\p{N}]+([-.][\p{L}\p{M}\p{N}]+)*/gu) ?? []).join(" ") : undefined;
      const products: CatalogProduct[] = [];
      if (term === "") return { products };
      const vendure = await connect(context);
      const take = filters.categories || filters.price ? SCAN.batch : limit + 1;
      const start = /^\d{1,9}$/.test(cursor) ? Number(cursor) : 0;
      let skip = start;
      let pricesIncludeTax: boolean | undefined;
      for (; skip < start + SCAN.most; skip += take) {
        const ids = await candidates(vendure, term, skip, take);
        const found = await readProducts(vendure, ids);
        pricesIncludeTax ??= found.pricesIncludeTax;
        for (const [place, id] of ids.entries()) {
          const product = found.byId.get(id);
          if (!product || !passes(product, filters)) continue;
          if (products.length === limit) return { products, next: String(skip + place), pricesIncludeTax };
          products.push(product);
        }
        if (ids.length < take) return { products, pricesIncludeTax };
      }
      return { products, next: String(skip), pricesIncludeTax };
    },

    async find(ids, context) {
      const vendure = await connect(context);
      const named = ids.flatMap((id) => (id.startsWith(PRODUCT_PREFIX) ? id.slice(PRODUCT_PREFIX.length) : []));
      const variantIds = ids.filter((id) => !id.startsWith(PRODUCT_PREFIX) && vendure.isId(id));
      if (variantIds.length > 0) {
        const { variants } = await vendure.ask<{ variants: { items: { productId: string }[] } }>(
          `query ($ids: [String!]) {
            variants: productVariants(options: { filter: { id: { in: $ids } } }) { items { productId } } }`,
          { ids: variantIds },
        );
        named.push(...variants.items.map(({ productId }) => productId));
      }
      const { byId } = await readProducts(vendure, named.filter(vendure.isId));
      return [...byId.values()].filter((product) => [product, ...product.variants].some(({ id }) => ids.includes(id)));
    },
  };
}
