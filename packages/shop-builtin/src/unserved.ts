// Why no shipping option carries some goods to a place, and to which countries one would.
import type { Unserved } from "@tillgate/operations";
import { countryCodes } from "@tillgate/protocol";
import type { Place } from "./place.ts";
import { type Cargo, carries, intoParcels, reachesRegion, servesCountry, takesSubtotal } from "./shipping.ts";
import type { ShippingRate } from "./shipping-settings.ts";

export function whyUnserved(
  rates: readonly ShippingRate[],
  place: Place,
  cargo: readonly Cargo[],
  subtotal: number,
): Unserved {
  // Most countries have the same rates as many others, so each set is tried once.
  const tried = new Map<string, boolean>();
  function canCarry(some: readonly ShippingRate[]): boolean {
    const key = JSON.stringify(some.map(({ id }) => id));
    const can = tried.get(key) ?? (some.some((rate) => carries(rate, cargo)) || intoParcels(some, cargo) !== undefined);
    tried.set(key, can);
    return can;
  }
  const fitting = rates.filter((rate) => takesSubtotal(rate, subtotal));
  const countries = countryCodes().filter((country) =>
    canCarry(fitting.filter((rate) => servesCountry(rate, country))),
  );

  if (countries.includes(place.country)) {
    const isRegionServed = canCarry(fitting.filter((rate) => reachesRegion(rate, place)));
    return { because: isRegionServed ? "postal_code" : "region", countries };
  }
  const national = rates.filter((rate) => servesCountry(rate, place.country));
  if (national.length === 0) return { because: "country", countries };
  return { because: canCarry(national) ? "subtotal" : "goods", countries };
}
