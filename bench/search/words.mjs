// Words, as the queries and their labels see them. None of this comes from the search that is measured.

/** "Men's" and "0.5" are one word each. */
const WORD = /(?:[\p{L}\p{M}\p{N}]|(?<=\p{L})['’](?=\p{L})|(?<=\d)[.,](?=\d))+/gu;

/** Without letter case and accents. */
export const fold = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .replaceAll("’", "'");

/** Each word as it is written, and where it starts. */
export const segmentsOf = (text) => [...text.matchAll(WORD)].map(({ 0: segment, index }) => ({ segment, index }));

export const wordsOf = (text) => fold(text).match(WORD) ?? [];

/** Whether they are equal, or differ by one letter that was dropped, added, changed or swapped with the next. */
export function isWithinOneEdit(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const isRestEqual = (inA, inB) => a.slice(at + inA) === b.slice(at + inB);
  const isSwapped = a[at] === b[at + 1] && a[at + 1] === b[at] && isRestEqual(2, 2);
  return isSwapped || isRestEqual(1, 1) || isRestEqual(1, 0) || isRestEqual(0, 1);
}
