// Numbers as people and their spreadsheets write them, turned into plain decimal text.
import { exponentOf, parseAmount, toDecimal } from "./money.ts";

const GROUPED = /^[1-9]\d{0,2}([., '’])(?:\d{2,3}\1)*\d{3}$/;

/** "1,234" and "1.234": a little over one in some countries, over a thousand in others. */
export function hasTwoReadings(text: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(text);
}

const EXPONENT_FORM = /^(\d)(?:[.,](\d{1,30}))?E([+-]?\d{1,2})$/i;

/** From 12 digits on, a spreadsheet shows and saves only the first few, as in 4.00638E+12. */
export function isRoundedNumber(text: string): boolean {
  const [, first, rest = "", exponent = ""] = EXPONENT_FORM.exec(text) ?? [];
  return first !== undefined && exponent.startsWith("+") && Number(exponent) > Math.max(10, rest.length);
}

/** "1.25E+01" gives "12.5". */
function withoutExponent(text: string): string | undefined {
  const [, first, rest = "", exponent] = EXPONENT_FORM.exec(text) ?? [];
  const point = Number(exponent) + 1;
  if (first === undefined || point > Math.max(11, rest.length + 1)) return undefined;
  if (point <= 0) return `0.${"0".repeat(-point)}${first}${rest}`;
  const digits = (first + rest).padEnd(point, "0");
  return digits.length > point ? `${digits.slice(0, point)}.${digits.slice(point)}` : digits;
}

/**
 * Rounds away what binary arithmetic leaves, as in 31.490000000000002: more digits than anybody types, within a
 * ten-thousandth of the last of `places` decimals. Any other number stays as it is.
 */
export function withoutNoise(decimal: string, places: number): string {
  if (decimal.length < 13 || decimal.length > 60) return decimal;
  const [whole = "", fraction = ""] = decimal.split(".");
  const [run] = /^(?:0000|9999)/.exec(fraction.slice(places)) ?? [];
  if (run === undefined) return decimal;
  const steps = BigInt(whole + fraction.slice(0, places)) + (run === "9999" ? 1n : 0n);
  const digits = String(steps).padStart(places + 1, "0");
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/**
 * "1.234,50", "1,234.50" and "1 234,50" all give "1234.50". Undefined if `text` is not an unsigned number.
 * A lone point or comma is taken as the decimal mark, so ask `hasTwoReadings` first.
 */
export function plainDecimal(text: string): string | undefined {
  if (/^\d+$/.test(text)) return text;
  if (/e/i.test(text)) return withoutExponent(text);
  const [, whole, mark = "", fraction] = /^(.*)([.,])(\d+)$/.exec(text) ?? [];
  if (whole === undefined || whole.includes(mark)) return GROUPED.test(text) ? text.replace(/\D/g, "") : undefined;
  if (!/^\d*$/.test(whole) && !GROUPED.test(whole)) return undefined;
  return `${whole.replace(/\D/g, "") || "0"}.${fraction}`;
}

/** Japanese and Chinese keyboards type "１２．５" for "12.5". */
export function halfWidth(text: string): string {
  return text.replace(/[\uFF01-\uFFE6]/g, (character) => character.normalize("NFKC"));
}

/** For yen, the last is 円. */
const SIGNS = [
  ["en", "code"],
  ["en", "symbol"],
  ["en", "narrowSymbol"],
  ["ja", "name"],
] as const;

const signsByCurrency = new Map<string, string[]>();

/** Longest first, so that "CA$" is not read as "CA" and "$". */
function signsOf(currency: string): string[] {
  let signs = signsByCurrency.get(currency);
  if (signs === undefined) {
    signs = SIGNS.flatMap(([locale, currencyDisplay]) => {
      const parts = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay }).formatToParts(0);
      return parts.filter((part) => part.type === "currency").map((part) => part.value);
    });
    signsByCurrency.set(currency, signs);
  }
  return signs;
}

/** Removes this currency's code or symbol. Another currency's stays, so that its price is refused. */
export function withoutCurrency(text: string, currency: string): string {
  for (const sign of signsOf(currency)) {
    if (text.slice(0, sign.length).toUpperCase() === sign.toUpperCase()) return text.slice(sign.length).trim();
    if (text.slice(-sign.length).toUpperCase() === sign.toUpperCase()) return text.slice(0, -sign.length).trim();
  }
  return text;
}

/** An amount above zero that a person has typed, such as "12,50" or "$1,200.00". Otherwise, what to tell them. */
export function readAmount(typed: string, currency: string): { amount: number } | { problem: string } {
  const text = withoutCurrency(halfWidth(typed).replace(/\s+/g, " ").trim(), currency);
  const [places, digits] = [exponentOf(currency), text.replace(/\D/g, "")];
  const isUnclear = hasTwoReadings(text) && !(places >= 3 && text.includes("."));
  if (isUnclear && places > 0)
    return {
      problem: `"${typed}" has two readings. Write ${digits}, or the decimals as in ${toDecimal(1250, currency)}.`,
    };
  // Nobody types an exponent, and a slip of the finger must not become one.
  const decimal = /e/i.test(text) ? undefined : isUnclear ? digits : plainDecimal(text);
  const amount = parseAmount(decimal ?? "", currency);
  if (amount) return { amount };
  return { problem: `Write an amount of ${currency} above zero, such as ${toDecimal(1250, currency)}.` };
}
