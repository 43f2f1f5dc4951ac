// Finds the products that are nearest to a query, within bounds on what strangers can make the merchant pay.
import { LRUCache } from "lru-cache";
import { cutTo, EndpointError } from "./endpoint.ts";
import type { Health, Surroundings } from "./health.ts";
import type { ProductVectors } from "./products.ts";
import type { EmbeddingsSettings } from "./settings.ts";
import { nearestTo, type Vector } from "./vectors.ts";

const QUERY_BYTES = 400;
const QUERIES_KEPT = 1000;
const QUERIES_AT_ONCE = 8;

/** Product numbers, the best first. None if the endpoint cannot or may not be asked. */
export type Finder = (query: string, products: ProductVectors) => Promise<number[]>;

export function finder(
  settings: EmbeddingsSettings,
  health: Health,
  { store, now, log }: Surroundings,
  closing: AbortSignal,
): Finder {
  const vectors = new LRUCache<string, Vector>({ max: QUERIES_KEPT });
  const answers = new LRUCache<string, number[]>({ max: QUERIES_KEPT });
  const underWay = new Map<string, Promise<number[]>>();
  let usedUpUntil = 0;

  async function mayCall(): Promise<boolean> {
    if (health.dimensions === undefined || now() < usedUpUntil) return false;
    const { count, msLeft } = await store.tally("embeddings of queries", 60_000);
    if (count <= settings.queries_per_minute) return true;
    if (now() >= usedUpUntil) log.warn({}, "shop.search.embeddings.queries_per_minute is used up");
    usedUpUntil = now() + msLeft;
    return false;
  }

  async function vectorFor(text: string, dimensions: number): Promise<Vector | undefined> {
    const known = vectors.get(text);
    if (known?.values.length === dimensions) return known;
    if (!(await mayCall())) return undefined;
    try {
      const [vector] = await health.embed([(settings.query_prefix ?? "") + text], settings.timeout);
      vectors.set(text, vector);
      return vector;
    } catch (error) {
      if (!(error instanceof EndpointError)) throw error;
      // A query that is refused for its own sake must not turn the endpoint off for others.
      if (!closing.aborted && !(error.mayBeTheText && error.isRefusal)) health.fail(error);
      return undefined;
    }
  }

  async function search(text: string, { keys, known, dimensions }: ProductVectors, asked: string): Promise<number[]> {
    const vector = await vectorFor(text, dimensions);
    if (!vector) return [];
    const byNumber = keys.map((key) => known.get(key));
    const numbers = (await nearestTo(vector, byNumber, settings.min_similarity)).map(({ place }) => place);
    answers.set(asked, numbers);
    return numbers;
  }

  return async (query, products) => {
    const text = cutTo(QUERY_BYTES, query.normalize("NFKC").replace(/\s+/g, " ").trim());
    if (!/\p{L}/u.test(text) || products.known.size === 0) return [];
    const asked = `${products.generation} ${products.dimensions} ${products.known.size} ${text}`;
    const answer = answers.get(asked) ?? underWay.get(asked);
    if (answer) return answer;
    if (underWay.size >= QUERIES_AT_ONCE) return [];
    const searching = search(text, products, asked).finally(() => underWay.delete(asked));
    underWay.set(asked, searching);
    return searching;
  };
}
