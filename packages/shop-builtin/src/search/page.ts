// One page of a search: the ranking, narrowed by the filters and by the options that the query asks for.
import type { CatalogFilters, CatalogPage, CatalogProduct, CatalogSearch } from "@tillgate/operations";
import { passingAmong } from "../catalog/filters.ts";
import { loadProducts, numbersOf, type View } from "../catalog/products.ts";
import type { Lexicon } from "./lexicon.ts";
import { mergedPage, type Nearest } from "./meaning/merge.ts";
import { type Ranking, rank } from "./ranking.ts";
import { type Fit, featureSku, fitOf, wordsRead } from "./reading.ts";

/** How much one page may read in vain, for a colour and a size that no variant has together. */
const MOST_MISFITS = { products: 500, variants: 5000 };
const MOST_TOLD_APART = 50;

/** Begins the cursor of the nearest products, where none has the options that were asked for. */
const RELAXED = "~";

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

/** An id such as "tea" is also a word, so it counts only where no product has the words. */
async function rankOrIdentify(view: View, lexicon: Lexicon, query: string): Promise<Ranking> {
  const ranking = rank(lexicon, query);
  const exact = ranking.approximate ? await numbersOf(view, [query]) : [];
  return exact.length > 0 ? { ...ranking, exact, others: [], approximate: false } : ranking;
}

interface Found extends Pick<Fit, "options"> {
  number: number;
  product: CatalogProduct;
}

interface Sieve {
  narrow(numbers: number[], count: number): Promise<number[]>;
  found: Map<number, Found>;
  misfits: number;
}

/** Keeps the products that it lets through, since it has to read them. */
function sieveFor(
  view: View,
  lexicon: Lexicon,
  { exact, terms }: Ranking,
  filters: CatalogFilters,
  isRelaxed: boolean,
): Sieve {
  const { min = 0, max = Number.POSITIVE_INFINITY } = filters.price ?? {};
  const isExact = new Set(exact);
  let variantsInVain = 0;
  const mayRead = (): boolean => sieve.misfits < MOST_MISFITS.products && variantsInVain < MOST_MISFITS.variants;
  const sieve: Sieve = {
    found: new Map(),
    misfits: 0,
    async narrow(numbers, count) {
      const unread = mayRead() ? await passingAmong(view, filters, numbers) : [];
      const passed: number[] = [];
      while (unread.length > 0 && passed.length < count && mayRead()) {
        // The more have failed, the more are read at once.
        for (const [number, product] of await loadProducts(view, unread.splice(0, count + sieve.misfits))) {
          const { variants, options } = fitOf(lexicon, terms, number, product);
          const isExcused = isRelaxed || isExact.has(number);
          if (isExcused || variants.some(({ price }) => price >= min && price <= max)) {
            sieve.found.set(number, { number, product, options: isExcused ? [] : options });
            passed.push(number);
          } else {
            sieve.misfits++;
            variantsInVain += product.variants.length;
          }
        }
      }
      return passed;
    },
  };
  return sieve;
}

/** Each option as the first product that has it spells it. */
function optionsOf(found: readonly Found[]): Fit["options"] | undefined {
  const told: Fit["options"] = [];
  for (const { options } of found) {
    told.push(...options.filter(({ name, value }) => !told.some((each) => each.name === name || each.value === value)));
  }
  return told.length > 0 ? told : undefined;
}

export async function searchProducts(
  view: View,
  lexicon: Lexicon,
  { query = "", filters, limit, cursor: sent = "" }: CatalogSearch,
  nearest?: Nearest,
): Promise<CatalogPage> {
  const ranking = await rankOrIdentify(view, lexicon, query);
  const exact = await literalFirst(view, query, ranking.exact);
  function* inOrder(): Generator<number> {
    yield* exact;
    yield* ranking.others;
  }

  async function pageFrom(cursor: string, isRelaxed: boolean): Promise<CatalogPage> {
    const sieve = sieveFor(view, lexicon, ranking, filters, isRelaxed);
    const { numbers, next, approximate, similar } = await mergedPage(
      { numbers: inOrder(), exact: exact.length, approximate: ranking.approximate || isRelaxed },
      { cursor, limit, narrow: sieve.narrow, near: () => nearest?.(query, view.generation) },
    );
    if (sent === "" && numbers.length === 0 && sieve.misfits > 0) return pageFrom(cursor, true);
    const found = numbers.flatMap((number) => sieve.found.get(number) ?? []);
    const mayHaveSku = exact.length > 0 || /\d/.test(query);
    for (const { product } of mayHaveSku ? found : []) featureSku(query, ranking.terms, product);
    const isNamed = found[0] !== undefined && exact.includes(found[0].number);
    return {
      products: found.map(({ product }) => product),
      next: next && isRelaxed ? RELAXED + next : next,
      approximate,
      similar,
      reading: isNamed
        ? {}
        : { ...wordsRead(lexicon.index, query, ranking.terms, found[0]), options: optionsOf(found) },
    };
  }
  return pageFrom(sent.replace(RELAXED, ""), sent.startsWith(RELAXED));
}
