// Finds the words that are a slip or two away from another, by walking the sorted words as if they were a trie.
import type { WordIndex } from "./word-index.ts";

/** The alphabets, without numbers and titles before them or the unspaced scripts after. */
const ALPHABETS = ["a", "\u0e00"] as const;

/** One slip may be anywhere. Two leave the first letter, which cuts the walk to a small part. */
export function wordsNear(index: WordIndex, typed: string, slips: 1 | 2): number[] {
  const [from, to] = slips === 1 ? ALPHABETS : [typed.charAt(0), `${typed.charAt(0)}\uffff`];
  const width = typed.length + 1;
  /** Row `n` has the distances from a word's first `n` letters to each start of `typed`. Words share their first rows. */
  const table = new Uint8Array((width + slips + 1) * width).map((_, cell) => (cell < width ? cell : 0));
  const at = (row: number, column: number): number => table[row * width + column] as number;

  /** Gives the row's least distance. A letter may be dropped, added, changed or swapped with the next. */
  function fillRow(word: string, row: number): number {
    let least = row;
    table[row * width] = row;
    for (let column = 1; column < width; column++) {
      const change = word[row - 1] === typed[column - 1] ? 0 : 1;
      let distance = Math.min(at(row - 1, column) + 1, at(row, column - 1) + 1, at(row - 1, column - 1) + change);
      if (row > 1 && column > 1 && word[row - 1] === typed[column - 2] && word[row - 2] === typed[column - 1]) {
        distance = Math.min(distance, at(row - 2, column - 2) + 1);
      }
      table[row * width + column] = distance;
      least = Math.min(least, distance);
    }
    return least;
  }

  const near: number[] = [];
  let filled = "";
  for (let id = index.firstFrom(from), end = index.firstFrom(to); id < end; ) {
    const word = index.word(id);
    let rows = 0;
    while (rows < filled.length && filled[rows] === word[rows]) rows++;
    while (rows < word.length && fillRow(word, rows + 1) <= slips) rows++;
    filled = word.slice(0, rows);
    if (rows === word.length && word !== typed && at(rows, typed.length) <= slips) near.push(id);
    id = rows < word.length ? index.firstAfter(word.slice(0, rows + 1), id) : id + 1;
  }
  return near;
}

function isOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isRestEqual = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && isRestEqual(2, 2);
  return isRestEqual(1, 1) || isRestEqual(1, 0) || isRestEqual(0, 1) || isSwap;
}

/** Compounds whose last part is one slip away, past its first two letters: "Satel" for "Fahrradsattel". */
export const compoundsNear = (index: WordIndex, typed: string): number[] =>
  index.compounds(typed.slice(0, 2), typed.length + 1, (head) => isOneSlip(typed, head)).map(({ id }) => id);
