// What each term of a query may mean in one catalog: the word itself, its forms, compounds and synonyms.
import { isInflected, nameOf } from "./language.ts";
import type { Lexicon } from "./lexicon.ts";
import { LONGEST_PHRASE } from "./settings.ts";
import type { Term } from "./terms.ts";
import { PLACE } from "./word-index.ts";
import { joined, sizeOf } from "./words.ts";

/** Any of these words, in a place from `best` to `worst`. */
export interface Part {
  ids: number[];
  best?: number;
  worst?: number;
}

export interface Sense {
  /** A product has all of them. */
  parts: Part[];
  /** 1 for the word as it was typed. */
  quality: number;
  /** A doubtful sense counts only beside other evidence, and a partial one answers the term only nearly. */
  trust?: "doubtful" | "partial";
  /** The query does not quite say the product's word, as where that is a compound of it. So it spells out no title. */
  isLoose?: boolean;
  /** The buyer is told of it. */
  isTold?: boolean;
}

export const QUALITY = {
  same: 1,
  form: 0.9,
  synonym: 0.85,
  split: 0.85,
  kind: 0.8,
  start: 0.75,
  slip: 0.7,
  related: 0.55,
};

export const LONGEST_WORD = 40;

export const named = (ids: number[]): Part => ({ ids, worst: PLACE.label });

function partsOfWord(lexicon: Lexicon, word: string): Part[] {
  const characters = [...word];
  if (characters.length <= 2 || !/^[\p{sc=Han}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}]/u.test(word)) {
    return [{ ids: lexicon.formsOf(word) }];
  }
  const pairs = characters.slice(1, LONGEST_WORD).map((character, at) => characters[at] + character);
  return pairs.map((pair) => ({ ids: lexicon.index.idsOf(pair) }));
}

/** "teapot" for "tea pot", and "Ledertasche" for "Tasche aus Rindsleder" and "Lederhandtasche". */
function splitSenses(lexicon: Lexicon, word: string): Sense[] {
  const { index, language } = lexicon;
  const senses: Sense[] = [];
  for (let cut = 1; cut < Math.min(word.length, LONGEST_WORD); cut++) {
    const [left, right] = [word.slice(0, cut), word.slice(cut)];
    const isNumberEdge = /\d$/.test(left) !== /^\d/.test(right) && !/^[.-]/.test(right) && !/[.-]$/.test(left);
    if (isNumberEdge)
      senses.push({ parts: [left, right].map((each) => ({ ids: index.idsOf(each) })), quality: QUALITY.split });
    else if (!isInflected(word) || right.length < 2) continue;
    else if (language.isCompound && left.length >= 3 && right.length >= 3)
      senses.push(...compoundSenses(lexicon, left, right));
    else if (index.idsOf(left).length > 0) {
      const parts = [index.idsOf(left), lexicon.formsOf(right)].map((ids) => ({ ids, worst: PLACE.endOfTitle }));
      senses.push({ parts, quality: QUALITY.split, isTold: true });
    }
  }
  return senses;
}

function compoundSenses(lexicon: Lexicon, left: string, right: string): Sense[] {
  const [modifiers, heads] = [lexicon.formsOf(left), lexicon.formsOf(right)];
  if (modifiers.length + heads.length === 0) return [];
  const modifier = { ids: [...modifiers, ...lexicon.compoundsFrom(left), ...lexicon.kindsOf(left)] };
  const head = named([...heads, ...lexicon.kindsOf(right)]);
  const whole: Sense = { parts: [modifier, head], quality: QUALITY.kind };
  // Where a shop speaks of a Fahrrad at all, its Sattel is near to a Fahrradsattel.
  const isNear = left.length >= 5 && right.length >= 4 && lexicon.hasNoun(left);
  return isNear
    ? [whole, { parts: [named(heads)], quality: QUALITY.related, trust: "partial", isTold: true }]
    : [whole];
}

function ownSenses(lexicon: Lexicon, { word, parts, isUnspaced, isAsked, isForgiven }: Term): Sense[] {
  const { index } = lexicon;
  if (!isAsked) return [{ parts: [{ ids: index.idsOf(word), worst: PLACE.endOfTitle }], quality: QUALITY.same }];
  if (isUnspaced) return [{ parts: partsOfWord(lexicon, word), quality: QUALITY.same }];
  const same = index.idsOf(word);
  const forms = lexicon.formsOf(word).filter((id) => id !== same[0]);
  // A stemmer also joins "colorida" to "color", which is further than from a singular to its plural.
  const isInflection = (id: number): boolean => Math.abs(index.word(id).length - word.length) <= 2;
  // Where the catalog has the code ZX-81, a description with ZX and 81 somewhere is no match.
  const isKnownCode = parts.length > 1 && same.length > 0;
  const senses: Sense[] = [
    { parts: [{ ids: same }], quality: QUALITY.same },
    { parts: [{ ids: forms.filter(isInflection) }], quality: QUALITY.form },
    { parts: [{ ids: forms.filter((id) => !isInflection(id)) }], quality: QUALITY.kind, isLoose: true },
    { parts: [{ ids: lexicon.kindsOf(word) }], quality: QUALITY.kind, isLoose: true },
    { parts: [named(lexicon.compoundsFrom(word))], quality: QUALITY.related, isLoose: true },
    ...(isForgiven && !isKnownCode ? splitSenses(lexicon, word) : []),
  ];
  // 500 finds 500ml, and never 5000.
  const withUnit = /\d$/.test(word)
    ? index.startingWith(word, (other) => /^\p{L}/u.test(other.slice(word.length)))
    : [];
  senses.push({ parts: [named(withUnit)], quality: QUALITY.start });
  // The SKUs TG-1-2 and TG-3-4 have every part of TG-1-4, so only a title may have them apart.
  const apart = parts.map((part) => ({ ids: index.idsOf(part), worst: PLACE.endOfTitle }));
  if (parts.length > 1 && isForgiven) senses.push({ parts: apart, quality: QUALITY.split });
  return senses;
}

/** Of one term or of several in a row. */
function phraseSenses(lexicon: Lexicon, words: string[]): Sense[] {
  const synonyms = lexicon.language.synonyms.get(nameOf(lexicon.language, words)) ?? [];
  const senses = synonyms.map((synonym): Sense => {
    const parts = synonym.flatMap((word) => partsOfWord(lexicon, word));
    parts.at(-1)?.ids.push(...lexicon.kindsOf(synonym.at(-1) ?? ""));
    return { parts, quality: QUALITY.synonym, isTold: true };
  });
  if (words.length === 1) return senses;
  const whole = joined(words);
  return [...senses, { parts: [{ ids: lexicon.formsOf(whole) }], quality: QUALITY.form }];
}

function addSizes({ index }: Lexicon, terms: readonly Term[], senses: Sense[][]): void {
  for (let at = 0; at < terms.length; at++) {
    const [first = "", second] = terms.slice(at, at + 2).map(({ word }) => word);
    const ofTwo = second && sizeOf([first, second]);
    const size = ofTwo || sizeOf([first]);
    if (!size) continue;
    const sense = {
      parts: [{ ids: index.idsOf(size), best: PLACE.option, worst: PLACE.option }],
      quality: QUALITY.same,
    };
    senses[at]?.push(sense);
    if (ofTwo) senses[++at]?.push(sense);
  }
}

export const isPossible = ({ parts }: Sense): boolean => parts.every(({ ids }) => ids.length > 0);

/** For each term, what it means if it was typed as intended. */
export function sensesOf(lexicon: Lexicon, terms: readonly Term[]): Sense[][] {
  const senses = terms.map((term) => ownSenses(lexicon, term));
  for (let first = 0; first < terms.length; first++) {
    for (let end = first + 1; end <= Math.min(first + LONGEST_PHRASE, terms.length); end++) {
      const phrase = terms.slice(first, end);
      if (!phrase.some(({ isAsked }) => isAsked)) continue;
      const shared = phraseSenses(
        lexicon,
        phrase.map(({ word }) => word),
      );
      for (const each of senses.slice(first, end)) each.push(...shared);
    }
  }
  addSizes(lexicon, terms, senses);
  return senses.map((each) => each.filter(isPossible));
}
