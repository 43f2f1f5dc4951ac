// Cuts text into words. Products and queries go through the same steps, and none of them depends on the language.
// The stored index is made of these words, so a change here needs a migration that builds it again.

/** Scripts that put no spaces between words. They are indexed by characters and pairs, so any word can be found. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])`;
const RUN = new RegExp(`([${UNSPACED}]+)|${LETTER}+(?:[-_./]${LETTER}+)*`, "gu");

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ", ё: "е" };
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

/** French and Italian hang their small words on the next: l'huile, dell'orto. */
const ELIDED = /(?<!\p{L})(?:[cdjlmnst]|qu|[dn]?[ae]ll)['’](?=[aeiouh]\p{L})/gu;

/** Without letter case, accents, full-width forms, apostrophes and invisible characters. A decimal comma is a point. */
export function fold(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}])\p{M}+/gu, "")
    .normalize("NFC")
    .replace(SPECIAL_LETTERS, (letter) => PLAIN[letter] ?? letter)
    .replace(ELIDED, "")
    .replace(/['’\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/(?<=\d),(?=\d)/g, ".");
}

/** Text between spaces: a word, words tied as in "T-shirt" and "AB-12", or the characters of an unspaced script. */
export interface Run {
  parts: string[];
  isUnspaced: boolean;
}

export function runsOf(text: string): Run[] {
  return Array.from(fold(text).matchAll(RUN), ([run, unspaced]) => ({
    // The point of 1.5 parts nothing.
    parts: unspaced ? [...run] : run.split(/[-_/]|(?<!\d)\.|\.(?!\d)/),
    isUnspaced: unspaced !== undefined,
  }));
}

/** How far a katakana is from its hiragana. Shops and buyers write the same word in either. */
const KANA_OFFSET = 0x60;

/** As one word: "tshirt", "ab12". Digits stay apart, or 1-11 would be 11-1. */
export function joined(parts: readonly string[]): string {
  return parts
    .join(" ")
    .replace(/(?<=\d) (?=\d)/g, "-")
    .replaceAll(" ", "")
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KANA_OFFSET));
}

export const partsOf = (text: string): string[] => runsOf(text).flatMap(({ parts }) => parts);

/** No word begins with "=", so a title is never taken for a word's typo. */
export const titleKey = (parts: readonly string[]): string => `=${joined(parts)}`;

/** Each begins with the spelling that is indexed. */
const SIZES = [
  "xxs, 2xs, xx small",
  "xs, x small, extra small",
  "s, small",
  "m, medium",
  "l, large",
  "xl, x large, extra large",
  "xxl, 2xl, xx large, 2x large",
  "xxxl, 3xl, xxx large, 3x large",
].map((size) => size.split(", ").map(partsOf));

const SIZE_BY_SPELLING = new Map(SIZES.flatMap((size) => size.map((parts) => [joined(parts), joined(size[0] ?? [])])));

/** One spelling for a clothing size, so that "large" means L and never X-Large. */
export const sizeOf = (parts: readonly string[]): string | undefined => SIZE_BY_SPELLING.get(joined(parts));
