// Takes the price limits out of a query. In doubt, words stay words.
import { exponentOf, isCurrency, shareOf } from "@tillgate/protocol";
import type { CatalogFilters } from "../../../ports/catalog.ts";
import { type Amount, amountAt, isNumber } from "./amounts.ts";
import type { Currencies } from "./currencies.ts";
import { LANGUAGES, type Phrases, SIGNS } from "./languages.ts";
import { isJoined, PhraseSet, type Token, tokensOf } from "./tokens.ts";

export type PriceBounds = NonNullable<CatalogFilters["price"]>;

export interface PriceLimit {
  /** What is left of the query, if anything. */
  query?: string;
  /** Both ends are included: who asks for "under $40" names a budget, and would buy at $40.00. */
  price?: PriceBounds;
  /** It had a limit in another currency than the market's, which is not in `price`. */
  hasForeign: boolean;
}

interface Stated {
  price: PriceBounds;
  /** Absent if no currency is named. */
  isForeign?: boolean;
  next: number;
}

type Bound = "max" | "min" | "around";

/** "Around" is a fifth either way, in parts per million. */
const LEEWAY = 200_000;
/** "Kids under 12" and "women over 50" are ages, and "women under 50" is a price. */
const OLDEST = { max: 18, min: 99 };
/** "20 to 50 euros" is a range, and "iPhone 15 to 500 euros" is not. */
const WIDEST_RATIO = 5;
/** Bounds the work that a query can cause. */
const MOST_NUMBERS = 16;
/** How many tokens before its number a limit can start. */
const LONGEST_LEAD = 10;

function phrases(...kinds: (keyof Phrases)[]): PhraseSet {
  const lists = [SIGNS, ...Object.values(LANGUAGES)].flatMap((language) => kinds.map((kind) => language[kind]));
  return new PhraseSet(lists.flatMap((list) => list?.split(",") ?? []));
}

const BEFORE: { phrases: PhraseSet; bound: Bound; needsCurrency: boolean }[] = [
  { phrases: phrases("under"), bound: "max", needsCurrency: false },
  { phrases: phrases("over"), bound: "min", needsCurrency: false },
  { phrases: phrases("atMost"), bound: "max", needsCurrency: true },
  { phrases: phrases("atLeast"), bound: "min", needsCurrency: true },
  { phrases: phrases("around"), bound: "around", needsCurrency: true },
];
const OR_LESS = phrases("orLess");
const AFTER: { phrases: PhraseSet; bound: Bound }[] = [
  { phrases: OR_LESS, bound: "max" },
  { phrases: phrases("orMore"), bound: "min" },
  { phrases: phrases("orSo"), bound: "around" },
];
/** Every limit has one of these. */
const SIGNALS = phrases("under", "over", "atMost", "atLeast", "around", "orLess", "orMore", "orSo", "between", "to");
const BETWEEN = phrases("between");
const FROM = phrases("from", "around");
const TO = phrases("to");
const AND = phrases("and", "to");
const IS = phrases("is", "around");
const NOT = phrases("not");
const FILLER = phrases("filler");
const PEOPLE = phrases("people");
const MEASURES = phrases("measures");
const NAMES = phrases("names");
const PUNCTUATION = new PhraseSet([...",;:.!?()、。"]);

function boundsOf(bound: Bound, value: number): PriceBounds {
  if (bound !== "around") return { [bound]: value };
  const leeway = Number.isNaN(value) ? 0 : shareOf(value, LEEWAY);
  return { min: value - leeway, max: Math.min(value + leeway, Number.MAX_SAFE_INTEGER) };
}

export function intersection(a: PriceBounds = {}, b: PriceBounds = {}): PriceBounds {
  const mins = [a.min, b.min].filter((end) => end !== undefined);
  const maxes = [a.max, b.max].filter((end) => end !== undefined);
  return { ...(mins.length > 0 && { min: Math.max(...mins) }), ...(maxes.length > 0 && { max: Math.min(...maxes) }) };
}

class LimitReader {
  readonly #tokens: readonly Token[];
  readonly #currencies: Currencies;

  constructor(tokens: readonly Token[], currencies: Currencies) {
    this.#tokens = tokens;
    this.#currencies = currencies;
  }

  limitAt(at: number): Stated | undefined {
    const tokens = this.#tokens;
    // Part of a code or a name, as in "XR500", "T-MAX" and "Air Max".
    const isInWord = isJoined(tokens, at) && /^[a-z\d-]/.test(tokens[at - 1]?.key ?? "");
    if ((isInWord && /^[a-z\d]/.test(tokens[at]?.key ?? "")) || NAMES.before(tokens, at + 1)) return undefined;
    const stated = this.#range(at) ?? this.#phraseFirst(at) ?? this.#amountFirst(at);
    return stated && (stated.isForeign !== undefined || this.#canBeBare(at, stated)) ? stated : undefined;
  }

  #amount(at: number, isLed: boolean): Amount | undefined {
    return amountAt(this.#tokens, at, this.#currencies, isLed);
  }

  #range(at: number): Stated | undefined {
    const tokens = this.#tokens;
    const between = BETWEEN.from(tokens, at);
    const opening = between || FROM.from(tokens, at);
    const low = this.#amount(at + opening, opening > 0);
    const joint = low && (between ? AND : TO).from(tokens, low.next);
    const high = low && joint ? this.#amount(low.next + joint, true) : undefined;
    if (!low || !high) return undefined;
    const isTight = isJoined(tokens, low.next) && isJoined(tokens, low.next + 1);
    if (low.isForeign === undefined) {
      if (high.isForeign === undefined && !between) return undefined;
      const isPlausible = high.value >= low.value && high.value <= low.value * WIDEST_RATIO;
      const isNamed = MEASURES.before(tokens, at) > 0 || NAMES.before(tokens, at) > 0;
      if (!opening && (isNamed || !(isTight || isPlausible))) return undefined;
    } else if (high.isForeign === undefined && !isTight && !this.#endsClause(high.next)) return undefined;
    const price = { min: Math.min(low.value, high.value), max: Math.max(low.value, high.value) };
    const isForeign = low.isForeign || (high.isForeign ?? low.isForeign);
    return { price, isForeign, next: high.next + this.#closing(OR_LESS, high.next) };
  }

  #phraseFirst(at: number): Stated | undefined {
    for (const { phrases, bound, needsCurrency } of BEFORE) {
      const length = phrases.from(this.#tokens, at);
      if (length === 0) continue;
      // As in "budget is about $50".
      let start = at + length;
      for (let link = 0; link < 3; link++) start += IS.from(this.#tokens, start);
      const amount = this.#amount(start, true);
      if (!amount || (needsCurrency && amount.isForeign === undefined)) continue;
      const repeat = AFTER.find((after) => after.bound === bound);
      const next = amount.next + (repeat ? this.#closing(repeat.phrases, amount.next) : 0);
      return { price: boundsOf(bound, amount.value), isForeign: amount.isForeign, next };
    }
    return undefined;
  }

  #amountFirst(at: number): Stated | undefined {
    const amount = this.#amount(at, false);
    if (amount?.isForeign === undefined) return undefined;
    for (const { phrases, bound } of AFTER) {
      const length = this.#closing(phrases, amount.next);
      if (length > 0)
        return { price: boundsOf(bound, amount.value), isForeign: amount.isForeign, next: amount.next + length };
    }
    return undefined;
  }

  /** The length of such a phrase here, unless it opens the next limit, as in "min $20 max $50". */
  #closing(phrases: PhraseSet, at: number): number {
    const length = phrases.from(this.#tokens, at);
    const opensNext = length > 0 && this.#phraseFirst(at + length - 1) !== undefined;
    return opensNext ? 0 : length;
  }

  /** Any other word after a number may be its unit. */
  #endsClause(at: number): boolean {
    const tokens = this.#tokens;
    const sets = [PUNCTUATION, FILLER, ...BEFORE.map(({ phrases }) => phrases)];
    return at === tokens.length || sets.some((set) => set.from(tokens, at) > 0);
  }

  #canBeBare(at: number, { price: { min, max }, next }: Stated): boolean {
    const tokens = this.#tokens;
    const subjectEnd = at - NOT.before(tokens, at);
    const years = (max ?? min ?? 0) / 10 ** exponentOf(this.#currencies.market);
    const isAge = PEOPLE.before(tokens, subjectEnd) > 0 && years <= OLDEST[max === undefined ? "min" : "max"];
    return this.#endsClause(next) && !isAge && MEASURES.before(tokens, subjectEnd) === 0;
  }
}

/** Where the words that lead up to a limit start, and whether they deny it, as "don't want to pay" does. */
function leadOf(tokens: readonly Token[], at: number, earliest: number): { start: number; isDenied: boolean } {
  let start = at;
  let isDenied = false;
  let isSameClause = true;
  for (;;) {
    const denial: number = isSameClause && !isDenied ? NOT.before(tokens, start) : 0;
    const pause = PUNCTUATION.before(tokens, start);
    const length = denial || pause || FILLER.before(tokens, start);
    if (length === 0 || start - length < earliest) return { start, isDenied };
    isDenied ||= denial > 0;
    isSameClause &&= pause === 0;
    start -= length;
  }
}

/** Undefined if the query states no limit. */
export function priceLimitIn(query: string, market: string, asked = market): PriceLimit | undefined {
  if (!/[\d０-９]/.test(query)) return undefined;
  const tokens = tokensOf(query);
  const hasSignal = tokens.some((_, at) => SIGNALS.from(tokens, at) > 0);
  if (!hasSignal || tokens.filter(isNumber).length > MOST_NUMBERS) return undefined;
  const reader = new LimitReader(tokens, { market, asked: asked === market || isCurrency(asked) ? asked : market });
  const kept: string[] = [];
  const limit: PriceLimit = { hasForeign: false };
  let taken = 0;
  for (let at = 0; at < tokens.length; at++) {
    const stated = tokens.slice(at, at + LONGEST_LEAD).some(isNumber) ? reader.limitAt(at) : undefined;
    if (!stated) continue;
    const { start, isDenied } = leadOf(tokens, at, taken);
    const { min, max } = stated.price;
    at = stated.next - 1;
    // What lies outside a range is no range.
    if (isDenied && min !== undefined && max !== undefined) continue;
    if (stated.isForeign ?? asked !== market) limit.hasForeign = true;
    else limit.price = intersection(limit.price, isDenied ? { min: max, max: min } : stated.price);
    kept.push(query.slice(tokens[taken]?.start, tokens[start]?.start));
    taken = stated.next;
  }
  if (kept.length === 0) return undefined;
  taken += PUNCTUATION.from(tokens, taken);
  taken += FILLER.from(tokens, taken);
  const rest = [...kept, query.slice(tokens[taken]?.start ?? query.length)].map((part) => part.trim());
  const words = rest.filter((part) => /[\p{L}\p{N}\p{So}]/u.test(part)).join(" ");
  return { ...limit, query: words || undefined };
}
