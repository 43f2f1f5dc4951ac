// Which shipping options carry some goods to a place, and at what price.
import type { FulfillmentOption } from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import type { Detail, Place } from "./place.ts";
import { matches, type PostalPattern } from "./postal-codes.ts";
import type { ShippingRate } from "./shipping-settings.ts";

/** The shipping class of an item that has none. */
export const STANDARD_CLASS = "standard";

/** A line, as a carrier sees it. */
export interface Cargo {
  lineId: string;
  shippingClass: string;
  /** Of one piece, or of one whole unit. */
  grams: number;
  count: number;
}

const DAY_MS = 86_400_000;

/** Weights are rounded to the milligram, so that 16 items of 1 oz would otherwise be over 1 lb. */
const ROUNDING_GRAMS = 0.0005;

export function servesCountry({ countries, except }: ShippingRate, country: string): boolean {
  return (countries?.includes(country) ?? true) && !except?.includes(country);
}

export const hasRegionOf = (country: string, codes: readonly string[] = []): boolean =>
  codes.some((code) => code.startsWith(`${country}-`));

export function reachesRegion(rate: ShippingRate, { country, regions }: Place): boolean {
  const isIn = (codes: readonly string[] = []): boolean => regions.some((each) => codes.includes(`${country}-${each}`));
  return (
    servesCountry(rate, country) && (!hasRegionOf(country, rate.regions) || isIn(rate.regions)) && !isIn(rate.except)
  );
}

export function reaches(rate: ShippingRate, place: Place): boolean {
  const { postalCode } = place;
  const isAmong = (patterns: readonly PostalPattern[] = []): boolean =>
    postalCode !== undefined && patterns.some((pattern) => matches(pattern, postalCode));
  return (
    reachesRegion(rate, place) && (!rate.postalCodes || isAmong(rate.postalCodes)) && !isAmong(rate.exceptPostalCodes)
  );
}

export function shippingDependsOn(rates: readonly ShippingRate[], { country }: Place, detail: Detail): boolean {
  return rates.some((rate) => {
    if (!servesCountry(rate, country)) return false;
    if (detail === "address_region") return hasRegionOf(country, rate.regions) || hasRegionOf(country, rate.except);
    // An option for everywhere must not ask a postal code of a country that has none.
    return (
      detail === "postal_code" && rate.countries?.length === 1 && Boolean(rate.postalCodes ?? rate.exceptPostalCodes)
    );
  });
}

export function takesSubtotal({ minSubtotal = 0, maxSubtotal = Infinity }: ShippingRate, subtotal: number): boolean {
  return minSubtotal <= subtotal && subtotal <= maxSubtotal;
}

export function takesClass({ classes, exceptClasses }: ShippingRate, shippingClass: string): boolean {
  return (classes?.includes(shippingClass) ?? true) && !exceptClasses?.includes(shippingClass);
}

export function carries(rate: ShippingRate, cargo: readonly Cargo[]): boolean {
  const { minWeight, maxWeight = Infinity } = rate;
  const weight = sum(cargo.map(({ grams, count }) => Math.max(grams - ROUNDING_GRAMS, 0) * count)) - ROUNDING_GRAMS;
  // A first tier that begins at 0 is meant to take what has no weight too.
  const isInRange = (!minWeight || weight > minWeight) && weight <= maxWeight;
  return isInRange && cargo.every(({ shippingClass }) => takesClass(rate, shippingClass));
}

/** Sorts goods that no one option carries by their classes, into few parcels that each have one. Undefined if it cannot. */
export function intoParcels(rates: readonly ShippingRate[], cargo: readonly Cargo[]): Cargo[][] | undefined {
  const isCarried = (some: readonly Cargo[]): boolean => rates.some((rate) => carries(rate, some));
  if (isCarried(cargo) || !rates.some(({ classes, exceptClasses }) => classes ?? exceptClasses)) return undefined;
  const parcels: Cargo[][] = [];
  for (const name of [...new Set(cargo.map(({ shippingClass }) => shippingClass))].sort()) {
    const ofClass = cargo.filter(({ shippingClass }) => shippingClass === name);
    const shared = parcels.find((parcel) => isCarried([...parcel, ...ofClass]));
    if (shared) shared.push(...ofClass);
    else parcels.push(ofClass);
  }
  return parcels.every(isCarried) ? parcels : undefined;
}

/** Working days are Monday to Friday, in UTC. */
function dayAfter(now: number, workingDays: number): string {
  let time = now;
  const isWeekend = (): boolean => new Date(time).getUTCDay() % 6 === 0;
  for (let left = workingDays; left > 0 || isWeekend(); ) {
    time += DAY_MS;
    if (!isWeekend()) left--;
  }
  return new Date(time).toISOString().slice(0, 10);
}

/** Cheapest first, and in the merchant's order where prices are equal. */
export function optionsOf(rates: readonly ShippingRate[], subtotal: number, now: number): FulfillmentOption[] {
  return rates
    .map(({ id, title, description, carrier, price, freeOver = Infinity, deliveryDays: days }) => ({
      id,
      title,
      description,
      carrier,
      price: subtotal >= freeOver ? 0 : price,
      arrives: days && { earliest: dayAfter(now, days[0]), latest: dayAfter(now, days[1]) },
    }))
    .sort((a, b) => a.price - b.price);
}
