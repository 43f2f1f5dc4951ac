// The catalog. Medusa narrows a search by one word, and the other words and the price are matched here.
import { type Catalog, type CatalogFilters, type CatalogProduct, categoryKeysOf } from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { cached } from "@tillgate/shop-remote";
import { LONGEST_LIST } from "./api.ts";
import { minor } from "./money.ts";
import { itemsOf, listProducts, ownersOf, type Product, productsById, type Variant } from "./products.ts";
import type { Storefront, StorefrontFor } from "./storefront.ts";

const PAGE = 100;
/** A search that has read this many products returns what it has, with a cursor to go on from. */
const LONGEST_SCAN = 500;

type Category = { id: string; name: string; parent_category_id: string | null };

async function categoryPaths({ store }: Storefront): Promise<Map<string, string>> {
  const fields = "id,name,parent_category_id";
  const categories = await store.all<Category>("/product-categories", "product_categories", { fields });
  const byId = new Map(categories.map((category) => [category.id, category]));
  function pathOf({ name, parent_category_id }: Category): string {
    const parent = byId.get(parent_category_id ?? "");
    return parent ? `${pathOf(parent)} > ${name}` : name;
  }
  return new Map(categories.map((category) => [category.id, pathOf(category)]));
}

/** `barcode` may hold a code of any kind. */
function gtinOf({ ean, upc, barcode }: Variant): string | undefined {
  return [ean, upc, barcode].find((code) => /^(?:\d{8}|\d{12,14})$/.test(code ?? "")) ?? undefined;
}

function translated(product: Product, currency: string, paths: Map<string, string>): CatalogProduct {
  const items = itemsOf(product);
  return {
    id: product.id,
    handle: product.handle,
    title: product.title,
    description: product.description ?? undefined,
    categories: (product.categories ?? []).flatMap(({ id }) => paths.get(id) ?? []),
    tags: product.tags.map(({ value }) => value),
    imageUrls: [...new Set([product.thumbnail ?? [], product.images.map(({ url }) => url)].flat())],
    variants: items.map(({ variant, price, stock }) => {
      const original = variant.calculated_price?.original_amount ?? price;
      const options = product.options.flatMap(({ id, title: name }) =>
        variant.options.filter(({ option_id }) => option_id === id).map(({ value }) => ({ name, value })),
      );
      return {
        id: variant.id,
        sku: variant.sku ?? undefined,
        gtin: gtinOf(variant),
        options: product.variants.length > 1 ? options : [],
        price: minor(price, currency),
        listPrice: original > price ? minor(original, currency) : undefined,
        available: stock > 0,
        imageUrl: variant.thumbnail ?? undefined,
      };
    }),
  };
}

function hasWords({ title, subtitle, description, variants }: Product, words: string[]): boolean {
  const text = [title, subtitle, description, ...variants.flatMap(({ title, sku }) => [title, sku])]
    .join(" ")
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

function isUnder(paths: string[], keys: string[]): boolean {
  return categoryKeysOf(paths).some((key) => keys.includes(key));
}

function passes(product: CatalogProduct, { categories, price: range }: CatalogFilters): boolean {
  const { min = 0, max = Number.POSITIVE_INFINITY } = range ?? {};
  const isPriced = product.variants.some(({ price }) => min <= price && price <= max);
  return isPriced && (!categories || isUnder(product.categories, categories));
}

/** Medusa searches only the untranslated texts, so it would miss a word that a translation has. */
async function narrowingWord({ admin, locale }: Storefront, words: string[]): Promise<string | undefined> {
  const [q] = words.toSorted((a, b) => b.length - a.length);
  if (!q || !locale) return q;
  const { count } = await admin.get<{ count: number }>("/translations", { q, locale_code: locale, limit: 1 });
  return count > 0 ? undefined : q;
}

export function medusaCatalog(storefront: StorefrontFor, now: () => number): Catalog {
  const pathsByLocale = new Map<string | undefined, () => Promise<Map<string, string>>>();
  function knownPaths({ currency, locale }: Storefront): Promise<Map<string, string>> {
    const load =
      pathsByLocale.get(locale) ??
      cached(now, async () => categoryPaths(await storefront({ currency, language: locale })));
    pathsByLocale.set(locale, load);
    return load();
  }
  return {
    async search({ context, query = "", filters, limit, cursor = "0" }) {
      if (!/^\d{1,9}$/.test(cursor)) throw new Fault("invalid_request", "The cursor is not one that this search gave.");
      const front = await storefront(context);
      const paths = await knownPaths(front);
      // Letters and digits only, since Medusa puts them into a LIKE pattern.
      const words: string[] = query.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
      const { categories } = filters;
      const categoryIds = categories && [...paths].filter(([, path]) => isUnder([path], categories)).map(([id]) => id);
      if (categoryIds?.length === 0 || (query.trim() && words.length === 0)) return { products: [] };
      const narrowing = {
        q: await narrowingWord(front, words),
        category_id: categoryIds && categoryIds.length <= LONGEST_LIST ? categoryIds : undefined,
      };

      const products: CatalogProduct[] = [];
      let offset = Number(cursor);
      let pricesIncludeTax: boolean | undefined;
      for (let size = limit + 1; offset < Number(cursor) + LONGEST_SCAN; size = PAGE) {
        const page = await listProducts(front, front.regions[0], { ...narrowing, offset, limit: size });
        for (const found of page) {
          pricesIncludeTax ??= found.variants[0]?.calculated_price?.is_calculated_price_tax_inclusive;
          const product = translated(found, front.currency, paths);
          if (hasWords(found, words) && passes(product, filters)) {
            if (products.length === limit) return { products, next: String(offset), pricesIncludeTax };
            products.push(product);
          }
          offset++;
        }
        if (page.length < size) return { products, pricesIncludeTax };
      }
      return { products, next: String(offset), pricesIncludeTax };
    },

    async find(ids, context) {
      const front = await storefront(context);
      const paths = await knownPaths(front);
      const owners = (await ownersOf(front, ids)).flatMap(({ product }) => product?.id ?? []);
      const products = await productsById(front, front.regions[0], [...owners, ...ids]);
      return products
        .map((each) => translated(each, front.currency, paths))
        .filter(({ variants }) => variants.length > 0);
    },
  };
}
