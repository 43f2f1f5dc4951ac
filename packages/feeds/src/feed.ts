// Walks a catalog page by page, and holds no more than one.
import type { Catalog, CatalogPage } from "@tillgate/operations";
import { Fault, PAGE_SIZE } from "@tillgate/protocol";
import type { Finding } from "./findings.ts";
import { type FeedItem, itemsOf } from "./item.ts";
import { showsTax } from "./market.ts";
import type { Feed } from "./terms.ts";

export interface FeedFormat {
  /** Of the service. */
  name: string;
  opening(first: FeedItem, feed: Feed): string;
  /** Adds to the item's findings. */
  entry(item: FeedItem, feed: Feed): string;
  closing: string;
  /** What holds for the whole feed. */
  advice?(feed: Feed): string | undefined;
}

export interface Listed {
  item(id: string, findings: readonly Finding[]): void;
  advice(sentence: string): void;
}

/** A product can have thousands of variants, each with its description. */
const CHUNK_LENGTH = 256 * 1024;

function unavailable(problem: string): never {
  throw new Fault("unavailable", problem, { retryAfter: 60 });
}

async function* pagesOf(catalog: Catalog, { market, language }: Feed): AsyncGenerator<CatalogPage> {
  const context = { currency: market.currency, language };
  const taxedIn = showsTax(market) ? market.country : undefined;
  let previous: CatalogPage | undefined;
  do {
    const cursor = previous?.next;
    const page = await catalog.search({ context, filters: {}, limit: PAGE_SIZE.max, cursor, taxedIn });
    if (previous && page.edition !== previous.edition) {
      unavailable("The catalog was replaced while the feed was being written. Try again.");
    }
    if (cursor !== undefined && page.next === cursor) unavailable("The shop's catalog gives the same page again.");
    // A product that is added to an outside shop pushes another into the next page.
    const repeated = new Set(previous?.products.map(({ id }) => id));
    yield { ...page, products: page.products.filter(({ id }) => !repeated.has(id)) };
    previous = page;
  } while (previous.next !== undefined);
}

function taxAdvice({ pricesIncludeTax }: CatalogPage, { market }: Feed): string | undefined {
  if (pricesIncludeTax === undefined || pricesIncludeTax === showsTax(market)) return undefined;
  if (pricesIncludeTax) return "The prices include tax. In the United States and Canada, they must not.";
  const fix =
    market.country === undefined
      ? "Name the feed's country in feeds.country"
      : `Have the shop give prices with tax. The built-in shop needs a rate for all of ${market.country} in shop.tax, with percent "0" if you owe none`;
  return `The prices are before tax. Outside the United States and Canada, they must include it. ${fix}.`;
}

/**
 * No chunk takes more than one call to the catalog. They are empty until there is an item, and only the last has the
 * closing. A service delists whatever a feed lacks, so this throws where it cannot give all of the catalog, or any.
 */
export async function* feedChunks(
  format: FeedFormat,
  catalog: Catalog,
  feed: Feed,
  listed?: Listed,
): AsyncGenerator<string, void> {
  let chunk = "";
  let count = 0;
  for await (const page of pagesOf(catalog, feed)) {
    if (count === 0 && page.products.length > 0) {
      for (const advice of [taxAdvice(page, feed), format.advice?.(feed)]) if (advice) listed?.advice(advice);
    }
    for (const product of page.products) {
      for (const item of itemsOf(product, feed)) {
        if (count++ === 0) chunk = format.opening(item, feed);
        chunk += format.entry(item, feed);
        listed?.item(item.variant.id, item.findings);
        if (chunk.length < CHUNK_LENGTH) continue;
        yield chunk;
        chunk = "";
      }
    }
    if (page.next === undefined) continue;
    yield chunk;
    chunk = "";
  }
  if (count === 0)
    unavailable(`The shop sells nothing in ${feed.market.currency}, and an empty feed would delist all.`);
  yield chunk + format.closing;
}
