// Relates a word to the words of one catalog: its other forms, and the compounds that it is in.
import { isInflected, type Language } from "./language.ts";
import { SHORTEST_MODIFIER, type WordIndex } from "./word-index.ts";

/** Between a stem and the longest word that has it. */
const LONGEST_ENDING = 7;
/** A short stem begins too many words to stem all of them. */
const LONGEST_AFTER_SHORT_STEM = 4;
const LONGEST_NOUN_ENDING = 3;
const PLURAL_ENDINGS = ["", "e", "en", "er", "s"];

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
    const longest = stem.length + (stem.length > 3 ? LONGEST_ENDING : LONGEST_AFTER_SHORT_STEM);
    const isForm = (other: string, id: number): boolean =>
      other.length <= longest && !/\d/.test(other) && this.#stemOf(id) === stem;
    return [
      ...new Set([...index.idsOf(word), ...[...new Set(starts)].flatMap((start) => index.startingWith(start, isForm))]),
    ];
  }

  /** Compounds that end in it: a Fahrradsattel is a Sattel. A short word needs a known one before it, as in Oliven-öl. */
  kindsOf(word: string): number[] {
    const { isCompound, stem } = this.language;
    if (!isCompound || !/^\p{L}{2,}$/u.test(word)) return [];
    const own = stem(word);
    // Thousands of words may end in the same few heads, and stemming is slow.
    const stems = new Map<string, string>();
    const compounds = this.index.compounds(own, own.length + LONGEST_NOUN_ENDING, (head) => {
      if (!stems.has(head)) stems.set(head, stem(head));
      return stems.get(head) === own;
    });
    return compounds
      .filter(({ id, modifier }) => isCompound(this.index.word(id)) && (word.length > 3 || this.hasNoun(modifier)))
      .map(({ id }) => id);
  }

  /** Whether the catalog has a compound's first part as a word, as it has "Olive" for Oliven-öl. */
  hasNoun(modifier: string): boolean {
    const root = modifier.replace(/(?<=.{3})(?:e[ns]?|[ns])$/, "");
    return [modifier, ...PLURAL_ENDINGS.map((ending) => root + ending)].some(
      (form) => this.index.idsOf(form).length > 0,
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
