// A language's words, ready to be looked up, and the choice of the language that a message is in.
import { UNITS } from "@tillgate/protocol";
import { fold, Phrases, type Token, tokensOf } from "./tokens.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";
import { fr } from "./words/fr.ts";
import type { Cues, Lists, Words } from "./words/words.ts";

export const ALL_WORDS: readonly Words[] = [en, de, fr, es];

export type Cue = keyof Cues;

export interface Language extends Record<keyof Lists, Phrases<true>> {
  words: Words;
  cues: Phrases<Cue>;
  numbers: Phrases<number>;
  ordinals: Phrases<number>;
  units: Phrases<string>;
  sizes: Phrases<string>;
}

function compile(words: Words): Language {
  const lists = Object.entries(words.lists).map(([name, patterns]) => [name, new Phrases([[true, patterns]])]);
  const symbols = [...UNITS].map(([code, { symbol }]): [string, string] => [code, symbol]);
  return {
    ...(Object.fromEntries(lists) as Record<keyof Lists, Phrases<true>>),
    words,
    cues: new Phrases(Object.entries(words.cues) as [Cue, string][]),
    numbers: new Phrases(Object.entries(words.numbers).map(([value, patterns]) => [Number(value), patterns])),
    ordinals: new Phrases([...words.ordinals.entries()]),
    units: new Phrases([...symbols, ...Object.entries(words.units)]),
    sizes: new Phrases(Object.entries(words.sizes)),
  };
}

let compiled: Language[] | undefined;

function languages(): Language[] {
  compiled ??= ALL_WORDS.map(compile);
  return compiled;
}

/** English for a language that has no words. */
export function languageOf(tag: string): Language {
  const all = languages();
  return all.find(({ words }) => words.language === tag.split("-")[0]) ?? (all[0] as Language);
}

/** Words at the edges of a clause tell most. Others count only beside those, so "die cast mug" is not German. */
function evidenceFor(language: Language, tokens: readonly Token[]): number {
  const { cues, opening, closing, addAfter, removeAfter, negation, numbers, ordinals, a, the, and, filler } = language;
  const isMark = (place: number): boolean => ",.!?;\n".includes(tokens[place]?.raw ?? "");
  const covered = (lists: Phrases<unknown>[], counts: (start: number, end: number) => boolean): number =>
    tokens.reduce((sum, _, place) => {
      const length = Math.max(...lists.map((list) => list.at(tokens, place)?.length ?? 0));
      return counts(place, place + length) ? sum + length : sum;
    }, 0);
  const strong =
    covered([cues, opening], (start) => isMark(start - 1)) +
    covered([negation], (start) => start === 0 && !cues.at(tokens)) +
    covered([closing, addAfter, removeAfter], (_, end) => isMark(end));
  return strong && strong + covered([numbers, ordinals, a, the, and, filler, negation], () => true) / 2;
}

/** Undefined if the words do not tell. One word is enough for `usual`, which wins a tie, and for English. */
export function languageIn(text: string, usual: Language): Language | undefined {
  const tokens = tokensOf(text);
  const likely = [usual, languageOf("en")];
  const scored = [...new Set([usual, ...languages()])].map((each) => ({ each, score: evidenceFor(each, tokens) }));
  const told = scored.filter(({ each, score }) => score > (likely.includes(each) ? 0 : 1));
  return told.toSorted((a, b) => b.score - a.score)[0]?.each;
}

export const wordsIn = (text: string): string[] => fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** "XL" for "extra large", so that either meets the other. */
function termsIn(text: string, { sizes }: Language): string[] {
  const tokens = wordsIn(text).map((word) => ({ raw: word, word, start: 0 }));
  const terms: string[] = [];
  for (let place = 0; place < tokens.length; ) {
    const size = sizes.at(tokens, place);
    terms.push(size?.meaning ?? tokens[place]?.word ?? "");
    place += size?.length ?? 1;
  }
  return terms;
}

function formsOf(word: string, { endings }: Words): string[] {
  const inflected = endings.split(", ").flatMap((ending) => {
    const [from = "", to] = ending.split(">");
    if (to === undefined) return word + from;
    return word.endsWith(from) ? word.slice(0, -from.length) + to : [];
  });
  return word.length < 3 ? [word] : [word, ...inflected];
}

/** "Eis" is no part of "Reis". */
const SHORTEST_PART = 3;
/** A longer phrase is no name, and would be dear to hold against every variant. */
const LONGEST_NAME = 255;

/** The words of a phrase that a label lacks. "Boxes" meets "box". */
export function lacking(phrase: string, label: string, language: Language): string[] {
  const { words } = language;
  const present = termsIn(label, language).map((term) => formsOf(term, words));
  return termsIn(phrase, language).filter((term) => {
    const forms = formsOf(term, words);
    const isHead = (form: string): boolean =>
      !!words.hasCompounds && Math.min(term.length, form.length - term.length) >= SHORTEST_PART && form.endsWith(term);
    return !present.some((own) => own.includes(term) || forms.includes(own[0] ?? "") || own.some(isHead));
  });
}

/** Whether a label has every word of the phrase. */
export function describes(phrase: string, label: string, language: Language): boolean {
  return phrase.length <= LONGEST_NAME && wordsIn(phrase).length > 0 && lacking(phrase, label, language).length === 0;
}
