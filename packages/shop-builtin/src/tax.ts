// The taxes of a sale, and each part's share of them.
import type { Tax } from "@tillgate/operations";
import { allocate, shareOf, sum } from "@tillgate/protocol";
import { type Place, taxRateAt } from "./rates.ts";
import type { TaxRate } from "./settings.ts";

/** A line, a fee or a group's shipping. */
export interface TaxedPart {
  /** After discounts, or zero if it is exempt. */
  amount: number;
  place: Place | undefined;
  isShipping?: boolean;
}

/** Tax is rounded once for each place, and then shared out. `shares` are in the order of the parts. */
export function taxesOn(parts: readonly TaxedPart[], rates: readonly TaxRate[]): { taxes: Tax[]; shares: number[][] } {
  const nameOf = (place: Place | undefined): string => `${place?.country} ${place?.region}`;
  const places = new Map<string, Place>();
  for (const { place } of parts) if (place) places.set(nameOf(place), place);

  const taxes: Tax[] = [];
  const shares = parts.map((): number[] => []);
  for (const [name, place] of places) {
    const { partsPerMillion = 0, taxesShipping = false } = taxRateAt(place, rates) ?? {};
    const bases = parts.map((part) =>
      nameOf(part.place) === name && (taxesShipping || !part.isShipping) ? part.amount : 0,
    );
    const amount = shareOf(sum(bases), partsPerMillion);
    taxes.push({ amount, included: false, partsPerMillion, country: place.country, region: place.region });
    for (const [index, share] of allocate(amount, bases).entries()) shares[index]?.push(share);
  }
  return { taxes, shares };
}
