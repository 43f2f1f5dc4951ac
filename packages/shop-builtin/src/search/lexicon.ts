// Relates a word to the words of one catalog: its other forms, and the compounds that it is in.
import { isInflected, type Language } from "./language.ts";
import type { WordIndex } from "./word-index.ts";

/** Between a stem and the longest word that has it. */
const LONGEST_ENDING = 7;
const SHORTEST_MODIFIER = 3;

export class Lexicon {
  readonly index: WordIndex;
  readonly language: Language;
  /** By id. Stemming every word at once would take seconds in a large catalog. */
  readonly #stems = new Map<number, string>();

  constructor(index: WordIndex, language: Language) {
    this.index = index;
    this.language = language;
  }

  #stemOf(id: number): string {
    const stem = this.#stems.get(id) ?? this.language.stem(this.index.word(id));
    this.#stems.set(id, stem);
    return stem;
  }

  /** The words with the same stem, itself among them. */
  formsOf(word: string): number[] {
    const { index, language } = this;
    if (!isInflected(word)) return index.idsOf(word);
    const stem = language.stem(word);
    // A stem may end in a letter that its words do not have, as "batteri" does.
    const starts = language.formsOf(word).map((form) => form.slice(0, Math.max(2, stem.length - 1)));
    const isForm = (other: string, id: number): boolean =>
      other.length <= stem.length + LONGEST_ENDING && !/\d/.test(other) && this.#stemOf(id) === stem;
    return [
      ...new Set([...index.idsOf(word), ...[...new Set(starts)].flatMap((start) => index.startingWith(start, isForm))]),
    ];
  }

  /** Compounds that end in it: a Fahrradsattel is a Sattel. A short word needs a known one before it, as in Oliven-öl. */
  kindsOf(word: string): number[] {
    const { isCompound, stem } = this.language;
    if (!isCompound || !/^\p{L}{2,}$/u.test(word)) return [];
    const own = stem(word);
    return this.index.containing(
      own,
      (modifier, head) =>
        modifier.length >= SHORTEST_MODIFIER &&
        head.length <= own.length + SHORTEST_MODIFIER &&
        stem(head) === own &&
        isCompound(modifier + head) &&
        (word.length > 3 || this.formsOf(modifier).length > 0),
    );
  }

  /** Compounds that begin with it: a Fahrradsattel is for a Fahrrad. */
  compoundsFrom(word: string): number[] {
    if (!this.language.isCompound || word.length < 4 || !isInflected(word)) return [];
    const stem = this.language.stem(word);
    const start = stem.length >= 5 ? stem : word;
    return this.index.startingWith(start, (other) => other.length >= word.length + SHORTEST_MODIFIER);
  }
}
