// Reads one cell as a price, a count, a yes or no, an id, a list, a link or a description.
import {
  exponentOf,
  halfWidth,
  hasTwoReadings,
  isRoundedNumber,
  LIMITS,
  parseAmount,
  plainDecimal,
  toDecimal,
  withoutCurrency,
  withoutNoise,
} from "@tillgate/protocol";
import { compact } from "./compact.ts";
import { quoted } from "./error.ts";
import { plainText } from "./html.ts";
import { ROUNDED } from "./identifiers.ts";
import type { Row } from "./row.ts";
import { withoutShortcodes } from "./shortcodes.ts";
import { classKey } from "./traits.ts";
import { wordsFor } from "./woocommerce-words.ts";

/** `places` is how many decimals the quantity has, which settles some of the numbers with two readings. */
export function decimalIn<Field extends string>(
  row: Row<Field>,
  field: Field,
  text: string,
  places: number,
): string | undefined {
  if (!hasTwoReadings(text)) {
    const decimal = plainDecimal(text);
    return decimal && withoutNoise(decimal, places);
  }
  const thousands = text.replace(/\D/g, "");
  if (places >= 3 && text.includes(".")) return text;
  // Spreadsheets that write decimal commas do not also put commas between cells.
  if (places === 0 && text.includes(",") && row.layout.delimiter === ",") return thousands;
  const fraction = text.replace(",", ".").replace(/\.?0{1,3}$/, "");
  return row.fail(
    field,
    `is ambiguous: it could mean ${thousands} or ${fraction}. Write it without a thousands separator${places > 0 ? `, with a point and ${places} decimals` : " or decimals"}.`,
  );
}

export function priceIn<Field extends string>(
  row: Row<Field>,
  field: Field,
  currency: string = row.layout.source.currency,
): number {
  const places = exponentOf(currency);
  const decimal = decimalIn(row, field, withoutCurrency(halfWidth(row.required(field)), currency), places);
  if (decimal === undefined) {
    return row.fail(field, `is not a price in ${currency}. Write it like ${toDecimal(1250, currency)}.`);
  }
  const amount = parseAmount(decimal, currency);
  if (amount !== undefined) return amount;
  const isTooFine = (decimal.split(".")[1] ?? "").length > places;
  const problem = `has more than the ${places} decimals of ${currency}. Round it, or check the shop's currency.`;
  return row.fail(field, isTooFine ? problem : "is too large for a price. Check the column.");
}

/** May be negative: a shop that has oversold exports what it owes. */
export function countIn<Field extends string>(row: Row<Field>, field: Field): number | undefined {
  const text = halfWidth(row.text(field) ?? "");
  if (text === "") return undefined;
  const digits = text.replace(/^'?[-−]/, "");
  const [, whole] = /^(\d+)(?:\.0+)?$/.exec(decimalIn(row, field, digits, 0) ?? "") ?? [];
  const count = Number(whole);
  if (!Number.isSafeInteger(count)) return row.fail(field, "is not a count. Write a whole number, such as 12.");
  return digits === text ? count : 0 - count;
}

// A spreadsheet saves TRUE and FALSE in its own language.
const YES = "true yes y 1 wahr vrai verdadero verdadeiro vero waar prawda sant истина doğru ja oui".split(" ");
const NO = "false no n 0 falsch faux falso onwaar fałsz falskt ложь yanliş yanlış nein non".split(" ");

/** Undefined for any other word. Data tools write 1 as 1.0. */
export function parseFlag(text: string): boolean | undefined {
  const word = text.toLowerCase().replace(/[.,]0*$/, "");
  return YES.includes(word) || (NO.includes(word) ? false : undefined);
}

export function flagIn<Field extends string>(row: Row<Field>, field: Field): boolean | undefined {
  const word = row.keyword(field);
  if (word === undefined) return undefined;
  return parseFlag(word) ?? row.fail(field, "is neither yes nor no. Write true or false.");
}

export function idIn<Field extends string>(row: Row<Field>, field: Field): string {
  const text = row.required(field);
  if (text.length > LIMITS.idLength) return row.fail(field, `is over ${LIMITS.idLength} characters. Shorten it.`);
  if (row.layout.delimiter === undefined) return text;
  if (/^\d[.,]\d+E\+\d+$/i.test(text)) return row.fail(field, ROUNDED);
  // 4E+12 could also be a code that somebody chose.
  if (isRoundedNumber(text)) row.note(`the id ${quoted(text)} looks like a long number that a spreadsheet has rounded`);
  // An apostrophe is how spreadsheets keep digits as text.
  return text.replace(/^'(?=\d)/, "");
}

export function classIn<Field extends string>(row: Row<Field>, field: Field): string | undefined {
  return row.optional(field, "The item has no class", (name) => {
    if (name.length > LIMITS.idLength) row.fail(field, `is over ${LIMITS.idLength} characters. Shorten it.`);
    return row.layout.source.pooled(classKey(name));
  });
}

/** The standard rate is no class, whether its cell is empty or names it. */
export function taxClassIn<Field extends string>(row: Row<Field>, field: Field): string | undefined {
  const key = classIn(row, field);
  return key === "standard" || key === "standard-rate" ? undefined : key;
}

/** Adds the id to `linesById`, unless an earlier row has it. */
export function refuseRepeatedId<Field extends string>(
  row: Row<Field>,
  field: Field,
  id: string,
  linesById: Map<string, number>,
): void {
  const earlier = linesById.get(id);
  if (earlier !== undefined) row.fail(field, `is already the id on line ${earlier}. Give each product its own.`);
  linesById.set(id, row.line);
}

/** Without blanks or repeats. "\," is a comma inside an entry. */
export function listIn<Field extends string>(row: Row<Field>, field: Field, separator: RegExp = /(?<!\\),/): string[] {
  const entries = row.texts(field).flatMap((text) => text.split(separator));
  return [...new Set(entries.map((entry) => entry.replaceAll("\\,", ",").trim()).filter((entry) => entry !== ""))];
}

const NO_CATEGORY = new Set([
  "uncategorized",
  "uncategorised",
  ...wordsFor("Uncategorized").map((word) => word.toLowerCase()),
]);

/** Spelt as "Home > Lighting", and without the placeholder that shops give a product that has no category. */
export function categoryPaths(paths: readonly string[]): string[] {
  const spelt = paths.map((path) => path.replace(/ ?> ?/g, " > "));
  return [...new Set(spelt.filter((path) => !NO_CATEGORY.has(path.toLowerCase())))];
}

/** DNS has no such name, and turning one into Punycode takes time by its length squared. */
const OVERLONG_HOST = /^https?:[/\\]+[^/\\?#]{1000}/i;

/** A bad link costs the product its picture, not its place in the shop. */
export function urlIn<Field extends string>(
  row: Row<Field>,
  field: Field,
  text: string | undefined = row.text(field),
): string | undefined {
  if (text === undefined) return undefined;
  const url = /^https?:\/\//i.test(text) && !OVERLONG_HOST.test(text) ? URL.parse(text) : null;
  if (url) return url.href;
  row.skip(`the link ${quoted(text)} is not an http or https URL`);
  return undefined;
}

/** Image services put commas inside links, so one separates only before a space or another link. */
const BETWEEN_LINKS = /(?<!\\),(?= |$|https?:)/i;

export function urlsIn<Field extends string>(row: Row<Field>, field: Field): string[] {
  return compact(listIn(row, field, BETWEEN_LINKS).flatMap((text) => urlIn(row, field, text) ?? []));
}

export function descriptionIn<Field extends string>(row: Row<Field>, field: Field): string | undefined {
  const text = row.paragraphs(field);
  return text && (plainText(withoutShortcodes(text)) || undefined);
}
