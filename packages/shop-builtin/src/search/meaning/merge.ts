// One page of what the words and the meaning of a query find together.
//
// What is near in meaning can differ from page to page: the endpoint fails or recovers, or vectors arrive. So a cursor
// is a place in the word order, and the products that have been shown ahead of that place or outside that order.

/** Product numbers of the generation, the best first. */
export type Nearest = (query: string, generation: number) => Promise<readonly number[]>;

export interface WordRanking {
  /** The best first. They are read only as far as the page needs. */
  numbers: Iterable<number>;
  /** How many at the front have the query as their title or SKU. */
  exact: number;
  approximate: boolean;
}

export interface PageRequest {
  cursor?: string;
  limit: number;
  /** Those of `numbers` that pass the filters, in their order. It may stop once it has `count`. */
  narrow(numbers: number[], count: number): Promise<number[]>;
  /** Called only if the page can use it. */
  near?(): Promise<readonly number[]> | undefined;
}

export interface MergedPage {
  numbers: number[];
  next?: string;
  /** None of them has every word. */
  approximate: boolean;
  /** Otherwise, how many at the end were found only by meaning. */
  similar: number;
}

/** Bounds a cursor's length. */
const MOST_BY_MEANING = 30;
/** Of reciprocal rank fusion. It is low, so that the best of one order beats what is middling in both. */
const RANK_OFFSET = 10;
const NARROWED_AT_ONCE = 200;

/** The first `count` that pass. `slice` gives none beyond the end. */
async function firstPassing(
  slice: (from: number, to: number) => number[],
  count: number,
  isNew: (number: number) => boolean,
  narrow: PageRequest["narrow"],
): Promise<number[]> {
  const found: number[] = [];
  for (let from = 0; found.length < count; from += NARROWED_AT_ONCE) {
    const batch = slice(from, from + NARROWED_AT_ONCE);
    if (batch.length === 0) break;
    found.push(...(await narrow(batch.filter(isNew), count - found.length)));
  }
  return found.slice(0, count);
}

/**
 * Products with every word keep their order, and those that are only near in meaning follow. Where no product has
 * every word, the two orders are fused. A query that names a product gets only what its words find.
 */
export async function mergedPage(words: WordRanking, request: PageRequest): Promise<MergedPage> {
  const { cursor = "", limit, narrow, near } = request;
  const [place = "0", ...ahead] = /^\d{1,9}(\.[\da-z]{1,6})*$/.test(cursor) ? cursor.split(".") : [];
  const start = Number(place);
  const shown = new Set(ahead.map((digits) => Number.parseInt(digits, 36)));

  const unread = words.numbers[Symbol.iterator]();
  const read: number[] = [];
  const places = new Map<number, number>();
  function wordsAhead(from: number, to: number): number[] {
    while (read.length < start + to) {
      const { done, value } = unread.next();
      if (done) break;
      places.set(value, read.push(value) - 1);
    }
    return read.slice(start + from, start + to);
  }
  const placeOf = (number: number): number => places.get(number) ?? Number.POSITIVE_INFINITY;
  const isNew = (number: number): boolean => !shown.has(number) && placeOf(number) >= start;

  // One more than the page holds, which is where the next one starts.
  const byWords = await firstPassing(wordsAhead, limit + 1, isNew, narrow);
  const room = MOST_BY_MEANING - shown.size;
  const isWanted = words.exact === 0 && room > 0 && (words.approximate || byWords.length <= limit);
  const nearest = (isWanted && (await near?.())) || [];
  const byMeaning = await firstPassing((from, to) => nearest.slice(from, to), room, isNew, narrow);

  let order = [...new Set([...byWords, ...byMeaning])];
  if (words.approximate) {
    const shareAt = (rank: number): number => (rank < 0 ? 0 : 1 / (RANK_OFFSET + rank));
    const scoreOf = (number: number): number =>
      shareAt(placeOf(number)) + (byMeaning.includes(number) ? shareAt(nearest.indexOf(number)) : 0);
    // Of two equals, the one that is near in meaning comes first.
    order = [...new Set([...byMeaning, ...byWords])].sort((a, b) => scoreOf(b) - scoreOf(a));
  }

  const numbers = order.slice(0, limit);
  const waiting = byWords.find((number) => !numbers.includes(number));
  const nextStart = waiting === undefined ? read.length : placeOf(waiting);
  const shownAhead = [...shown, ...numbers].filter((number) => placeOf(number) >= nextStart);
  const similar = numbers.filter((number) => !places.has(number)).length;
  const approximate = words.approximate || (similar > 0 && similar === numbers.length);
  return {
    numbers,
    next: order.length > limit ? [nextStart, ...shownAhead.map((number) => number.toString(36))].join(".") : undefined,
    approximate,
    similar: approximate ? 0 : similar,
  };
}
