// Splits a query into numbers, words and signs, and finds phrases among them.

export interface Token {
  /** In lower case, without accents or full-width forms. */
  key: string;
  text: string;
  start: number;
  end: number;
}

/** Japanese has no spaces, so each of its characters is a token. */
const TOKEN =
  /[\d０-９]+(?:[.,，．'’\u00a0\u202f][\d０-９]+)*(?:[.,][-–])?|[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}]+(?:['’]\p{sc=Latin}+)?|\S/gu;

const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .toLowerCase();

export function tokensOf(query: string): Token[] {
  return Array.from(query.matchAll(TOKEN), ({ 0: text, index: start }) => ({
    key: folded(text),
    text,
    start,
    end: start + text.length,
  }));
}

/** No space comes before this token. */
export const isJoined = (tokens: readonly Token[], at: number): boolean =>
  at < tokens.length && tokens[at - 1]?.end === tokens[at]?.start;

export class PhraseSet {
  /** The longest first. */
  readonly #phrases: string[][];
  readonly #keys: Set<string>;

  constructor(phrases: readonly string[]) {
    const split = [...new Set(phrases)].map((phrase) => tokensOf(phrase).map(({ key }) => key));
    this.#phrases = split.filter((keys) => keys.length > 0).sort((a, b) => b.length - a.length);
    this.#keys = new Set(split.flat());
  }

  /** How many tokens the longest phrase has that starts here. 0 if none does. */
  from(tokens: readonly Token[], start: number): number {
    if (!this.#keys.has(tokens[start]?.key ?? "")) return 0;
    return this.#phrases.find((keys) => keys.every((key, at) => tokens[start + at]?.key === key))?.length ?? 0;
  }

  /** The same, of those that end just before this token. */
  before(tokens: readonly Token[], end: number): number {
    if (!this.#keys.has(tokens[end - 1]?.key ?? "")) return 0;
    const fits = (keys: string[]): boolean => keys.every((key, at) => tokens[end - keys.length + at]?.key === key);
    return this.#phrases.find(fits)?.length ?? 0;
  }
}
