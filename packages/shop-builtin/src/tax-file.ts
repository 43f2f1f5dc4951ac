// Reads tax rates from WooCommerce's tax-rate CSV. A row that is passed over is tax not charged, so doubt is an error.
import { isUtf8 } from "node:buffer";
import { CountryOrUnion } from "@tillgate/operations";
import { eachRecord, fold, ProductFileError, parseFlag, peekRecords, quoted } from "@tillgate/product-files";
import { parsePercent, plainDecimal, regionCode, withoutNoise } from "@tillgate/protocol";
import { cityKey } from "./place.ts";
import { POSTAL_FORMS, type PostalPattern, parsePostalPattern } from "./postal-codes.ts";
import { HUNDRED_PERCENT } from "./setting-values.ts";
import { type TaxRate, taxClassOf } from "./tax-table.ts";

/** In WooCommerce's order, each with the headers that it goes by. */
const COLUMNS = {
  country: /^country(code)?$/,
  state: /^state(code)?$/,
  postcode: /^(zip|post|postal|zippost|postcodezip)(code)?s?$/,
  city: /^cit(y|ies)$/,
  rate: /^(tax)?rate$/,
  name: /^(tax)?name$/,
  priority: /^priority$/,
  compound: /^compound$/,
  shipping: /^shipping$/,
  class: /^(tax)?class$/,
};
type Column = keyof typeof COLUMNS;
const NAMES = Object.keys(COLUMNS) as Column[];
const HEADER = "Country code,State code,Postcode / ZIP,City,Rate %,Tax name,Priority,Compound,Shipping,Tax class";

/** The countries whose codes can begin with a zero, which a spreadsheet drops, by the length of their codes. */
const DIGITS: Record<string, number> = { US: 5, DE: 5, ES: 5, FI: 5, FR: 5, IT: 5, MX: 5, AU: 4, NO: 4, NZ: 4 };

type Head = ReturnType<typeof peekRecords> extends Iterable<infer Peeked> ? Peeked : never;
type Refuse = (column: Column, problem: string) => never;

const namedIn = (cells: readonly string[]): number[] =>
  NAMES.map((name) => cells.findIndex((cell) => COLUMNS[name].test(fold(cell))));

/** WooCommerce goes by position, and writes its headers in the shop's language. English ones may be in any order. */
function findHeader(file: string, head: readonly Head[]): { header: Head; positions: number[] } {
  const named = head.find(({ cells }) => !namedIn(cells).includes(-1));
  if (named) return { header: named, positions: namedIn(named.cells) };
  const header = head.find(({ cells }) => cells.length >= NAMES.length && cells.filter(Boolean).length > 3);
  const isInOrder = header && namedIn(header.cells).every((position, index) => position === -1 || position === index);
  if (isInOrder && header.cells.slice(0, NAMES.length).every((cell) => /\p{L}/u.test(cell))) {
    return { header, positions: NAMES.map((_, index) => index) };
  }
  throw new ProductFileError({ file }, `WooCommerce's ten columns were not found. Begin the file with: ${HEADER}`);
}

const valuesIn = (cell: string): string[] => cell.split(";").flatMap((value) => value.trim() || []);

function patternsIn(cell: string, country: string, refuse: Refuse): PostalPattern[] {
  const padded = (code: string): string => (/^\d{3,4}$/.test(code) ? code.padStart(DIGITS[country] ?? 0, "0") : code);
  return valuesIn(cell.replaceAll(",", ";")).map((text) => {
    const pattern = parsePostalPattern(text.split("...").map(padded).join("..."));
    return pattern ?? refuse("postcode", `is not a postal code. ${POSTAL_FORMS}`);
  });
}

function rateIn(row: Record<Column, string>, refuse: Refuse): TaxRate {
  const countries = row.country
    ? (CountryOrUnion.safeParse(row.country).data ??
      refuse("country", "is not a country. Use an ISO code, such as US."))
    : undefined;
  const country = countries?.length === 1 ? countries.join() : "";
  if (row.state && !country) refuse("state", "needs one country beside it.");
  // WooCommerce writes Tokyo, which is JP-13, as JP13.
  const region = row.state
    ? (regionCode(country, row.state.replace(/^JP(?=\d)/i, "")) ??
      refuse("state", `is not a region of ${country}. Use its ISO 3166-2 code.`))
    : undefined;
  const partsPerMillion = parsePercent(withoutNoise(plainDecimal(row.rate.replace("%", "").trim()) ?? "", 4));
  if (partsPerMillion === undefined || partsPerMillion > HUNDRED_PERCENT) {
    return refuse("rate", "is not a percentage from 0 to 100 with at most 4 decimals, such as 7.25.");
  }
  if (!/^\d{0,9}([.,]0+)?$/.test(row.priority)) refuse("priority", "is not a whole number.");
  const flag = (column: Column): boolean => parseFlag(row[column] || "0") ?? refuse(column, "is neither 1 nor 0.");
  const postalCodes = patternsIn(row.postcode, country, refuse);
  const cities = valuesIn(row.city).map(cityKey);
  return {
    countries,
    region,
    postalCodes: postalCodes.length > 0 ? postalCodes : undefined,
    cities: cities.length > 0 ? cities : undefined,
    taxClass: taxClassOf(row.class),
    partsPerMillion,
    title: row.name || undefined,
    taxesShipping: flag("shipping"),
    priority: Number.parseInt(row.priority || "1", 10),
    isCompound: flag("compound"),
  };
}

/** Reads all of the file, or throws a `ProductFileError`. */
export function taxRatesIn(file: string, content: Buffer): TaxRate[] {
  if (!isUtf8(content) || content.includes(0)) {
    throw new ProductFileError({ file }, 'this is not UTF-8 text. Save it again as "CSV UTF-8".');
  }
  const bytes = Buffer.from(content.toString().replaceAll("\uFEFF", ""));
  const { header, positions } = findHeader(file, [...peekRecords(bytes)]);
  const cellOf = (cells: readonly string[], column: Column): string =>
    cells[positions[NAMES.indexOf(column)] ?? 0] ?? "";

  const rates: TaxRate[] = [];
  eachRecord({ file, bytes }, header, ({ line, cells }) => {
    // The exports of several classes, joined into one file, repeat their header.
    if (!cells.some(Boolean) || cellOf(cells, "rate") === cellOf(header.cells, "rate")) return;
    if (cells.slice(header.cells.length).some(Boolean)) {
      const fix = `Put a value that contains ${quoted(header.delimiter)} in double quotes.`;
      throw new ProductFileError({ file, line }, `the row has more cells than the header. ${fix}`);
    }
    // A spreadsheet may leave out the last cell, which is empty for the standard class.
    if (cells.length < NAMES.length - 1) {
      throw new ProductFileError({ file, line }, "the row has fewer cells than the header. Give it all ten.");
    }
    const row = {} as Record<Column, string>;
    for (const column of NAMES)
      row[column] = cellOf(cells, column)
        // Full-width digits, and the … that a spreadsheet makes of a range's three points.
        .normalize(column === "name" ? "NFC" : "NFKC")
        .trim()
        .replace(/^\*$|^="(.*)"$/, "$1");
    const refuse: Refuse = (column, problem) => {
      throw new ProductFileError(
        { file, line, column: cellOf(header.cells, column) },
        `${quoted(row[column])} ${problem}`,
      );
    };
    rates.push(rateIn(row, refuse));
  });
  if (rates.length === 0) throw new ProductFileError({ file }, "there are no rates in it. Add one on each line.");
  return rates;
}
