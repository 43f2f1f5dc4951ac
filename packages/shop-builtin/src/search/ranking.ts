// Decides which products a query finds, and in what order.
import { isUnfinished, withGuesses } from "./guesses.ts";
import type { Lexicon } from "./lexicon.ts";
import { countBits, isFound, type Scores, type Sought, score } from "./scores.ts";
import { type Sense, sensesOf } from "./senses.ts";
import { type Term, termsOf } from "./terms.ts";
import { PLACE, type WordIndex } from "./word-index.ts";
import { joined, partsOf, sizeOf, titleKey } from "./words.ts";

export interface SoughtTerm extends Term, Sought {
  /** No product has it, in any sense that is beyond doubt. */
  isUnknown: boolean;
}

export interface Ranking {
  /** The products whose title or SKU is the query. */
  exact: number[];
  /** The others, the best first. Only as many are sorted as are read. */
  others: Iterable<number>;
  approximate: boolean;
  terms: SoughtTerm[];
}

/** Where no product has every term, how near to the best score a product must come. */
const NEAR_ENOUGH = 0.6;

/** A longer query has enough right words to find its product by. */
const MOST_DOUBTED = 6;

export function exactlyNamed(index: WordIndex, query: string): number[] {
  const parts = partsOf(query);
  const numbers = new Set<number>();
  for (const id of parts.length === 0 ? [] : [titleKey(parts), joined(parts)].flatMap((name) => index.idsOf(name))) {
    index.eachPosting(id, (number, place) => place === PLACE.name && numbers.add(number));
  }
  return [...numbers];
}

const bitsOf = (terms: readonly Sought[]): number => terms.reduce((bits, { bit }) => bits | bit, 0);

/** A heap. Of equal scores, the lower number comes first. */
function* bestFirst(numbers: number[], points: Float32Array): Generator<number> {
  const heap = Uint32Array.from(numbers);
  const isBefore = (a: number, b: number): boolean => ((points[b] as number) - (points[a] as number) || a - b) < 0;
  function sink(start: number, size: number): void {
    const number = heap[start] as number;
    let at = start;
    for (let child = at * 2 + 1; child < size; at = child, child = at * 2 + 1) {
      if (child + 1 < size && isBefore(heap[child + 1] as number, heap[child] as number)) child++;
      if (isBefore(number, heap[child] as number)) break;
      heap[at] = heap[child] as number;
    }
    heap[at] = number;
  }
  for (let at = (heap.length >> 1) - 1; at >= 0; at--) sink(at, heap.length);
  for (let size = heap.length - 1; size >= 0; size--) {
    yield heap[0] as number;
    heap[0] = heap[size] as number;
    sink(0, size);
  }
}

/** Whether some product has all of these terms outside its description, and one of them beyond doubt. */
function namesProduct({ named, trusted }: Scores, bits: number): boolean {
  for (let number = 0; number < named.length; number++)
    if (named[number] === bits && trusted[number] !== 0) return true;
  return false;
}

/** Guesses at unknown words. Known ones are doubted only if that leads to a product, as "shot sleeves" does. */
function scoreForgivingly(lexicon: Lexicon, query: string): { terms: SoughtTerm[]; scores: Scores } {
  const plain = termsOf(query, lexicon.language);
  const senses = sensesOf(lexicon, plain);
  const asked = plain.filter(({ isAsked }) => isAsked).length;
  let bits = 0;
  const isSure = (sense: Sense): boolean => !sense.trust && isFound(lexicon.index, sense);
  const known = new Set<SoughtTerm>();
  const terms = plain.map((term, at): SoughtTerm => {
    const own = senses[at] ?? [];
    const isKnown = !term.isAsked || (own.some(isSure) && !isUnfinished(lexicon, term));
    const all = isKnown ? own : withGuesses(lexicon, term, own, asked === 1 ? "unknown and alone" : "unknown");
    const bit = term.isAsked ? 1 << bits++ : 0;
    const sought = { ...term, senses: all, bit, isUnknown: !isKnown && !all.some(isSure) };
    if (isKnown && term.isAsked) known.add(sought);
    return sought;
  });
  const scores = score(lexicon, terms);
  if (asked < 2 || asked > MOST_DOUBTED || namesProduct(scores, bitsOf(terms))) return { terms, scores };

  const doubted = terms.map((term) =>
    known.has(term) ? { ...term, senses: withGuesses(lexicon, term, term.senses, "known") } : term,
  );
  const doubtedScores = score(lexicon, doubted);
  return namesProduct(doubtedScores, bitsOf(terms)) ? { terms: doubted, scores: doubtedScores } : { terms, scores };
}

export function rank(lexicon: Lexicon, query: string): Ranking {
  const { index, language } = lexicon;
  const exact = exactlyNamed(index, query);
  const { terms, scores } = scoreForgivingly(lexicon, query);
  const { points, has, trusted, telling } = scores;
  const all = bitsOf(terms);
  const isDescriptive = ({ word }: Term): boolean =>
    language.colours.has(language.stem(word)) || sizeOf([word]) !== undefined || /^[\d.]+$/.test(word);
  const subjects = bitsOf(terms.filter((term) => !isDescriptive(term))) || all;
  const subjectCount = countBits(subjects);

  /** It has every term, or a subject that says what it is, or most of the subjects. */
  function isCandidate(number: number): boolean {
    const sure = trusted[number] as number;
    if (sure === 0 || has[number] === all) return sure !== 0;
    return ((telling[number] as number) & subjects) !== 0 || countBits(sure & subjects) * 2 > subjectCount;
  }

  let [best, bestComplete] = [0, 0];
  const candidates: number[] = [];
  for (let number = 0; number < index.products; number++) {
    if (!isCandidate(number)) continue;
    candidates.push(number);
    best = Math.max(best, points[number] as number);
    if (has[number] === all) bestComplete = Math.max(bestComplete, points[number] as number);
  }
  // A query that names a product finds only those with every term. Otherwise a blue mug is a better answer to
  // "a blue mug for tea" than a tray whose description has all three.
  const bar = namesProduct(scores, all) ? Number.POSITIVE_INFINITY : bestComplete || best * NEAR_ENOUGH;
  const isExact = new Set(exact);
  const kept = candidates.filter(
    (number) => (has[number] === all || (points[number] as number) > bar) && !(exact.length > 0 && isExact.has(number)),
  );
  return {
    exact,
    others: { [Symbol.iterator]: () => bestFirst(kept, points) },
    approximate: exact.length === 0 && bestComplete === 0,
    terms,
  };
}
