// What can be wrong with the part of an address that tax is worked out from.
import {
  addressRules,
  contradictingRegion,
  countryCode,
  countryName,
  errorMessage,
  findRegion,
  fitsPostalForm,
  type Message,
  type PostalAddress,
  regionCode,
} from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { View } from "./view.ts";

function flawInForm(country: string, code: string, wording: Wording): string | undefined {
  if (fitsPostalForm(country, code)) return undefined;
  const { postalKind: kind, postalExample: example = "" } = addressRules(country);
  return wording.say("address.postal_code_invalid", { kind, example, country: countryName(country, wording.language) });
}

/** Otherwise a parcel to San Francisco, "OR" would arrive, and free of tax. */
function flawInRegion(country: string, code: string, region: string, { viewer, wording }: View): string | undefined {
  const given = regionCode(country, region);
  const actual = given && contradictingRegion(country, code, given);
  if (!given || !actual) return undefined;
  // A platform writes a US state as its code. A buyer chooses it by name.
  const isCoded = country === "US" && viewer.proof !== "buyer";
  const nameOf = (each: string): string => (isCoded ? each : (findRegion(country, each)?.name ?? each));
  const key = country === "US" ? "address.zip_elsewhere" : "address.postal_code_elsewhere";
  return wording.say(key, { given: nameOf(given), actual: nameOf(actual) });
}

/**
 * Asks for nothing: it finds fault only with what is there. Where nothing is delivered, the start of a postal code will
 * do, as wallets give it. In the US it will not, since rates go by the whole ZIP code.
 */
export function addressFlaws(address: PostalAddress, use: "delivery" | "tax", path: string, view: View): Message[] {
  const { runtime, wording } = view;
  if (!address.address_country?.trim()) return [];
  const country = countryCode(address.address_country);
  if (!country) return [errorMessage("invalid", wording.say("address.country_unknown"), `${path}.address_country`)];
  const code = address.postal_code?.trim();
  if (!code || runtime.shop.checksPostalCodes) return [];
  const misformed = use === "delivery" || country === "US" ? flawInForm(country, code, wording) : undefined;
  const flaw = misformed ?? flawInRegion(country, code, address.address_region ?? "", view);
  return flaw ? [errorMessage("invalid", flaw, `${path}.postal_code`)] : [];
}
