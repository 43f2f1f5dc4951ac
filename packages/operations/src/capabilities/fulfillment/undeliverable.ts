// Why an address cannot be served, and where the order could go instead.
import { countryName } from "@tillgate/protocol";
import type { TextKey } from "@tillgate/texts";
import type { QuotedGroup } from "../../ports/sale.ts";
import { listCountries } from "../../sale/country-list.ts";
import { currencyFor } from "../../sale/markets.ts";
import type { View } from "../../sale/view.ts";
import { describePickup } from "./pickup.ts";

function whereInstead({ destination, unserved }: QuotedGroup, view: View): (string | undefined)[] {
  const { runtime, viewer, wording, alternatives } = view;
  const own = destination?.address_country ?? "";
  const listed = alternatives?.countries ?? [];
  const naming = (key: TextKey, countries: string[]): string | undefined =>
    countries.length > 0
      ? wording.say(key, { countries: listCountries(countries, wording, viewer.proof !== "buyer") })
      : undefined;

  // Such a list only rules countries out: the shop may have no rate for one that is on it.
  if (!unserved) {
    if (!listed.includes(own)) return [naming("fulfillment.countries_listed", listed)];
    return [wording.say("fulfillment.country_listed", { country: countryName(own, wording.language) })];
  }
  const currencyIn = (address_country: string): string => currencyFor(runtime.business, { address_country });
  const isSameMarket = (country: string): boolean => currencyIn(country) === currencyIn(own);
  const { because, countries } = unserved;
  return [
    because === "country"
      ? undefined
      : wording.say(`fulfillment.unserved_${because}`, { country: countryName(own, wording.language) }),
    naming(
      "fulfillment.countries_served",
      countries.filter((country) => country !== own && isSameMarket(country)),
    ),
    naming(
      "fulfillment.countries_in_other_currency",
      listed.filter((country) => !isSameMarket(country)),
    ),
  ];
}

export function whyUndeliverable(group: QuotedGroup, view: View): string {
  const sentences = [view.wording.say("fulfillment.undeliverable"), ...whereInstead(group, view), describePickup(view)];
  return sentences.filter(Boolean).join(" ");
}
