// The shop's tax rates, arranged so that a place's are found without going through the tens of thousands of others.
import { classKey, isTranslatedZeroRate } from "@tillgate/product-files";
import type { Detail, Place } from "./place.ts";
import { matches, type PostalPattern, stemOf } from "./postal-codes.ts";

export interface TaxRate {
  /** Absent for every country. */
  countries?: readonly string[];
  region?: string;
  postalCodes?: readonly PostalPattern[];
  cities?: readonly string[];
  /** Absent for the standard rate. */
  taxClass?: string;
  partsPerMillion: number;
  title?: string;
  /** When absent, as the place's standard rate. */
  taxesShipping?: boolean;
  /** Only a tax file's rates have one. One rate of each priority applies, and those of the settings count as 1. */
  priority?: number;
  /** It is charged on the other taxes too. */
  isCompound?: boolean;
}

export interface TaxTable {
  rates: readonly TaxRate[];
  /** The indexes of the rates under a country and the stem of their postal codes. Either is empty for any. */
  byStem: ReadonlyMap<string, readonly number[]>;
  /** Such as "US CA postal_code", where rates there depend on it. */
  details: ReadonlySet<string>;
}

/** WooCommerce's "Reduced rate" is the class "reduced". Undefined for the standard class. */
export function taxClassOf(name: string | undefined): string | undefined {
  const key = name && classKey(name).replace(/-rated?$/, "");
  if (key && isTranslatedZeroRate(key)) return ZERO_CLASS;
  return key && key !== "standard" ? key : undefined;
}

/** It needs no rate of its own to be free of tax. */
export const ZERO_CLASS = "zero";

export function taxTable(rates: readonly TaxRate[]): TaxTable {
  const byStem = new Map<string, number[]>();
  const details = new Set<string>();
  for (const [index, { countries = [""], region = "", postalCodes, cities }] of rates.entries()) {
    for (const country of countries) {
      for (const stem of new Set(postalCodes?.map(stemOf) ?? [""])) {
        const key = `${country} ${stem}`;
        if (!byStem.get(key)?.push(index)) byStem.set(key, [index]);
      }
      if (region) details.add(`${country}  address_region`);
      if (postalCodes) details.add(`${country} ${region} postal_code`);
      if (cities) details.add(`${country} ${region} address_locality`);
    }
  }
  return { rates, byStem, details };
}

export function taxDependsOn({ details }: TaxTable, { country, regions }: Place, detail: Detail): boolean {
  return ["", ...regions].some((region) => details.has(`${country} ${region} ${detail}`));
}

/** How closely a rate names the place, for comparing figure by figure. Undefined if it does not apply there. */
function closeness(rate: TaxRate, { regions, postalCode, city }: Place): number[] | undefined {
  const { countries, region, postalCodes, cities } = rate;
  const pattern = postalCode && postalCodes?.find((each) => matches(each, postalCode));
  if ((region && !regions.includes(region)) || (postalCodes && !pattern)) return undefined;
  if (cities && !cities.includes(city ?? "")) return undefined;
  return [
    // A file's rows go by WooCommerce's order, which is the rest of this list.
    pattern && rate.priority === undefined ? 1 + stemOf(pattern).length : 0,
    countries ? 1 / countries.length : 0,
    region ? regions.length - regions.indexOf(region) : 0,
    pattern ? 1 : 0,
    cities ? 1 : 0,
  ];
}

/** Every rate that applies at a place, the closest first, and otherwise as they are listed. */
export function ratesAt({ rates, byStem }: TaxTable, place: Place): TaxRate[] {
  const code = place.postalCode?.whole ?? "";
  const found: { rate: TaxRate; index: number; rank: number[] }[] = [];
  for (let length = 0; length <= code.length; length++) {
    for (const country of [place.country, ""]) {
      for (const index of byStem.get(`${country} ${code.slice(0, length)}`) ?? []) {
        const rate = rates[index];
        const rank = rate && closeness(rate, place);
        if (rate && rank) found.push({ rate, index, rank });
      }
    }
  }
  return found
    .sort((a, b) => b.rank.map((figure, at) => figure - (a.rank[at] ?? 0)).find(Boolean) ?? a.index - b.index)
    .map(({ rate }) => rate);
}

function oneOfEachPriority(rates: readonly TaxRate[]): TaxRate[] {
  const priorityOf = ({ priority = 1 }: TaxRate): number => priority;
  return rates
    .filter((rate, index) => rates.findIndex((other) => priorityOf(other) === priorityOf(rate)) === index)
    .sort((a, b) => Number(a.isCompound ?? 0) - Number(b.isCompound ?? 0) || priorityOf(a) - priorityOf(b));
}

/** Of a place's rates, those that are charged on a class of goods or on its shipping. Compound ones come last. */
export function ratesOn(here: readonly TaxRate[], taxClass: string | undefined, isShipping = false): TaxRate[] {
  const standard = oneOfEachPriority(here.filter((rate) => rate.taxClass === undefined));
  const own = taxClass === undefined ? standard : oneOfEachPriority(here.filter((rate) => rate.taxClass === taxClass));
  // A region at 0%, such as the Canary Islands, is outside its country's tax, and so outside its reduced rate too.
  const isOutside = ({ partsPerMillion, region, postalCodes }: TaxRate): boolean =>
    partsPerMillion === 0 && Boolean(region ?? postalCodes) && own.every((rate) => !rate.region && !rate.postalCodes);
  const isStandard = own.length === 0 ? taxClass !== ZERO_CLASS : standard.length > 0 && standard.every(isOutside);
  const charged = isStandard ? standard : own;
  return isShipping ? charged.filter((rate) => rate.taxesShipping ?? standard[0]?.taxesShipping) : charged;
}
