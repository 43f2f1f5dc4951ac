// A message as words, and phrases that are looked up among them. No expression is built from a language's words.

export interface Token {
  /** As it was written. */
  raw: string;
  /** Without case, accents, apostrophes and the marks around it. */
  word: string;
  start: number;
  hasColon?: boolean;
}

/** An elided article, a "#" before a number, a word with any decimal comma, or a mark that parts clauses. */
const TOKEN = /[ld]['’](?=\p{L})|#(?=\d)|(?:[^\s,;:!?¿¡"“”„«»<>]|(?<=\d),(?=\d{1,3}\b))+|[,;!?\n]/giu;

export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[\u0300-\u036f'‘’()]/g, "");
}

/** A full stop is a token of its own. */
export function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: written, index: start }) => {
    const raw = written.replace(/(?<!\.)\.+$/, "");
    const stop = { raw: ".", word: ".", start: start + raw.length };
    return [
      ...(raw ? [{ raw, word: fold(raw), start, hasColon: text[start + written.length] === ":" }] : []),
      ...(raw === written ? [] : [stop]),
    ];
  });
}

export const spelled = (tokens: readonly Token[]): string => tokens.map(({ raw }) => raw).join(" ");

export const hasDigit = ({ word }: Token): boolean => /\d/.test(word);

export const isEmail = ({ raw }: Token): boolean => raw.indexOf("@") > 0;

/** A ZIP+4 has nine digits too. */
export function isPhone(text: string, fewestDigits = 10): boolean {
  const digits = text.replace(/\D/g, "").length;
  return /^\+?[\d ()./-]+$/.test(text) && digits <= 15 && digits >= (text.startsWith("+") ? 7 : fewestDigits);
}

export const isName = (tokens: readonly Token[]): boolean =>
  tokens.length >= 2 &&
  tokens.length <= 4 &&
  !tokens.some(hasDigit) &&
  [tokens[0], tokens.at(-1)].every((token) => /^\p{Lu}/u.test(token?.raw ?? ""));

function alternativesOf(pattern: string): string[] {
  const [open, close] = [pattern.indexOf("("), pattern.indexOf(")")];
  if (open === -1) return [pattern];
  const endings = alternativesOf(pattern.slice(close + 1));
  const choices = pattern.slice(open + 1, close).split("|");
  return choices.flatMap((choice) => endings.map((ending) => pattern.slice(0, open) + choice + ending));
}

export interface Match<Meaning> {
  meaning: Meaning;
  length: number;
}

const keyOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(" ");

/** Of two meanings of one phrase, the later holds. */
export class Phrases<Meaning> {
  readonly #meanings = new Map<string, Meaning>();
  readonly #firstWords = new Set<string | undefined>();
  #longest = 0;

  constructor(entries: [meaning: Meaning, patterns: string][]) {
    for (const [meaning, patterns] of entries) {
      for (const phrase of patterns.split(",").flatMap(alternativesOf)) {
        const tokens = tokensOf(phrase.replaceAll("\n", ""));
        this.#meanings.set(keyOf(tokens), meaning);
        this.#firstWords.add(tokens[0]?.word);
        this.#longest = Math.max(this.#longest, tokens.length);
      }
    }
  }

  /** The longest that begins at this place. */
  at(tokens: readonly Token[], place = 0): Match<Meaning> | undefined {
    if (!this.#firstWords.has(tokens[place]?.word)) return undefined;
    return this.#longestOf(tokens.length - place, (length) => tokens.slice(place, place + length));
  }

  atEnd(tokens: readonly Token[]): Match<Meaning> | undefined {
    return this.#longestOf(tokens.length, (length) => tokens.slice(-length));
  }

  isIn(tokens: readonly Token[]): boolean {
    return tokens.some((_, place) => this.at(tokens, place));
  }

  #longestOf(most: number, take: (length: number) => Token[]): Match<Meaning> | undefined {
    for (let length = Math.min(most, this.#longest); length > 0; length--) {
      const meaning = this.#meanings.get(keyOf(take(length)));
      if (meaning !== undefined) return { meaning, length };
    }
    return undefined;
  }
}
