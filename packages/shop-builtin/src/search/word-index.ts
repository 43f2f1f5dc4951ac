// One generation's inverted index, in memory. A word is known by its id, which is its place in the sorted words.

/** Where in a product a word is, from the most telling to the least. The places up to `endOfTitle` are positions. */
export const PLACE = {
  endOfTitle: 26,
  /** It is the whole title, or a whole SKU. */
  name: 27,
  option: 28,
  /** The brand, tags, categories and the parts of SKUs. */
  label: 29,
  description: 30,
} as const;

const PLACE_BITS = 5;
export const posting = (number: number, place: number): number => (number << PLACE_BITS) | place;
export const numberOf = (value: number): number => value >>> PLACE_BITS;
export const placeOf = (value: number): number => value & ((1 << PLACE_BITS) - 1);

export interface IndexData {
  words: string[];
  /** Where each word's postings begin, and where the last one's end. */
  starts: Uint32Array;
  /** Ascending within a word. */
  postings: Uint32Array;
  /** By product number, in positions. */
  titleLengths: Uint8Array;
}

export interface Compound {
  id: number;
  /** What comes before its head: the Fahrrad of a Fahrradsattel. */
  modifier: string;
}

/** Sorts after every letter. */
const LAST = "\uffff";

/** The shortest word that is worth searching for another in. */
const SHORTEST_COMPOUND = 6;
export const SHORTEST_MODIFIER = 3;
/** Bounds the work for one word. What ends this many is a syllable, and no noun. */
const MOST_COMPOUNDS = 1000;

/** A binary search. Gives `end` if the test never holds. */
function firstWhere(start: number, end: number, test: (at: number) => boolean): number {
  let low = start;
  for (let high = end; low < high; ) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export class WordIndex {
  readonly words: readonly string[];
  readonly titleLengths: Uint8Array;
  readonly #data: IndexData;
  #longWords: string | undefined;

  constructor(data: IndexData) {
    this.#data = data;
    this.words = data.words;
    this.titleLengths = data.titleLengths;
  }

  get products(): number {
    return this.titleLengths.length;
  }

  /** The id of the first word that does not sort before the text. */
  firstFrom(text: string, from = 0): number {
    return firstWhere(from, this.words.length, (id) => this.word(id) >= text);
  }

  firstAfter(prefix: string, from = 0): number {
    return this.firstFrom(prefix + LAST, from);
  }

  word(id: number): string {
    return this.words[id] as string;
  }

  /** One id, or none. */
  idsOf(word: string): number[] {
    const id = this.firstFrom(word);
    return this.words[id] === word ? [id] : [];
  }

  startingWith(prefix: string, test: (word: string, id: number) => boolean): number[] {
    const ids: number[] = [];
    const first = this.firstFrom(prefix);
    for (let id = first, end = this.firstAfter(prefix, first); id < end; id++)
      if (test(this.word(id), id)) ids.push(id);
    return ids;
  }

  /** Compounds whose head begins with `start` and is at most `longest` letters long. */
  compounds(start: string, longest: number, isHead: (head: string) => boolean): Compound[] {
    // One native search of one string is many times quicker than a search of each word.
    this.#longWords ??= ` ${this.words.filter((word) => word.length >= SHORTEST_COMPOUND && !/[\d=]/.test(word)).join(" ")} `;
    const all = this.#longWords;
    const found: Compound[] = [];
    for (let at = all.indexOf(start); at >= 0 && found.length < MOST_COMPOUNDS; at = all.indexOf(start, at + 1)) {
      const [first, end] = [all.lastIndexOf(" ", at) + 1, all.indexOf(" ", at)];
      if (at - first < SHORTEST_MODIFIER || end - at > longest || !isHead(all.slice(at, end))) continue;
      found.push({ id: this.firstFrom(all.slice(first, end)), modifier: all.slice(first, at) });
    }
    return found;
  }

  postingsOf(id: number): Uint32Array {
    const { starts, postings } = this.#data;
    return postings.subarray(starts[id], starts[id + 1]);
  }

  /** The word's best place in the product, from `best` on. */
  placeIn(id: number, number: number, best: number): number | undefined {
    const { starts, postings } = this.#data;
    const end = starts[id + 1] as number;
    const at = firstWhere(starts[id] as number, end, (each) => (postings[each] as number) >= posting(number, best));
    const place = (postings[at] as number) - posting(number, 0);
    return at < end && place <= PLACE.description ? place : undefined;
  }
}
