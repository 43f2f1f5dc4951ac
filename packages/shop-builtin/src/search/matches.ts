// The postings that a sense stands for, as one list that a tight loop can go through.
import type { Part, Sense } from "./senses.ts";
import { numberOf, PLACE, placeOf, posting, type WordIndex } from "./word-index.ts";

function postingsOfPart(index: WordIndex, { ids, best = 0, worst = PLACE.description }: Part): Uint32Array {
  const [only] = ids;
  if (only !== undefined && ids.length === 1 && best === 0 && worst === PLACE.description)
    return index.postingsOf(only);
  const lists = ids.map((id) => index.postingsOf(id));
  const kept = new Uint32Array(lists.reduce((sum, { length }) => sum + length, 0));
  let count = 0;
  for (const list of lists) {
    for (let at = 0; at < list.length; at++) {
      const value = list[at] as number;
      if (placeOf(value) >= best && placeOf(value) <= worst) kept[count++] = value;
    }
  }
  return kept.subarray(0, count);
}

/** A product that has several parts counts in the title only if all are there, and otherwise where the worst is. */
function postingsOfAll(index: WordIndex, parts: readonly Part[]): Uint32Array {
  const sizeOf = ({ ids }: Part): number => ids.reduce((sum, id) => sum + index.postingsOf(id).length, 0);
  const lists: Uint32Array[] = [];
  // The rarest first, since it mostly shows that there is nothing to find.
  for (const part of parts.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    const list = postingsOfPart(index, part);
    if (list.length === 0) return list;
    lists.push(list);
  }
  const met = new Uint8Array(index.products);
  const worst = new Uint8Array(index.products);
  const best = new Uint8Array(index.products);
  for (const [done, list] of lists.entries()) {
    for (const value of list) best[numberOf(value)] = PLACE.description;
    for (const value of list) best[numberOf(value)] = Math.min(best[numberOf(value)] as number, placeOf(value));
    for (const value of list) {
      const number = numberOf(value);
      if (met[number] !== done) continue;
      met[number] = done + 1;
      worst[number] = Math.max(worst[number] as number, best[number] as number);
    }
  }
  const found: number[] = [];
  for (const list of lists) {
    for (const value of list) {
      const number = numberOf(value);
      const place = worst[number] as number;
      if (met[number] !== lists.length) continue;
      if (place > PLACE.endOfTitle) found.push(posting(number, place));
      else if (placeOf(value) <= PLACE.endOfTitle) found.push(value);
    }
  }
  return Uint32Array.from(found);
}

/** In no order, and maybe several for one product. */
export function matchesOf(index: WordIndex, { parts }: Sense): Uint32Array {
  return parts[0] && parts.length === 1 ? postingsOfPart(index, parts[0]) : postingsOfAll(index, parts);
}

export function isFound(index: WordIndex, sense: Sense): boolean {
  const [first, second] = sense.parts;
  return (first?.worst === undefined && !second) || matchesOf(index, sense).length > 0;
}
