// Which products a search should look at, and in what order.
import { type CatalogSearch, categoryKeysOf } from "@tillgate/operations";
import { toDecimal } from "@tillgate/protocol";
import { PAGE, type Query, textOf } from "./api.ts";
import { isSold, PRODUCT_FIELDS, type ProductPost, productPosts } from "./posts.ts";
import type { Shelves } from "./products.ts";

/** Each word makes the store's database compare every product's texts once more. */
const MOST_WORDS = 8;
const LONGEST_WORD = 40;
/** More ids than these would make too long a URL. */
const MOST_CATEGORIES = 100;

/** The candidates from `offset` on, and fewer than `count` only at the end. One that is not to be shown is undefined. */
export type Candidates = (offset: number, count: number) => Promise<(ProductPost | undefined)[]>;

type Match = { id: number; parent_id: number; name: string; sku: string };

/** Letters and digits only, since WordPress reads quotes and a leading minus as syntax. */
function wordsOf(query: string): string[] {
  const words = query.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  // The store matches parts of words, so "mug" finds all that "mugs" does, and the singular too.
  const stems = words.map((word) => [...word.replace(/(?<=\p{L}{3})s$/u, "")].slice(0, LONGEST_WORD).join(""));
  return [...new Set(stems)].slice(0, MOST_WORDS);
}

/** What the store can filter by. Undefined if nothing can match. */
function narrowing({ paths, settings }: Shelves, { categories, price }: CatalogSearch["filters"]): Query | undefined {
  const within = [...paths].filter(([, path]) => categoryKeysOf([path]).some((key) => categories?.includes(key)));
  if (categories && within.length === 0) return undefined;
  // The store filters by the price as it was entered.
  const { min, max } = (settings.entersTax === settings.showsTax && price) || {};
  return {
    status: "publish",
    // The only order without ties, in which pages neither skip nor repeat.
    orderby: "id",
    order: "asc",
    category: categories && within.length <= MOST_CATEGORIES ? within.map(([id]) => id) : undefined,
    min_price: min ? toDecimal(min, settings.currency) : undefined,
    max_price: max ? toDecimal(max, settings.currency) : undefined,
  };
}

/** Those whose name, SKU or barcode has the words, the closest first, and then those whose description has. */
async function ranked({ rest }: Shelves, narrowed: Query, query: string, words: string[]): Promise<number[]> {
  const asked = { ...narrowed, search: words.join(" "), per_page: PAGE, _fields: "id,parent_id,name,sku" };
  const [named, described] = await Promise.all([
    // This finds variations too.
    rest.get<Match[]>("/products", { ...asked, search_fields: ["name", "sku", "global_unique_id"] }),
    rest.get<Match[]>("/products", asked),
  ]);
  const distance = ({ name, sku }: Match): number =>
    sku.toLowerCase() === query.toLowerCase() ? 0 : textOf(name).length;
  const matches = [...named.toSorted((a, b) => distance(a) - distance(b)), ...described];
  return [...new Set(matches.map(({ id, parent_id }) => parent_id || id))];
}

export async function candidatesFor(shelves: Shelves, search: CatalogSearch): Promise<Candidates> {
  const query = search.query?.trim() ?? "";
  const words = wordsOf(query);
  const narrowed = narrowing(shelves, search.filters);
  if (!narrowed || (query && words.length === 0)) return async () => [];
  const visibilities = ["visible", query ? "search" : "catalog"];
  const shown = (post: ProductPost | undefined): ProductPost | undefined =>
    post && isSold(post) && visibilities.includes(post.catalog_visibility) ? post : undefined;
  if (!query) {
    return async (offset, per_page) => {
      const asked = { ...narrowed, offset, per_page, _fields: PRODUCT_FIELDS };
      return (await shelves.rest.get<ProductPost[]>("/products", asked)).map(shown);
    };
  }
  const matches = await ranked(shelves, narrowed, query, words);
  return async (offset, count) => {
    const ids = matches.slice(offset, offset + count);
    const posts = await productPosts(shelves.rest, ids);
    return ids.map((id) => shown(posts.find((post) => post.id === id)));
  };
}
