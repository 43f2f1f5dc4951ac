// What the store finds wrong with an address, or would in its own checkout.
import type { AddressProblem } from "@tillgate/operations";
import type { PostalAddress } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Addresses } from "./address.ts";
import type { Rejection } from "./api.ts";
import { sellsTo } from "./countries.ts";
import type { StoreSettings } from "./store-settings.ts";

const MEMBERS = { country: "address_country", state: "address_region", postcode: "postal_code" } as const;
/** Where tax differs within the country. */
const TAXED_BY: Record<string, (keyof PostalAddress)[]> = {
  US: ["address_region", "postal_code"],
  CA: ["address_region"],
};

/** The members of an address that the store refuses, such as `postcode`. */
export function refusedIn({ data }: Rejection, address: keyof Addresses): string[] {
  const error = Object(Object(data).details)[address];
  const codes: unknown[] = error ? [error, ...(error.additional_errors ?? [])].map(({ code }) => code) : [];
  return codes.map((code) => String(code).replace(/^invalid_/, ""));
}

function problemWith(refused: readonly string[], wording: Wording): AddressProblem | undefined {
  const member = Object.entries(MEMBERS).find(([name]) => refused.includes(name))?.[1];
  return member && { member, content: wording.say("connector.address_refused") };
}

/** What the store must know of a buyer to whom nothing is shipped. */
function lackIn(
  place: PostalAddress | undefined,
  settings: StoreSettings,
  wording: Wording,
): AddressProblem | undefined {
  const isTaxedThere = settings.hasTaxes && settings.taxBasedOn !== "base";
  const isChoosy = settings.options.get("woocommerce_allowed_countries") !== "all";
  const needed: (keyof PostalAddress)[] = [
    ...(isTaxedThere || isChoosy ? ["address_country" as const] : []),
    ...((isTaxedThere && TAXED_BY[place?.address_country ?? ""]) || []),
  ];
  const member = needed.find((each) => !place?.[each]);
  return member && { member, isMissing: true, content: wording.say("connector.address_needed") };
}

export interface Whereabouts {
  addresses: Addresses;
  refused: Record<keyof Addresses, string[]>;
  /** Absent while the store's own address stands in. */
  place?: PostalAddress;
  isDownload: boolean;
}

/** With where the goods go, and with where the buyer is. Often one address is both. */
export function problemsWith(
  { addresses, refused, place, isDownload }: Whereabouts,
  settings: StoreSettings,
  wording: Wording,
): { destination?: AddressProblem; buyer?: AddressProblem } {
  const billing: AddressProblem | undefined =
    place && !sellsTo(addresses.billing_address.country ?? "", settings)
      ? { member: "address_country", content: wording.say("connector.country_unserved") }
      : problemWith(refused.billing_address, wording);
  if (isDownload) return { buyer: billing ?? lackIn(place, settings, wording) };
  if (addresses.billing_address === addresses.shipping_address) return { destination: billing };
  return { destination: problemWith(refused.shipping_address, wording), buyer: billing };
}
