// Which shipping options and which tax rate apply at an address.
import type { AddressProblem, FulfillmentOption } from "@tillgate/operations";
import { countryCode, type PostalAddress, regionCode } from "@tillgate/protocol";
import type { ShippingRate, TaxRate } from "./settings.ts";

/** ISO codes. */
export interface Place {
  country: string;
  region?: string;
}

/** Undefined unless the address names a real country. A region that is not recognised is left out. */
export function placeOf(address: PostalAddress | undefined): Place | undefined {
  const country = countryCode(address?.address_country ?? "");
  if (country === undefined) return undefined;
  return { country, region: regionCode(country, address?.address_region ?? "") };
}

/** Cheapest first, and in the merchant's order where prices are equal. */
export function shippingOptionsTo(place: Place, rates: readonly ShippingRate[]): FulfillmentOption[] {
  return rates
    .filter((rate) => rate.countries?.includes(place.country) ?? true)
    .map(({ countries: _countries, ...option }) => option)
    .sort((a, b) => a.price - b.price);
}

/** A region's rate replaces its country's. The two are not added. */
export function taxRateAt(place: Place, rates: readonly TaxRate[]): TaxRate | undefined {
  const national = rates.filter((rate) => rate.country === place.country);
  return national.find((rate) => rate.region === place.region) ?? national.find((rate) => rate.region === undefined);
}

/** What keeps the shop from knowing the destination's tax. Without this, a misspelling would buy tax-free. */
export function problemWith(
  destination: PostalAddress | undefined,
  rates: readonly TaxRate[],
): AddressProblem | undefined {
  if (!destination?.address_country) return undefined;
  const place = placeOf(destination);
  if (place === undefined) {
    return { member: "address_country", content: "The country is not recognised. Give its ISO code, such as US." };
  }
  const taxesByRegion = rates.some((rate) => rate.country === place.country && rate.region !== undefined);
  if (place.region !== undefined || !taxesByRegion) return undefined;
  const content = destination.address_region
    ? `The state or region is not recognised in ${place.country}, and tax depends on it. Give its ISO code.`
    : `The state or region is needed to work out tax in ${place.country}.`;
  return { member: "address_region", content };
}
