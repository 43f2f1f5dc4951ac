// What a word may mean if it was mistyped or left unfinished, and how far each guess can be trusted.
import type { Lexicon } from "./lexicon.ts";
import { isFound } from "./matches.ts";
import { isPossible, LONGEST_WORD, named, QUALITY, type Sense } from "./senses.ts";
import type { Term } from "./terms.ts";
import { compoundsNear, wordsNear } from "./typos.ts";

/** Shorter words are too near to the many of a description. */
const SHORTEST_IN_PROSE = 6;
const SHORTEST_WITH_TWO_SLIPS = 8;

/** What other senses keep of their quality, where the word begins a product's: "brac" is no slip for "bra". */
const BESIDE_A_START = 0.6;

const sorted = (word: string): string => [...word].sort().join("");

/** Whether one slip leads to the word safely enough without other evidence. A "boat" is no "coat", nor a "cat" a "cart". */
function isLikelySlip({ language: { isWord, filler, colours, stem } }: Lexicon, typed: string, meant: string): boolean {
  if (meant.length < 5 && filler.has(meant)) return false;
  if (sorted(typed) === sorted(meant)) return true;
  if (isWord?.(typed)) return typed.length < meant.length && meant.length >= 5;
  if (isWord || colours.has(stem(meant))) return typed.length >= 4;
  // Without a dictionary, only length tells a slip from another word.
  if (typed.length !== meant.length) return Math.max(typed.length, meant.length) >= 5;
  return meant.length >= (typed[0] === meant[0] ? 5 : 6);
}

function guessOf(word: string, ids: number[], quality: number, isTrusted: boolean): Sense {
  const part = isTrusted && word.length >= SHORTEST_IN_PROSE ? { ids } : named(ids);
  return { parts: [part], quality, trust: isTrusted ? undefined : "doubtful", isTold: true };
}

function slipsOf(lexicon: Lexicon, word: string, mayTrust: boolean, mayBeTwo: boolean): Sense[] {
  const { index, language } = lexicon;
  // A slip in a plural is two letters away from the singular.
  const typed = word.length >= 6 && word.endsWith("s") ? [word, word.slice(0, -1)] : [word];
  const slips = typed.flatMap((each) =>
    wordsNear(index, each, 1).map((id) => ({ id, isLikely: isLikelySlip(lexicon, each, index.word(id)) })),
  );
  if (slips.length === 0 && mayBeTwo && word.length >= SHORTEST_WITH_TWO_SLIPS) {
    slips.push(...wordsNear(index, word, 2).map((id) => ({ id, isLikely: word.length > SHORTEST_WITH_TWO_SLIPS })));
  }
  const senses = slips.map(({ id, isLikely }) => guessOf(word, [id], QUALITY.slip, mayTrust && isLikely));
  if (!mayTrust) return senses;
  const meant = slips.flatMap(({ id, isLikely }) => (isLikely ? index.word(id) : []));
  const forms = meant.flatMap((each) => lexicon.formsOf(each));
  const compounds = meant.flatMap((each) => lexicon.kindsOf(each));
  if (language.isCompound && word.length >= 5) compounds.push(...compoundsNear(index, word));
  return [
    ...senses,
    guessOf(word, forms, QUALITY.slip * QUALITY.form, true),
    { ...guessOf(word, compounds, QUALITY.slip * QUALITY.kind, true), isLoose: true },
  ];
}

const lessLikely = (senses: Sense[]): Sense[] =>
  senses.map((sense) => ({ ...sense, quality: sense.quality * BESIDE_A_START, isLoose: true }));

/** Only a word that the catalog lacks is guessed at with any trust. */
export type Footing = "known" | "unknown" | "unknown and alone";

/** Gives the term's own senses, and the guesses. */
export function withGuesses(lexicon: Lexicon, term: Term, own: Sense[], footing: Footing): Sense[] {
  const { word, isUnspaced, isForgiven } = term;
  if (!isForgiven || isUnspaced || /\d/.test(word) || word.length < 2 || word.length > LONGEST_WORD) return own;
  const { index, language } = lexicon;
  const isWord = language.isWord?.(word) ?? word.length <= 4;
  // In a sentence, "soon" and "mine" are meant as they are.
  const mayTrust = footing === "unknown and alone" || (footing === "unknown" && !isWord);
  const longer = index.startingWith(word, (other) => other !== word && !/\d/.test(other));
  const start = guessOf(word, longer, QUALITY.start, mayTrust && word.length >= 3);
  const beginsName = longer.length > 0 && isFound(index, { ...start, parts: [named(longer)] });
  const slips = word.length >= 3 ? slipsOf(lexicon, word, mayTrust, mayTrust && !isWord && longer.length === 0) : [];
  const isCut = beginsName && footing !== "known";
  const others = [...own, ...slips];
  return [start, ...(isCut ? lessLikely(others) : others)].filter(isPossible);
}

/** "jacke" has the stem of "Jack", and is no word all the same. Without a dictionary, only a name vouches for a stem. */
export function isUnfinished({ index, language }: Lexicon, { word }: Term, own: readonly Sense[]): boolean {
  if (index.idsOf(word).length > 0 || !index.words[index.firstFrom(word)]?.startsWith(word)) return false;
  if (language.isWord) return !language.isWord(word);
  return !own.some((sense) => isFound(index, { ...sense, parts: sense.parts.map(({ ids }) => named(ids)) }));
}
