// What an address needs before a parcel can be sent to it.
import {
  type AddressRules,
  addressRules,
  countryCode,
  errorMessage,
  type Message,
  type PostalAddress,
} from "@tillgate/protocol";
import { addressFlaws } from "../../sale/address.ts";
import type { View } from "../../sale/view.ts";

type Kind = "street" | "country" | AddressRules["cityKind" | "regionKind" | "postalKind"];
type Need = [member: keyof PostalAddress, kind: Kind, isNeeded: boolean];

/**
 * Carriers refuse a label without the region here. Elsewhere, as in Spain and Italy, the post asks for one but
 * delivers by city and postal code, and platforms often send none.
 */
const NEEDS_REGION = new Set(["AU", "CA", "US"]);

function needsIn(country: string | undefined, address: PostalAddress): Need[] {
  if (!country) return [["address_locality", "city", true]];
  const { required, cityKind, regionKind, postalKind } = addressRules(country);
  const regionStandsForCity = required.includes("S") && !required.includes("C") && !address.address_locality?.trim();
  return [
    ["address_locality", cityKind, required.includes("C")],
    ["address_region", regionKind, NEEDS_REGION.has(country) || regionStandsForCity],
    ["postal_code", postalKind, required.includes("Z")],
  ];
}

function needsOf(address: PostalAddress): Need[] {
  return [
    ["street_address", "street", true],
    ...needsIn(countryCode(address.address_country ?? ""), address),
    ["address_country", "country", true],
  ];
}

/** What every address in that country needs, whatever else it has. */
export function requiredMembers(address_country: string): string[] {
  // With a city, no region has to stand in for one.
  const needs = needsOf({ address_country, address_locality: "any" });
  return needs.flatMap(([member, , isNeeded]) => (isNeeded ? member : []));
}

export function addressMessages(address: PostalAddress, path: string, view: View): Message[] {
  const { wording } = view;
  const missing = needsOf(address)
    .filter(([member, , isNeeded]) => isNeeded && !address[member]?.trim())
    .map(([member, kind]) => {
      const content = wording.say("address.missing", { kind, label: wording.say(`address.label.${kind}`) });
      return errorMessage("missing", content, `${path}.${member}`);
    });
  return [...missing, ...addressFlaws(address, "delivery", path, view)];
}
