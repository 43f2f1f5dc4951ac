// Any number of countries, in a phrase of bounded length.
import { countryCodes, countryName } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";

/** The European Union and a few neighbours fit. */
const MOST_NAMED = 32;

/** With `withCodes`, each has the ISO code that a request would give. */
export function listCountries(countries: readonly string[], { language, say }: Wording, withCodes = false): string {
  const nameOf = (code: string): string => countryName(code, language) + (withCodes ? ` (${code})` : "");
  const named = (codes: readonly string[]): string =>
    codes.map(nameOf).sort(new Intl.Collator(language).compare).slice(0, MOST_NAMED).join(say("countries.separator"));
  if (countries.length <= MOST_NAMED) return named(countries);
  const rest = countryCodes().filter((code) => !countries.includes(code));
  if (rest.length === 0) return say("countries.all");
  if (rest.length <= MOST_NAMED) return say("countries.all_but", { countries: named(rest) });
  return say("countries.and_more", { countries: named(countries), others: countries.length - MOST_NAMED });
}
