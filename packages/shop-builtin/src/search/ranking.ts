// Decides which products a query finds, and in what order.
import { bestFirst } from "./best-first.ts";
import { isUnfinished, withGuesses } from "./guesses.ts";
import type { Lexicon } from "./lexicon.ts";
import { isFound } from "./matches.ts";
import { countBits, Scorer, type Scores, type Sought } from "./scores.ts";
import { type Sense, sensesOf } from "./senses.ts";
import { type Term, termsOf } from "./terms.ts";
import { numberOf, PLACE, placeOf, type WordIndex } from "./word-index.ts";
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
    const postings = index.postingsOf(id);
    for (let at = 0; at < postings.length; at++) {
      if (placeOf(postings[at] as number) === PLACE.name) numbers.add(numberOf(postings[at] as number));
    }
  }
  return [...numbers];
}

const bitsOf = (terms: readonly Sought[]): number => terms.reduce((bits, { bit }) => bits | bit, 0);

const scorers = new WeakMap<Lexicon, Scorer>();

/** Whether some product has all of these bits in `masks`, and one of them beyond doubt. */
function isMet(masks: Uint32Array, { scored, trusted }: Scores, bits: number): boolean {
  return scored.some((number) => masks[number] === bits && trusted[number] !== 0);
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
    const isKnown = !term.isAsked || (own.some(isSure) && !isUnfinished(lexicon, term, own));
    const all = isKnown ? own : withGuesses(lexicon, term, own, asked === 1 ? "unknown and alone" : "unknown");
    const bit = term.isAsked ? 1 << bits++ : 0;
    const sought = { ...term, senses: all, bit, isUnknown: !isKnown && !all.some(isSure) };
    if (isKnown && term.isAsked) known.add(sought);
    return sought;
  });
  const scorer = scorers.get(lexicon) ?? new Scorer(lexicon);
  scorers.set(lexicon, scorer);
  const scores = scorer.score(terms);
  const mayDoubt =
    asked >= 2 && asked <= MOST_DOUBTED && terms.every((term) => !term.isAsked || term.senses.length > 0);
  if (!mayDoubt || isMet(scores.has, scores, bitsOf(terms))) return { terms, scores };

  const doubted = terms.map((term) =>
    known.has(term) ? { ...term, senses: withGuesses(lexicon, term, term.senses, "known") } : term,
  );
  const doubtedScores = scorer.score(doubted);
  if (isMet(doubtedScores.named, doubtedScores, bitsOf(terms))) return { terms: doubted, scores: doubtedScores };
  return { terms, scores: scorer.score(terms) };
}

/** The products that are good enough to be shown, apart from the `exact` ones. */
function keptOf(scores: Scores, all: number, subjects: number, exact: readonly number[]): Uint32Array {
  const { scored, points, has, named, trusted, telling } = scores;
  const subjectCount = countBits(subjects);
  // A query that names a product finds only those with every term.
  const mayLack = !isMet(named, scores, all);
  const candidates = new Uint32Array(scored.length);
  let count = 0;
  let best = 0;
  let bestComplete = 0;
  for (let at = 0; at < scored.length; at++) {
    const number = scored[at] as number;
    const sure = trusted[number] as number;
    if (sure === 0) continue;
    const own = points[number] as number;
    if (has[number] === all) bestComplete = Math.max(own, bestComplete);
    else if (!mayLack) continue;
    // One that lacks a term needs a subject that says what it is, or most of the subjects.
    else if (((telling[number] as number) & subjects) === 0 && countBits(sure & subjects) * 2 <= subjectCount) continue;
    candidates[count++] = number;
    if (own > best) best = own;
  }
  // A blue mug is a better answer to "a blue mug for tea" than a tray whose description has all three.
  const bar = bestComplete || best * NEAR_ENOUGH;
  const isExact = exact.length > 0 ? new Set(exact) : undefined;
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const number = candidates[at] as number;
    if ((has[number] === all || (points[number] as number) > bar) && !isExact?.has(number)) candidates[kept++] = number;
  }
  return candidates.subarray(0, kept);
}

export function rank(lexicon: Lexicon, query: string): Ranking {
  const { index, language } = lexicon;
  const exact = exactlyNamed(index, query);
  const { terms, scores } = scoreForgivingly(lexicon, query);
  const all = bitsOf(terms);
  const isDescriptive = ({ word }: Term): boolean =>
    language.colours.has(language.stem(word)) || sizeOf([word]) !== undefined || /^[\d.]+$/.test(word);
  const subjects = bitsOf(terms.filter((term) => !isDescriptive(term))) || all;
  const approximate = exact.length === 0 && !isMet(scores.has, scores, all);
  const kept = keptOf(scores, all, subjects, exact);
  return { exact, others: bestFirst(kept, scores.points), approximate, terms };
}
