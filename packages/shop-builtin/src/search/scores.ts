// Scores every product against a query's senses, in typed arrays, so that a common word costs little more than a rare one.
import type { Lexicon } from "./lexicon.ts";
import { matchesOf } from "./matches.ts";
import type { Sense } from "./senses.ts";
import { numberOf, PLACE, placeOf } from "./word-index.ts";

export interface Sought {
  senses: Sense[];
  /** Its bit in the masks of `Scores`, or 0 for filler. */
  bit: number;
  /** It counts only where a title negates it too. */
  isNegated: boolean;
}

export interface Scores {
  /** The products that have points. The other members are by product number, and the masks have a bit for each term. */
  scored: Uint32Array;
  points: Float32Array;
  has: Uint32Array;
  /** Outside the description. */
  named: Uint32Array;
  /** By a sense that is not doubtful. */
  trusted: Uint32Array;
  /** The same, and in its title or labels, which say what it is. */
  telling: Uint32Array;
}

/** A term counts once, in its best place. Unlike BM25, this lets no description outrank a title by repeating itself. */
const POINTS = { title: 4, label: 2.5, description: 1, filler: 0.3, inOrder: 0.75, wholeTitle: 1.2, head: 0.5 };

/** What all of a description's words approach together, so that a long sentence's small talk decides little. */
const MOST_FROM_DESCRIPTION = 2.4;

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** One catalog's arrays, used again for each query: to allocate them takes longer than to score a rare word. */
export class Scorer {
  readonly #points: Float32Array;
  readonly #has: Uint32Array;
  readonly #named: Uint32Array;
  readonly #trusted: Uint32Array;
  readonly #telling: Uint32Array;
  readonly #lexicon: Lexicon;
  readonly #scored: Uint32Array;
  #scoredCount = 0;
  readonly #fromDescription: Float32Array;
  /** The positions in each title that some term has. */
  readonly #covered: Uint32Array;
  /** Of the term at hand: the products that have it, its points in each, and its positions in each title. */
  readonly #touched: Uint32Array;
  readonly #best: Float32Array;
  #positions: Uint32Array;
  #positionsBefore: Uint32Array;

  constructor(lexicon: Lexicon) {
    const { products } = lexicon.index;
    this.#lexicon = lexicon;
    this.#points = new Float32Array(products);
    this.#has = new Uint32Array(products);
    this.#named = new Uint32Array(products);
    this.#trusted = new Uint32Array(products);
    this.#telling = new Uint32Array(products);
    this.#scored = new Uint32Array(products);
    this.#fromDescription = new Float32Array(products);
    this.#covered = new Uint32Array(products);
    this.#touched = new Uint32Array(products);
    this.#best = new Float32Array(products);
    this.#positions = new Uint32Array(products);
    this.#positionsBefore = new Uint32Array(products);
  }

  /** The scores hold until the next call. */
  score(terms: readonly Sought[]): Scores {
    const [points, has, named, trusted, telling] = [this.#points, this.#has, this.#named, this.#trusted, this.#telling];
    for (const list of [
      points,
      has,
      named,
      trusted,
      telling,
      this.#fromDescription,
      this.#covered,
      this.#positionsBefore,
    ])
      list.fill(0);
    this.#scoredCount = 0;
    for (const term of terms) {
      const count = term.senses.reduce((touched, sense) => this.#mark(sense, term.bit, touched), 0);
      this.#addTerm(term, count);
      [this.#positions, this.#positionsBefore] = [this.#positionsBefore.fill(0), this.#positions];
    }
    const scored = this.#scored.subarray(0, this.#scoredCount);
    this.#addWholes(scored);
    return { scored, points, has, named, trusted, telling };
  }

  /** Gives the number of products that the term has touched so far. */
  #mark(sense: Sense, bit: number, touchedBefore: number): number {
    const [has, named, trusted, telling] = [this.#has, this.#named, this.#trusted, this.#telling];
    const [best, touched, positions] = [this.#best, this.#touched, this.#positions];
    const { quality, trust, isLoose } = sense;
    const whole = trust === "partial" ? 0 : bit;
    const sure = trust === "doubtful" ? 0 : bit;
    const matches = matchesOf(this.#lexicon.index, sense);
    let count = touchedBefore;
    for (let at = 0; at < matches.length; at++) {
      const number = numberOf(matches[at] as number);
      const place = placeOf(matches[at] as number);
      let worth = POINTS.description;
      if (place !== PLACE.description) {
        worth = place <= PLACE.endOfTitle ? POINTS.title : POINTS.label;
        (named[number] as number) |= whole;
        if (place !== PLACE.option) (telling[number] as number) |= sure;
        if (place <= PLACE.endOfTitle && !isLoose) (positions[number] as number) |= 1 << place;
      }
      (has[number] as number) |= whole;
      (trusted[number] as number) |= sure;
      const before = best[number] as number;
      if (before === 0) touched[count++] = number;
      if (before < worth * quality) best[number] = worth * quality;
    }
    return count;
  }

  #addTerm({ bit, isNegated }: Sought, count: number): void {
    const points = this.#points;
    const [best, touched, prose, covered] = [this.#best, this.#touched, this.#fromDescription, this.#covered];
    const [positions, before] = [this.#positions, this.#positionsBefore];
    // A rare term says more than a common one, but not so much more that its place stops mattering.
    const weight = bit === 0 ? POINTS.filler / POINTS.title : 1 + 1 / Math.log2(1 + count);
    for (let at = 0; at < count; at++) {
      const number = touched[at] as number;
      const own = best[number] as number;
      const ownPositions = positions[number] as number;
      best[number] = 0;
      const isInOrder = ownPositions !== 0 && (ownPositions & ((before[number] as number) << 1)) !== 0;
      if (isNegated && !isInOrder) continue;
      if (points[number] === 0 && prose[number] === 0) this.#scored[this.#scoredCount++] = number;
      if (own > POINTS.description) (points[number] as number) += own * weight + (isInOrder ? POINTS.inOrder : 0);
      else (prose[number] as number) += own * weight;
      if (ownPositions !== 0) (covered[number] as number) |= ownPositions;
    }
  }

  /** What a product gains by all the terms together. */
  #addWholes(scored: Uint32Array): void {
    const points = this.#points;
    const [fromDescription, covered] = [this.#fromDescription, this.#covered];
    const { index, language } = this.#lexicon;
    for (let at = 0; at < scored.length; at++) {
      const number = scored[at] as number;
      const prose = fromDescription[number] as number;
      if (prose > 0) (points[number] as number) += (MOST_FROM_DESCRIPTION * prose) / (prose + MOST_FROM_DESCRIPTION);
      const positions = covered[number] as number;
      if (positions === 0) continue;
      const length = index.titleLengths[number] as number;
      const share = countBits(positions) / length;
      // A "premium water bottle" is a bottle, and a "water bottle holder" is not.
      const hasHead = (positions & (language.isHeadFirst ? 1 : 1 << (length - 1))) !== 0;
      (points[number] as number) += POINTS.wholeTitle * (share + Math.floor(share)) + (hasHead ? POINTS.head : 0);
    }
  }
}
