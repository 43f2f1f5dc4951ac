// Whom a feed is for.
import { type Business, currenciesOf, currencyFor } from "@tillgate/operations";
import { countryCode, Fault } from "@tillgate/protocol";

export interface FeedMarket {
  currency: string;
  /** Absent where only the currency is known. */
  country?: string;
}

/** As someone typed them. */
export interface MarketChoice {
  country?: string;
  currency?: string;
}

function refuse(problem: string): never {
  throw new Fault("invalid_request", problem);
}

/** A buyer's unknown hint is passed over. Here it is refused, or a feed would list another market's prices unnoticed. */
export function feedMarket(business: Business, choice: MarketChoice, usualCountry?: string): FeedMarket {
  const paidIn = (country: string | undefined): string => currencyFor(business, { address_country: country });
  const asked = choice.currency?.trim().toUpperCase();
  const currencies = currenciesOf(business);
  if (asked !== undefined && !currencies.includes(asked)) refuse(`The currency must be ${currencies.join(" or ")}.`);
  if (choice.country !== undefined) {
    const country = countryCode(choice.country) ?? refuse("The country is not known. Use an ISO code, such as US.");
    const currency = paidIn(country);
    if (asked !== undefined && asked !== currency) refuse(`Buyers in ${country} pay in ${currency}, not in ${asked}.`);
    return { country, currency };
  }
  const usual = { country: usualCountry, currency: paidIn(usualCountry) };
  if (asked === undefined || asked === usual.currency) return usual;
  const countries = business.markets?.flatMap((market) => (market.currency === asked ? market.countries : [])) ?? [];
  return { country: countries.length === 1 ? countries[0] : undefined, currency: asked };
}

/** Google's rule: prices hold tax everywhere but in the United States and Canada. */
export function showsTax({ country, currency }: FeedMarket): boolean {
  return country === undefined ? currency !== "USD" && currency !== "CAD" : country !== "US" && country !== "CA";
}
