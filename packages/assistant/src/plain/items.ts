// Reads a phrase that names a thing: how many, which place in a list, and the words that are left.
import { convertQuantity, LIMITS, parseQuantity, type QuantityUnit } from "@tillgate/protocol";
import type { Language } from "./language.ts";
import { spelled, type Token, tokensOf } from "./tokens.ts";

export interface Amount {
  /** Absent when none was said. */
  quantity?: number;
  /** What the quantity counts, if that was said. */
  unit?: { code: string; scale: number };
}

export interface RequestedItem extends Amount {
  thing: string;
  /** The quantity as it was written, where that was more than an article. It may turn out to be part of a title. */
  figure?: string;
  /** A measure without "of": "500 g tea" is an amount, and "350 ml mug" a name. */
  mayBeName?: boolean;
  /** As it was written. It may turn out to be part of a title, as in "first aid kit". */
  ordinal?: string;
  /** From 0, or -1 for the last. */
  place?: number;
  rank?: "cheapest" | "dearest";
  /** "The blue one", "those". */
  isDefinite?: boolean;
  change?: "more" | "fewer";
  /** The line whose place it takes. */
  replaces?: { id: string; title: string };
  /** It is added only after a yes. */
  isTentative?: boolean;
}

const MEASURE_SCALE = 3;

/** "3x", "x3", "750g" and "twenty-five" as two words each. */
function parted(token: Token, place: number, { numbers, units }: Language): Token[] {
  const parts = /^(\d[\d.,]{0,8})(\p{L}{1,3}|×)$|^([x×])(\d{1,6})$|^(\p{L}{4,9})-(\p{L}{3,5})$/u.exec(token.word);
  const tokens = tokensOf(parts?.slice(1).join(" ") ?? "");
  const isTimes = tokens.some(({ word }) => word === "x" || word === "×");
  return isTimes || (numbers.at(tokens) && numbers.at(tokens, 1)) || (parts?.[1] && place === 0 && units.at(tokens, 1))
    ? tokens
    : [token];
}

function numberAt(
  tokens: readonly Token[],
  place: number,
  { numbers }: Language,
): [value: number, length: number] | undefined {
  const word = tokens[place]?.word ?? "";
  if (/^\d{1,3}(?:,\d{3})+$/.test(word)) return [Number(word.replaceAll(",", "")), 1];
  // A long number on its own may be a SKU or a barcode.
  const isLong = /^\d+$/.test(word) && place + 1 < tokens.length;
  if (isLong || /^\d{1,6}(?:[.,]\d{1,3})?$/.test(word)) return [Number(word.replace(",", ".")), 1];
  const said = numbers.at(tokens, place);
  if (!said) return undefined;
  const ones = said.meaning >= 20 && said.meaning % 10 === 0 ? numbers.at(tokens, place + said.length) : undefined;
  return ones && ones.meaning < 10
    ? [said.meaning + ones.meaning, said.length + ones.length]
    : [said.meaning, said.length];
}

const measured = (value: number, code: string): Amount => ({
  quantity: parseQuantity(String(value), MEASURE_SCALE) ?? 0,
  unit: { code, scale: MEASURE_SCALE },
});

/** What has been read of a phrase. Each reader takes what begins at `place` and returns its length, or 0. */
interface Progress {
  tokens: Token[];
  language: Language;
  item: RequestedItem;
  /** The thing's own words so far. */
  left: Token[];
}

function readPlace({ tokens, language, item, left }: Progress, place: number): number {
  const label = language.number.at(tokens, place);
  const [number, digits = 0] = (label && numberAt(tokens, place + label.length, language)) ?? [];
  const ordinal = language.ordinals.at(tokens, place)?.meaning ?? (language.last.at(tokens, place) && -1);
  const isAlone = !tokens[place + 1] || language.the.at(tokens, place + 1) || language.filler.at(tokens, place + 1);
  if (left.length > 0 || (number === undefined && (ordinal === undefined || !(item.isDefinite || isAlone)))) return 0;
  const length = label && number !== undefined ? label.length + digits : 1;
  item.place = number === undefined ? ordinal : (number || Number.MAX_SAFE_INTEGER) - 1;
  item.ordinal = spelled(tokens.slice(place, place + length));
  return length;
}

function readRank({ tokens, language, item }: Progress, place: number): number {
  const rank = (["cheapest", "dearest"] as const).find((each) => language[each].at(tokens, place));
  if (rank) item.rank = rank;
  return (rank && language[rank].at(tokens, place)?.length) ?? 0;
}

function readAmount({ tokens, language, item, left }: Progress, place: number): number {
  const number = numberAt(tokens, place, language);
  const [value, length] = number ?? [1, language.a.at(tokens, place)?.length ?? 0];
  const isTimes = place === tokens.length - 1 && /^[x×]$/.test(tokens[place - 1]?.word ?? "");
  const isFirst = left.length === 0 && item.quantity === undefined && item.place === undefined && !item.rank;
  // "That one" counts nothing.
  const isPronoun = item.isDefinite && language.the.at(tokens, place);
  if (length === 0 || !(isTimes || (isFirst && !isPronoun))) return 0;
  // "2 in blue" are no inches.
  const unit = language.filler.at(tokens, place + length) ? undefined : language.units.at(tokens, place + length);
  const end = place + length + (unit?.length ?? 0);
  Object.assign(item, unit ? measured(value, unit.meaning) : { quantity: value });
  if (unit && tokens[end] && !language.filler.at(tokens, end)) item.mayBeName = true;
  if (number || unit) item.figure = spelled(tokens.slice(place, end));
  return end - place;
}

function readChange({ tokens, language, item, left }: Progress, place: number): number {
  const change = (["more", "fewer"] as const).find((each) => language[each].at(tokens, place));
  const length = (change && language[change].at(tokens, place)?.length) ?? 0;
  if (length === 0 || (left.length > 0 && place + length < tokens.length)) return 0;
  item.change = change;
  return length;
}

function readFiller({ tokens, language, item }: Progress, place: number): number {
  const pointer = language.the.at(tokens, place);
  if (pointer) item.isDefinite = true;
  return (pointer ?? language.filler.at(tokens, place))?.length ?? 0;
}

const READERS = [readPlace, readRank, readAmount, readChange, readFiller];

/** "Two more of the mugs" is 2 of "mugs". */
export function parseItem(phrase: readonly Token[], language: Language): RequestedItem {
  const tokens = phrase.flatMap((token, place) => parted(token, place, language));
  const progress: Progress = { tokens, language, item: { thing: "" }, left: [] };
  for (let place = 0; place < tokens.length; ) {
    // "Extra large" is not one more.
    const size = language.sizes.at(tokens, place)?.length;
    const taken = size ? 0 : READERS.reduce((length, read) => length || read(progress, place), 0);
    if (!taken) progress.left.push(...tokens.slice(place, place + (size ?? 1)));
    place += taken || (size ?? 1);
  }
  return { ...progress.item, thing: spelled(progress.left) };
}

/** The place in a list of `length` that "2" or "the second one" means. */
export function placeIn(item: RequestedItem, length: number): number | undefined {
  const isBareNumber = item.figure && !item.thing && !item.unit && !item.isDefinite && !item.change && !item.rank;
  const place = item.place ?? (isBareNumber && length > 1 ? (item.quantity || length + 1) - 1 : undefined);
  return place === -1 ? length - 1 : place;
}

/** In steps of the unit that an item is sold by. A bare number counts whole units. Undefined if it does not convert, or is too much. */
export function stepsIn({ quantity = 1, unit }: Amount, sold: QuantityUnit | undefined): number | undefined {
  const scale = sold?.scale ?? 0;
  const converted = unit && sold && convertQuantity(quantity, unit, { code: sold.unit, scale });
  const steps = unit ? converted?.isExact && converted.quantity : parseQuantity(String(quantity), scale);
  return typeof steps === "number" && steps <= LIMITS.quantity ? steps : undefined;
}
