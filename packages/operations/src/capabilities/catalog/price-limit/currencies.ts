// The symbols and names of currencies, and whose currency one of them means.
import { isCurrency } from "@tillgate/protocol";
import { LANGUAGES } from "./languages.ts";
import { PhraseSet, type Token } from "./tokens.ts";

export interface Currencies {
  market: string;
  /** The one that the caller counts in. */
  asked: string;
}

export interface CurrencyMark {
  /** In tokens. */
  length: number;
  isForeign: boolean;
}

/** Known by name in every market. Any other is known by its sign, or by its code in capitals. */
const WIDELY_USED = ["USD", "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "INR", "BRL", "MXN"];

function partsOf(currency: string, language: string, currencyDisplay: "symbol" | "narrowSymbol" | "name"): string[] {
  const format = new Intl.NumberFormat(language, {
    style: "currency",
    currency,
    currencyDisplay,
    maximumFractionDigits: 0,
  });
  const parts = [1, 2].flatMap((count) => format.formatToParts(count));
  return parts.flatMap(({ type, value }) => (type === "currency" ? value : []));
}

function spellingsOf(currency: string): string[] {
  const spellings = Object.entries(LANGUAGES).flatMap(([language, { currencyNoun, nicknames }]) => {
    const names = partsOf(currency, language, "name");
    const nouns = currencyNoun
      ? names.flatMap((name) => name.split(/[\s-]/).at(currencyNoun === "first" ? 0 : -1) ?? [])
      : [];
    const nicknamed = nicknames?.[currency]?.split(",") ?? [];
    return [...names, ...nouns, ...nicknamed, ...partsOf(currency, language, "symbol")];
  });
  return [currency, ...partsOf(currency, "en", "narrowSymbol"), ...spellings];
}

// Intl's formatters are dear to make, so a currency's spellings are kept. There are some 300 currencies.
const known = new Map<string, PhraseSet>();

function marksOf(currency: string): PhraseSet {
  const marks = known.get(currency) ?? new PhraseSet(spellingsOf(currency));
  known.set(currency, marks);
  return marks;
}

const HOMONYMS = new PhraseSet(Object.values(LANGUAGES).flatMap(({ homonyms }) => homonyms?.split(",") ?? []));

/** A sign that several currencies share, such as "$", is the caller's if it can be, and else the market's. */
export function currencyAt(
  tokens: readonly Token[],
  at: number,
  { market, asked }: Currencies,
): CurrencyMark | undefined {
  const text = tokens[at]?.text;
  if (text === undefined) return undefined;
  const lengthIn = (currency: string): number => marksOf(currency).from(tokens, at);
  const own = lengthIn(market);
  const isCodeOrSign = /^\p{Sc}$/u.test(text) || (/^[A-Z]{3}$/.test(text) && isCurrency(text));
  const length = Math.max(own, lengthIn(asked), ...WIDELY_USED.map(lengthIn), Number(isCodeOrSign));
  if (length === 0 || (own < length && HOMONYMS.from(tokens, at) === length)) return undefined;
  return { length, isForeign: own < length || (asked !== market && lengthIn(asked) === length) };
}
