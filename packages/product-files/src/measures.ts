// Units and measures as people and exports write them, such as "kg" and "750ml".
import { halfWidth, hasTwoReadings, parseQuantity, plainDecimal, UNITS, withoutNoise } from "@tillgate/protocol";
import type { Measure } from "./product.ts";
import type { Row } from "./row.ts";

/** Besides each unit's symbol and code: the spellings of Google and Shopify, and names. */
const SPELLINGS: Record<string, string> = {
  GRM: "gr gram grams gramm",
  KGM: "kgs kilo kilogram kilograms kilogramm",
  ONZ: "ounce ounces",
  LBR: "lbs pound pounds",
  LTR: "liter liters litre litres",
  MTQ: "cbm",
  MTR: "meter meters metre metres",
  INH: "inch inches",
  FOT: "foot feet",
  YRD: "yard yards",
  MTK: "sqm qm",
  FTK: "sqft",
  HUR: "hour hours",
  MIN: "minute minutes",
  C62: "each ea item items piece pieces pc pcs stück stk",
};

const spelt = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/[ .]/g, "");

const CODES = new Map(
  [...UNITS].flatMap(([code, { symbol }]) =>
    [code, symbol, ...(SPELLINGS[code]?.split(" ") ?? [])].map((name) => [spelt(name), code] as const),
  ),
);

export const unitCodeOf = (name: string): string | undefined => CODES.get(spelt(name));

/** Too small to be written with three decimals, so "1.500" of one has two readings. */
const SMALL_UNITS = ["MGM", "GRM", "MLT", "MMT", "MIN", "C62"];

export const isSmallUnit = (code: string | undefined): boolean => SMALL_UNITS.includes(code ?? "");

export const MOST_DECIMALS = 6;

/** Splits "1,5 kg" into its figure and what follows. */
export function splitMeasure(text: string): { figure: string; unit: string | undefined } {
  const [, figure = "", unit] = /^([\d.,'’ ]{1,30}(?:[Ee][+-]?\d\d?)?)(\D.{0,20})?$/.exec(halfWidth(text)) ?? [];
  return { figure: figure.trim(), unit };
}

/** As plain decimal text. "1.250" is a decimal only where three are usual, and cells are not split the German way. */
export function figureIn<Field extends string>(
  row: Row<Field>,
  field: Field,
  figure: string,
  hasThreeDecimals: boolean,
): string | undefined {
  if (!hasTwoReadings(figure)) {
    const decimal = plainDecimal(figure);
    return decimal && withoutNoise(decimal, MOST_DECIMALS);
  }
  if (hasThreeDecimals && figure.includes(".") && row.layout.delimiter !== ";") return figure;
  const [whole, fraction] = [figure.replace(/\D/, ""), `${figure.replace(",", ".")}0`];
  return row.fail(field, `is ambiguous: it could mean ${whole} or ${Number(fraction)}. Write ${whole} or ${fraction}.`);
}

/** With as few decimals as it needs. `columnUnit` is for a cell that has only the figure. */
export function measureIn<Field extends string>(row: Row<Field>, field: Field, columnUnit?: string): Measure {
  const { figure, unit = columnUnit ?? "" } = splitMeasure(row.required(field));
  const code = unitCodeOf(unit);
  const decimal = figureIn(row, field, figure, !isSmallUnit(code)) ?? "";
  const scale = decimal.split(".")[1]?.replace(/0{1,30}$/, "").length ?? 0;
  const value = scale > MOST_DECIMALS ? undefined : parseQuantity(decimal, scale);
  if (code === undefined || !value || (code === "C62" && scale > 0)) {
    return row.fail(field, 'is not a measure. Write a number and a unit, like "750 ml" or "1.5 kg".');
  }
  return { code, scale, value };
}
