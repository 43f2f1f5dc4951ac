// Builds a catalog's inverted index: for each word, the products that have it, and where.
import type { Product } from "@tillgate/product-files";
import { type IndexData, PLACE, posting } from "./word-index.ts";
import { joined, partsOf, runsOf, sizeOf, titleKey } from "./words.ts";

/** A code of many parts, such as a pasted URL, would otherwise cost the square of its length. */
const MOST_PARTS_JOINED = 8;

/** Calls `take` with each word, and the positions of its first and last part. Gives the number of parts. */
function eachWord(text: string, take: (word: string, first: number, last: number) => void): number {
  let start = 0;
  for (const { parts, isUnspaced } of runsOf(text)) {
    for (const [index, part] of parts.entries()) {
      const position = start + index;
      take(isUnspaced ? joined([part]) : part, position, position);
      if (index === 0 || (!isUnspaced && index >= MOST_PARTS_JOINED)) continue;
      // AB-12-RED is also found as AB-12.
      const first = isUnspaced ? index - 1 : 0;
      take(joined(parts.slice(first, index + 1)), start + first, position);
    }
    start += parts.length;
  }
  return start;
}

export function wordsOfOption(value: string): string[] {
  const size = sizeOf(partsOf(value));
  const words = size ? [size] : [];
  if (!size) eachWord(value, (word) => words.push(word));
  return words;
}

/** Each word's places, as bits: all of its positions in the title, and the best of its other places. */
function placesIn(product: Product): { places: Map<string, number>; titleLength: number } {
  const { title, description = "", brand = "", tags, categories, variants } = product;
  const places = new Map<string, number>();
  const put = (word: string, place: number): unknown => places.set(word, 1 << place);
  const add = (word: string, place: number): unknown => places.set(word, (places.get(word) ?? 0) | (1 << place));
  const skus = variants.flatMap(({ sku }) => sku ?? []);

  eachWord(description, (word) => put(word, PLACE.description));
  eachWord([brand, ...tags, ...categories, ...skus].join(" "), (word) => put(word, PLACE.label));
  const values = new Set(variants.flatMap(({ options }) => options.map(({ value }) => value)));
  for (const word of [...values].flatMap(wordsOfOption)) put(word, PLACE.option);
  const length = eachWord(title, (word, first, last) => {
    for (let position = first; position <= last; position++) add(word, Math.min(position, PLACE.endOfTitle));
  });
  for (const name of [titleKey(partsOf(title)), ...skus.map((sku) => joined(partsOf(sku)))]) add(name, PLACE.name);
  return { places, titleLength: Math.min(length, PLACE.endOfTitle + 1) };
}

const PAIRS_IN_CHUNK = 1 << 16;

/** Takes the products in the order of their numbers. */
export class IndexBuilder {
  /** In the order in which the words were met. */
  readonly #ids = new Map<string, number>();
  /** A word's id and a posting, by turns. Lists for each word would take several times the memory. */
  readonly #chunks: Uint32Array[] = [];
  #pairs = 0;
  readonly #titleLengths: number[] = [];

  add(product: Product): void {
    const number = this.#titleLengths.length;
    const { places, titleLength } = placesIn(product);
    this.#titleLengths.push(titleLength);
    for (const [word, bits] of places) {
      const id = this.#ids.get(word) ?? this.#ids.size;
      if (id === this.#ids.size) this.#ids.set(word, id);
      for (let left = bits; left !== 0; left &= left - 1)
        this.#push(id, posting(number, 31 - Math.clz32(left & -left)));
    }
  }

  #push(id: number, value: number): void {
    const at = (this.#pairs++ % PAIRS_IN_CHUNK) * 2;
    if (at === 0) this.#chunks.push(new Uint32Array(PAIRS_IN_CHUNK * 2));
    const chunk = this.#chunks.at(-1) as Uint32Array;
    chunk[at] = id;
    chunk[at + 1] = value;
  }

  #eachPair(take: (id: number, value: number) => void): void {
    for (const [index, chunk] of this.#chunks.entries()) {
      const end = Math.min(PAIRS_IN_CHUNK, this.#pairs - index * PAIRS_IN_CHUNK) * 2;
      for (let at = 0; at < end; at += 2) take(chunk[at] as number, chunk[at + 1] as number);
    }
  }

  finish(): IndexData {
    const words = [...this.#ids.keys()].sort();
    const counts = new Uint32Array(words.length);
    this.#eachPair((id) => (counts[id] as number)++);
    const starts = new Uint32Array(words.length + 1);
    const next = new Uint32Array(words.length);
    for (const [rank, word] of words.entries()) {
      const id = this.#ids.get(word) as number;
      next[id] = starts[rank] as number;
      starts[rank + 1] = (starts[rank] as number) + (counts[id] as number);
    }
    const postings = new Uint32Array(this.#pairs);
    this.#eachPair((id, value) => {
      postings[(next[id] as number)++] = value;
    });
    return { words, starts, postings, titleLengths: Uint8Array.from(this.#titleLengths) };
  }
}
