// What a search may mean. "4821" can be an order's number or the end of a tracking number, so it has several readings.
import type { OrderRecord } from "../../ports/records/order.ts";
import { bare, fold, partTerms, phoneDigits, phonesOf, phoneTerms, textsFoundInPart, UNSPACED } from "./terms.ts";

/** Before these come a country's code, or a prefix such as Russia's 8. */
const MOST_PHONE_DIGITS_COMPARED = 10;

/** An order fits if it has all the terms. Those of a part or a phone number only narrow it down, so it must hold these too. */
export interface Reading {
  terms: string[];
  parts?: string[];
  phone?: string;
}

/** A whole address keeps its punctuation, which can be all that tells two buyers apart. */
function termFor(word: string): string {
  const address = /[^@<("']+(?:'[^@]+)?@[^@]+\.[\p{L}\p{M}\p{N}-]+/u.exec(word)?.[0];
  return address ?? bare(word.split("@").find(Boolean) ?? "");
}

export const wordsOf = (query: string): string[] => fold(query).split(/\s+/).map(termFor).filter(Boolean);

const canBePart = (word: string): boolean => !word.includes("@") && partTerms(word).length > 0;

function withParts(words: string[], isPart: (word: string) => boolean): Reading {
  const parts = words.filter((word) => isPart(word) && canBePart(word));
  const endsOf = ([longest = []]: string[][]): string[] => [...longest.slice(-1), ...longest.slice(0, 1)];
  const terms = words.flatMap((word) => (parts.includes(word) ? endsOf(partTerms(word)) : word));
  return { terms: [...new Set(terms)], parts };
}

/** Its digits may be in groups. Japanese keyboards put a long vowel's mark between those. */
function withPhone(query: string): Reading[] {
  const [number = ""] = /\d(?:[^\p{L}]|ー){2,}\d/u.exec(query) ?? [];
  const phone = phoneDigits(number);
  const others = withParts(wordsOf(query.replace(number, " ")), (word) => UNSPACED.test(word));
  const [term] = phoneTerms(phone);
  return term ? [{ ...others, terms: [term, ...others.terms], phone }] : [];
}

/** None, for a query without a word. */
export function readingsOf(query: string): Reading[] {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  const whole = withParts(words, () => false);
  if (/^#\S+$/.test(fold(query))) return [whole];
  const readings = [
    whole,
    ...words.map((part) => withParts(words, (word) => word === part || UNSPACED.test(word))),
    withParts([words.join("")], () => true),
    ...withPhone(fold(query)),
  ];
  return [...new Map(readings.map((reading) => [JSON.stringify(reading), reading])).values()];
}

/** Leading zeros are dialled only from some places, so only the term is held to them. */
function isSamePhone(asked: string, known: string): boolean {
  const lengths = [asked, known].map((digits) => digits.replace(/^0+/, "").length);
  const compared = Math.min(...lengths, MOST_PHONE_DIGITS_COMPARED);
  const [term = ""] = phoneTerms(asked);
  return phoneTerms(known).includes(term) && known.endsWith(asked.slice(asked.length - compared));
}

/** For an order that has the reading's terms. */
export function holds(order: OrderRecord, { parts = [], phone }: Reading): boolean {
  return (
    parts.every((part) => textsFoundInPart(order).some((text) => text.includes(part))) &&
    (phone === undefined || phonesOf(order).some((each) => isSamePhone(phone, each)))
  );
}
