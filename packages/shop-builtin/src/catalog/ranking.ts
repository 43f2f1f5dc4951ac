// Decides which products a query finds, and in what order. The index only says where each term occurs.
import type { Condition } from "./dialect.ts";
import { FIELDS, type Field, type Term } from "./text.ts";

export type Matcher = (conditions: readonly Condition[]) => Promise<number[]>;

export interface Ranking {
  /** Product numbers, the best first. */
  numbers: number[];
  approximate: boolean;
}

/** A term counts once, in its best field. Unlike BM25, this lets no description outrank a title by repeating itself. */
const WEIGHTS: Record<Field, number> = { title: 4, labels: 2.5, description: 1 };

/** Where no product has every term, how near to the best score a product must come. */
const NEAR_ENOUGH = 0.6;

interface Hit {
  number: number;
  score: number;
  terms: number;
}

async function hitsFor(match: Matcher, terms: readonly Term[], within: readonly Condition[]): Promise<Hit[]> {
  const hits = new Map<number, Hit>();
  for (const term of terms) {
    const weights = new Map<number, number>();
    for (const field of FIELDS.toReversed()) {
      for (const number of await match([...within, { term, fields: [field] }])) weights.set(number, WEIGHTS[field]);
    }
    // A rare term says more than a common one, but not so much more that the field stops mattering.
    const rarity = 1 + 1 / Math.log2(1 + weights.size);
    for (const [number, weight] of weights) {
      const hit = hits.get(number) ?? { number, score: 0, terms: 0 };
      hits.set(number, { number, score: hit.score + weight * rarity, terms: hit.terms + 1 });
    }
  }
  return [...hits.values()].sort((a, b) => b.score - a.score || a.number - b.number);
}

export async function rank(match: Matcher, terms: readonly Term[]): Promise<Ranking> {
  if (terms.length === 0) return { numbers: [], approximate: false };
  const allIn = (fields: readonly Field[]): Condition[] => terms.map((term) => ({ term, fields }));
  // A query that names a product finds only those with every term, and never reads a common term's long list.
  const namesProduct = (await match(allIn(["title", "labels"]))).length > 0;
  const hits = await hitsFor(match, terms, namesProduct ? allIn(FIELDS) : []);

  // Otherwise a blue mug is a better answer to "a blue mug for tea" than a tray whose description has all three.
  const isComplete = (hit: Hit): boolean => hit.terms === terms.length;
  const bestComplete = hits.find(isComplete);
  const bar = bestComplete?.score ?? (hits[0]?.score ?? 0) * NEAR_ENOUGH;
  const kept = hits.filter((hit) => isComplete(hit) || hit.score > bar);
  return { numbers: kept.map(({ number }) => number), approximate: bestComplete === undefined };
}
