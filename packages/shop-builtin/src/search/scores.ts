// Scores every product against a query's senses, in typed arrays, so that a common word costs little more than a rare one.
import type { Lexicon } from "./lexicon.ts";
import type { Sense } from "./senses.ts";
import { PLACE, type WordIndex } from "./word-index.ts";

export interface Sought {
  senses: Sense[];
  /** Its bit in the masks of `Scores`, or 0 for filler. */
  bit: number;
  /** It counts only where a title negates it too. */
  isNegated: boolean;
}

/** Each by product number. All but `points` have a bit for each term. */
export interface Scores {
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

const TITLE = (1 << (PLACE.endOfTitle + 1)) - 1;
const TELLING = TITLE | (1 << PLACE.name) | (1 << PLACE.label);
const NAMED = (1 << PLACE.description) - 1;

const pointsFor = (places: number): number =>
  places & TITLE ? POINTS.title : places & NAMED ? POINTS.label : POINTS.description;

export function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** Calls `take` for each product that has the sense, maybe several times, with its places as bits and their points. */
function eachMatch(
  index: WordIndex,
  { parts }: Sense,
  take: (number: number, places: number, points: number) => void,
): void {
  const each = ({ ids, best = 0, worst = PLACE.description }: Sense["parts"][number], found: typeof take): void => {
    for (const id of ids) {
      index.eachPosting(id, (number, place) => {
        if (place >= best && place <= worst) found(number, 1 << place, pointsFor(1 << place));
      });
    }
  };
  if (parts[0] && parts.length === 1) {
    each(parts[0], take);
    return;
  }
  const placesOfParts = parts.map((part) => {
    const places = new Uint32Array(index.products);
    each(part, (number, bits) => {
      (places[number] as number) |= bits;
    });
    return places;
  });
  for (let number = 0; number < index.products; number++) {
    let places = 0;
    let points = POINTS.title;
    for (const part of placesOfParts) {
      places |= part[number] as number;
      points = part[number] === 0 ? 0 : Math.min(points, pointsFor(part[number] as number));
      if (points === 0) break;
    }
    if (points > 0) take(number, places, points);
  }
}

export function isFound(index: WordIndex, sense: Sense): boolean {
  const [first, second] = sense.parts;
  if (first?.worst === undefined && !second) return true;
  let found = false;
  eachMatch(index, sense, () => {
    found = true;
  });
  return found;
}

export function score({ index, language }: Lexicon, terms: readonly Sought[]): Scores {
  const { products, titleLengths } = index;
  const masks = (): Uint32Array => new Uint32Array(products);
  const [has, named, trusted, telling, covered] = [masks(), masks(), masks(), masks(), masks()];
  const [points, fromDescription, best] = [
    new Float32Array(products),
    new Float32Array(products),
    new Float32Array(products),
  ];
  /** The positions in each title of this term and of the one before. */
  let [positions, before] = [masks(), masks()];
  const touched = masks();

  for (const { senses, bit, isNegated } of terms) {
    let count = 0;
    for (const sense of senses) {
      const { quality, trust, isLoose } = sense;
      const [whole, sure] = [trust === "partial" ? 0 : bit, trust === "doubtful" ? 0 : bit];
      eachMatch(index, sense, (number, places, worth) => {
        if (best[number] === 0) touched[count++] = number;
        best[number] = Math.max(best[number] as number, worth * quality);
        if (!isLoose) (positions[number] as number) |= places & TITLE;
        (has[number] as number) |= whole;
        (trusted[number] as number) |= sure;
        if (places & TELLING) (telling[number] as number) |= sure;
        if (worth > POINTS.description) (named[number] as number) |= whole;
      });
    }
    // A rare term says more than a common one, but not so much more that its place stops mattering.
    const weight = bit === 0 ? POINTS.filler / POINTS.title : 1 + 1 / Math.log2(1 + count);
    for (let at = 0; at < count; at++) {
      const number = touched[at] as number;
      const own = best[number] as number;
      best[number] = 0;
      const isInOrder = ((positions[number] as number) & ((before[number] as number) << 1)) !== 0;
      if (isNegated && !isInOrder) continue;
      ((own > POINTS.description ? points : fromDescription)[number] as number) += own * weight;
      if (isInOrder) (points[number] as number) += POINTS.inOrder;
      (covered[number] as number) |= positions[number] as number;
    }
    [positions, before] = [before.fill(0), positions];
  }

  for (let number = 0; number < products; number++) {
    const prose = fromDescription[number] as number;
    if (prose > 0) (points[number] as number) += (MOST_FROM_DESCRIPTION * prose) / (prose + MOST_FROM_DESCRIPTION);
    if (covered[number] === 0) continue;
    const length = titleLengths[number] as number;
    const share = countBits(covered[number] as number) / length;
    // A "premium water bottle" is a bottle, and a "water bottle holder" is not.
    const head = language.isHeadFirst ? 1 : 1 << (length - 1);
    if ((covered[number] as number) & head) (points[number] as number) += POINTS.head;
    (points[number] as number) += POINTS.wholeTitle * (share + Math.floor(share));
  }
  return { points, has, named, trusted, telling };
}
