// Cuts a query into terms, and tells those that are asked for from the filler around them.
import type { Language } from "./language.ts";
import { joined, runsOf } from "./words.ts";

export interface Term {
  /** Folded. A code such as AB-12 is one word, or it would find every AB. */
  word: string;
  /** As the buyer would know it again. */
  sent: string;
  /** Of a code. */
  parts: string[];
  isUnspaced: boolean;
  /** False for filler and for what is negated, which no product needs to have. */
  isAsked: boolean;
  isNegated: boolean;
  /** It may be split or guessed at, which is most of a search's work. */
  isForgiven: boolean;
}

/** These bound the work that one query can ask for. Ranking keeps a bit for each term that is asked for. */
const MOST_ASKED = 24;
const MOST_TERMS = 48;
const MOST_PARTS = 16;
const MOST_LETTERS_FORGIVEN = 120;

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

function wordsOf(query: string): Omit<Term, "isAsked" | "isNegated" | "isForgiven">[] {
  return runsOf(query).flatMap(({ parts, isUnspaced }) => {
    const text = parts.join(isUnspaced ? "" : "-");
    let words = /\d/.test(text) ? [parts] : parts.map((part) => [part]);
    // Two characters are one word, whether or not the dictionary knows it.
    if (isUnspaced)
      words = parts.length <= 2 ? [parts] : Array.from(segmenter.segment(text), ({ segment }) => [...segment]);
    return words.map((own) => ({
      word: joined(own),
      sent: own.join(isUnspaced ? "" : "-"),
      parts: own.slice(0, MOST_PARTS),
      isUnspaced,
    }));
  });
}

export function termsOf(query: string, { filler, negations }: Language): Term[] {
  const words = wordsOf(query);
  const isFiller = (word: string): boolean => filler.has(word) || negations.has(word);
  const isAllFiller = words.every(({ word }) => isFiller(word));
  const terms: Term[] = [];
  const asked = new Set<string>();
  let isNegated = false;
  let letters = 0;
  for (const each of words) {
    const isTelling = isAllFiller || !isFiller(each.word);
    const isAsked = isTelling && !isNegated && !asked.has(each.word) && asked.size < MOST_ASKED;
    if (isAsked) asked.add(each.word);
    if (isAsked) letters += each.word.length;
    if (isAsked || terms.length - asked.size < MOST_TERMS - MOST_ASKED)
      terms.push({ ...each, isAsked, isNegated, isForgiven: letters <= MOST_LETTERS_FORGIVEN });
    // With nothing before it, "not" may begin a title.
    isNegated = asked.size > 0 && (negations.has(each.word) || (isNegated && !isTelling));
  }
  return terms;
}
