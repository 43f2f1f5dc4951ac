// The catalog. Nothing of a product is kept, so its price and stock are those of the moment.
import {
  type Catalog,
  type CatalogFilters,
  type CatalogPage,
  type CatalogProduct,
  type CatalogSearch,
  categoryKeysOf,
} from "@tillgate/operations";
import { Fault } from "@tillgate/protocol";
import { cached } from "@tillgate/shop-remote";
import { type Api, PAGE, textOf, type WooApi } from "./api.ts";
import type { ItemIds } from "./item-ids.ts";
import { type ProductPost, postIdsOf, postsAround } from "./posts.ts";
import { productsOf, type Shelves, variationIdsOf } from "./products.ts";
import { candidatesFor } from "./search.ts";
import type { StoreSettings } from "./store-settings.ts";
import { turns } from "./turns.ts";

/** A search that has read this many products and variations returns what it has, with a cursor to go on from. */
const LONGEST_SCAN = 400;
/** A call has up to three requests under way. */
const LOAD = { atOnce: 2, mostWaiting: 30 };

type Category = { id: number; name: string; parent: number };

async function categoryPaths(rest: Api): Promise<Map<number, string>> {
  const byId = new Map<number, Category>();
  for (let offset = 0; byId.size === offset; offset += PAGE) {
    const query = { orderby: "id", page: offset / PAGE + 1, per_page: PAGE, _fields: "id,name,parent" };
    for (const category of await rest.get<Category[]>("/products/categories", query)) byId.set(category.id, category);
  }
  function pathOf(id: number): string {
    const line = new Set<Category>();
    for (let step = byId.get(id); step && !line.has(step); step = byId.get(step.parent)) line.add(step);
    return [...line]
      .map(({ name }) => textOf(name))
      .reverse()
      .join(" > ");
  }
  return new Map([...byId.keys()].map((id) => [id, pathOf(id)]));
}

function passes(product: CatalogProduct, { categories, price: range }: CatalogFilters): boolean {
  const { min = 0, max = Number.POSITIVE_INFINITY } = range ?? {};
  if (!product.variants.some(({ price }) => min <= price && price <= max)) return false;
  return !categories || categoryKeysOf(product.categories).some((key) => categories.includes(key));
}

async function searchIn(shelves: Shelves, search: CatalogSearch): Promise<CatalogPage> {
  const candidates = await candidatesFor(shelves, search);
  const products: CatalogProduct[] = [];
  let offset = Number(search.cursor ?? 0);
  let read = 0;
  // One more than is asked for shows whether there is a next page.
  for (let count = Math.min(search.limit + 1, PAGE); ; count = PAGE) {
    const page = await candidates(offset, count);
    const affordable: (ProductPost | undefined)[] = [];
    for (const post of page) {
      if (read >= LONGEST_SCAN) break;
      read += 1 + (post ? variationIdsOf(post).length : 0);
      affordable.push(post);
    }
    const found = await productsOf(
      shelves,
      affordable.flatMap((post) => post ?? []),
    );
    for (const post of affordable) {
      const product = post && found.get(post.id);
      if (product && passes(product, search.filters)) {
        if (products.length === search.limit) return { products, next: String(offset) };
        products.push(product);
      }
      offset++;
    }
    if (page.length < count && affordable.length === page.length) return { products };
    // A feed takes whole pages, for which looking further would read every product twice.
    if (read >= LONGEST_SCAN || (search.limit >= PAGE && products.length > 0))
      return { products, next: String(offset) };
  }
}

async function findIn(shelves: Shelves, wanted: readonly string[]): Promise<CatalogProduct[]> {
  const postIds = await postIdsOf(shelves.rest, wanted.map(shelves.ids.keyOf));
  const { products } = await postsAround(shelves.rest, postIds);
  const ids = new Set(wanted);
  const found = [...(await productsOf(shelves, products)).values()];
  return found.filter(({ id, variants }) => ids.has(id) || variants.some((variant) => ids.has(variant.id)));
}

export function wooCatalog(
  { rest, store }: WooApi,
  storeSettings: () => Promise<StoreSettings>,
  ids: ItemIds,
  now: () => number,
): Catalog {
  const knownPaths = cached(now, () => categoryPaths(rest));
  const inTurn = turns(LOAD);
  async function shelves(): Promise<Shelves> {
    const [settings, paths] = await Promise.all([storeSettings(), knownPaths()]);
    return { rest, store, ids, settings, paths };
  }
  return {
    async search(search) {
      if (!/^\d{1,9}$/.test(search.cursor ?? "0"))
        throw new Fault("invalid_request", "The cursor is not one that this search gave.");
      return inTurn(async () => searchIn(await shelves(), search));
    },
    find: (wanted) => inTurn(async () => findIn(await shelves(), wanted)),
  };
}
