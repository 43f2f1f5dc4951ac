// Reads which facts a question asks for, about which places, and in which language.
import type { Territory } from "@tillgate/operations";
import { GERMAN } from "./languages/de.ts";
import { ENGLISH } from "./languages/en.ts";
import { SPANISH } from "./languages/es.ts";
import { FRENCH } from "./languages/fr.ts";
import { JAPANESE } from "./languages/ja.ts";
import { withoutPlaces } from "./places.ts";
import { TOPICS, type Topic, type Vocabulary } from "./vocabulary.ts";

export interface Question {
  topics: Topic[];
  places: Territory[];
  /** It may be about another country than the buyer's own. */
  looksAbroad: boolean;
  language: string;
}

const LONGEST_QUESTION = 400;
const MOST_PLACES = 4;
const JAPANESE_SCRIPT = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u;

/** The first topic's cues hold one of the second's: "return shipping" is not about shipping. */
const OVERRULES: [Topic, Topic][] = [
  ["returns", "shipping"],
  ["returns", "delivery_time"],
  ["returns", "payment"],
  ["delivery_time", "shipping"],
  ["hours", "locations"],
  ["pickup", "locations"],
  ["contact", "locations"],
  ["seller", "contact"],
];

export function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ß", "ss");
}

export function wordsIn(text: string): string[] {
  const plain = text
    .normalize("NFKC")
    .replace(/['’]s\b/g, "s")
    .replace(/\b(\p{Lu})\.(?=\p{Lu}\b)/gu, "$1");
  if (!JAPANESE_SCRIPT.test(plain)) return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const segments = [...new Intl.Segmenter("ja", { granularity: "word" }).segment(plain)];
  return segments.filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment);
}

/** `known` counts the words that are this language's. */
type Reader = (words: readonly string[]) => Question & { known: number };

function readerOf(
  language: string,
  { topics, filler, beforePlace, elsewhere, unknowable }: Vocabulary,
  space = " ",
): Reader {
  const pattern = (source = "(?!)"): RegExp => {
    const either = source.replace(/\n\s*/g, "|").replaceAll(" … ", "(?: \\S+){0,5} ");
    return new RegExp(`${space}(?:${either})(?=${space})`, "g");
  };
  const has = (text: string, cue: RegExp): boolean => text.search(cue) >= 0;
  const cues = TOPICS.map((topic) => ({
    topic,
    words: pattern(topics[topic].words),
    phrases: pattern(topics[topic].phrases),
  }));
  const [fillers, leading, beyondSettings] = [pattern(`@|${filler}`), pattern(beforePlace), pattern(unknowable)];
  const abroad = pattern(elsewhere);
  const leads = (word: string): boolean => beforePlace === undefined || has(` ${folded(word)} `, leading);

  return (words) => {
    const { rest, places } = withoutPlaces(words, leads, space);
    const text = folded(["", ...rest, ""].join(space));
    const explained = [...cues.map(({ phrases }) => phrases), ...cues.map(({ words }) => words), fillers];
    const unknown = wordsIn(explained.reduce((left, cue) => left.replace(cue, ""), text));
    // A word within a phrase has been read as part of that.
    const loose = unknown.length === 0 ? cues.reduce((left, { phrases }) => left.replace(phrases, " _"), text) : "";
    const named = cues.filter((cue) => has(text, cue.phrases) || has(loose, cue.words)).map(({ topic }) => topic);
    const isOverruled = (topic: Topic): boolean => OVERRULES.some(([by, it]) => it === topic && named.includes(by));
    return {
      topics: has(text, beyondSettings) ? [] : named.filter((topic) => !isOverruled(topic)),
      places: places.slice(0, MOST_PLACES),
      looksAbroad: has(text, abroad),
      language,
      known: words.length - unknown.length,
    };
  };
}

let readers: { spaced: Reader[]; japanese: Reader[] } | undefined;

/** In each language of its script, the likeliest first. */
function readingsOf(text: string): ReturnType<Reader>[] {
  readers ??= {
    spaced: Object.entries({ en: ENGLISH, de: GERMAN, fr: FRENCH, es: SPANISH }).map((each) => readerOf(...each)),
    japanese: [readerOf("ja", JAPANESE, "")],
  };
  const start = text.slice(0, LONGEST_QUESTION);
  const words = wordsIn(start);
  return (JAPANESE_SCRIPT.test(start) ? readers.japanese : readers.spaced)
    .map((read) => read(words))
    .sort((a, b) => b.known - a.known);
}

/** Undefined if it asks for none of them. */
export function readQuestion(text: string): Question | undefined {
  return readingsOf(text).find(({ topics }) => topics.length > 0);
}

/** Undefined if its words do not tell. One word may be a product's, or another language's. */
export function languageOf(text: string): string | undefined {
  const [best, next] = readingsOf(text);
  return best && best.known > Math.max(next?.known ?? 0, 1) ? best.language : undefined;
}
