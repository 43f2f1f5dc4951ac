// One page of a search. Filters only narrow what the query found, and a cursor is a place in that unfiltered order.
import type { CatalogFilters, CatalogPage, CatalogProduct, CatalogSearch } from "@tillgate/operations";
import { passingAmong } from "../catalog/filters.ts";
import { loadProducts, type View } from "../catalog/products.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Ranking, rank } from "./ranking.ts";
import { type Fit, featureSku, fitOf, wordsRead } from "./reading.ts";

interface Found {
  number: number;
  position: number;
  product: CatalogProduct;
}

/** How many products one page may read in vain, for a colour and a size that no variant has together. */
const MOST_MISFITS = 200;
const MOST_TOLD_APART = 50;

/** "AB-12" and "AB12", or "C" and "C++", are one name to the index. The one that was written comes first. */
async function literalFirst(view: View, query: string, exact: readonly number[]): Promise<readonly number[]> {
  if (exact.length < 2) return exact;
  const products = await loadProducts(view, exact.slice(0, MOST_TOLD_APART));
  const closeness = (number: number): number => {
    const product = products.get(number);
    const names = product ? [product.title, ...product.variants.map(({ sku = "" }) => sku)] : [];
    return Number(names.includes(query)) + Number(names.some((name) => name.toLowerCase() === query.toLowerCase()));
  };
  const byCloseness = new Map(exact.map((number) => [number, closeness(number)]));
  return exact.toSorted((a, b) => (byCloseness.get(b) ?? 0) - (byCloseness.get(a) ?? 0));
}

/** Those from `start` on that pass the filters, read as they are needed. */
async function* productsIn(
  view: View,
  order: Iterable<number>,
  filters: CatalogFilters,
  start: number,
  pageSize: number,
): AsyncGenerator<Found> {
  const numbers = order[Symbol.iterator]();
  for (let skipped = 0; skipped < start && !numbers.next().done; skipped++);
  for (let [first, size] = [start, pageSize]; ; first += size, size = Math.min(size * 4, 500)) {
    const batch: number[] = [];
    while (batch.length < size) {
      const next = numbers.next();
      if (next.done) break;
      batch.push(next.value);
    }
    const passing = await passingAmong(view, filters, batch);
    for (let at = 0; at < passing.length; at += pageSize) {
      for (const [number, product] of await loadProducts(view, passing.slice(at, at + pageSize))) {
        yield { number, position: first + batch.indexOf(number), product };
      }
    }
    if (batch.length < size) return;
  }
}

interface Paging {
  start: number;
  /** No product had the options that were asked for, so these pages hold the nearest. */
  isRelaxed: boolean;
}

async function pageOf(
  view: View,
  lexicon: Lexicon,
  { query = "", filters, limit }: CatalogSearch,
  { exact, terms, approximate }: Ranking,
  order: Iterable<number>,
  { start, isRelaxed }: Paging,
): Promise<CatalogPage & { misfits: number }> {
  const { min = 0, max = Number.POSITIVE_INFINITY } = filters.price ?? {};
  const found: (Found & Pick<Fit, "options">)[] = [];
  let [misfits, next]: [number, number | undefined] = [0, undefined];
  // One more than the page holds, which is where the next one starts.
  for await (const each of productsIn(view, order, filters, start, limit + 1)) {
    const { variants, options } = fitOf(lexicon, terms, each.number, each.product);
    const isNamed = each.position < exact.length;
    const fits = isNamed || isRelaxed || variants.some(({ price }) => price >= min && price <= max);
    if (fits ? found.length === limit : ++misfits > MOST_MISFITS) {
      next = each.position;
      break;
    }
    if (!fits) continue;
    featureSku(query, terms, each.product);
    found.push({ ...each, options: isNamed || isRelaxed ? [] : options });
  }
  // Each option as the first product that has it spells it.
  const options = found.reduce<Fit["options"]>(
    (told, each) =>
      told.concat(
        each.options.filter(({ name, value }) => !told.some((other) => other.name === name || other.value === value)),
      ),
    [],
  );
  const isNamed = found[0] !== undefined && found[0].position < exact.length;
  return {
    products: found.map(({ product }) => product),
    next: next === undefined ? undefined : `${isRelaxed ? "~" : ""}${next}`,
    approximate: approximate || isRelaxed,
    reading: isNamed
      ? {}
      : { ...wordsRead(lexicon.index, query, terms, found[0]), options: options.length > 0 ? options : undefined },
    misfits,
  };
}

export async function searchProducts(view: View, lexicon: Lexicon, search: CatalogSearch): Promise<CatalogPage> {
  const { query = "", cursor = "" } = search;
  const ranking = rank(lexicon, query);
  const exact = await literalFirst(view, query, ranking.exact);
  const order = {
    *[Symbol.iterator]() {
      yield* exact;
      yield* ranking.others;
    },
  };
  const [, relaxed, start = 0] = /^(~?)(\d{1,9})$/.exec(cursor) ?? [];
  const read = (isRelaxed: boolean): ReturnType<typeof pageOf> =>
    pageOf(view, lexicon, search, ranking, order, { start: Number(start), isRelaxed });
  const strict = await read(relaxed === "~");
  const { misfits, ...page } =
    cursor === "" && strict.products.length === 0 && strict.misfits > 0 ? await read(true) : strict;
  return page;
}
