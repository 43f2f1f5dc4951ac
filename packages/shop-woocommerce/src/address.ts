// A basket's addresses as WooCommerce has them, and what it finds wrong with them.
import type { AddressProblem, Basket } from "@tillgate/operations";
import { countryCode, hasName, type PostalAddress, regionCode } from "@tillgate/protocol";
import { destinationOf } from "@tillgate/shop-remote";
import type { Wording } from "@tillgate/texts";
import { type Api, type Rejection, rejectionIn, textOf } from "./api.ts";
import type { StoreSettings } from "./store-settings.ts";

export type Address = Record<string, string>;

export interface Addresses {
  billing_address: Address;
  shipping_address: Address;
}

interface State {
  code: string | number;
  name: string;
}

export type AddressesFor = (basket: Basket, ships: boolean, settings: StoreSettings) => Promise<Addresses>;

const MEMBERS = { country: "address_country", state: "address_region", postcode: "postal_code" } as const;
/** Where tax differs within the country. */
const TAXED_BY: Record<string, (keyof PostalAddress)[]> = {
  US: ["address_region", "postal_code"],
  CA: ["address_region"],
};

const located = (address?: PostalAddress): PostalAddress | undefined =>
  countryCode(address?.address_country ?? "") ? address : undefined;

/** Where the goods go, or else where the buyer is. A pickup point does not say where the buyer of a download is. */
export function placeOf({ groups: [group], location }: Basket, ships: boolean): PostalAddress | undefined {
  if (ships) return located(destinationOf(group)) ?? located(location);
  return located(location) ?? (group?.method === "pickup" ? undefined : located(group?.destination));
}

export function addressBook(rest: Api): AddressesFor {
  // One list at most for each country of the world.
  const known = new Map<string, State[]>();

  /** WooCommerce's codes are ISO's in some countries, and its own in others: DE-BE, JP13, and numbers. */
  async function stateOf(country: string, region: string): Promise<string> {
    const states: State[] =
      known.get(country) ??
      (await rest.get<{ states: State[] }>(`/data/countries/${country}`, { _fields: "states" }).then(
        (answer) => answer.states,
        (error: unknown) => (rejectionIn(error) ? [] : Promise.reject(error)),
      ));
    known.set(country, states);
    const state =
      states.find(({ name }) => regionCode(country, textOf(name)) === region) ??
      states.find(({ code }) => [region, `${country}-${region}`, country + region].includes(String(code)));
    return String(state?.code ?? region);
  }

  async function written(place: PostalAddress): Promise<Address> {
    const country = countryCode(place.address_country ?? "") ?? "";
    return {
      address_1: place.street_address ?? "",
      address_2: place.extended_address ?? "",
      city: place.address_locality ?? "",
      state: place.address_region ? await stateOf(country, place.address_region) : "",
      postcode: place.postal_code ?? "",
      country,
    };
  }

  return async (basket, ships, { country, region }) => {
    // With no country at all, the store would take the tax off its prices.
    const place = placeOf(basket, ships) ?? { address_country: country, address_region: region };
    const shipping_address = await written(place);
    // Without a street, it is a platform's guess and no billing address.
    const billed = basket.location?.street_address ? located(basket.location) : undefined;
    return { billing_address: billed ? await written(billed) : shipping_address, shipping_address };
  };
}

/** With who it is for, which only an order needs. */
export function named({ billing_address, shipping_address }: Addresses, { buyer, groups: [group] }: Basket): Addresses {
  const to = group?.method === "shipping" ? group.destination : undefined;
  const person = (first?: PostalAddress, second?: PostalAddress): Address => {
    const { first_name = "", last_name = "" } = (hasName(first) ? first : second) ?? {};
    return { first_name, last_name, phone: first?.phone_number ?? second?.phone_number ?? "" };
  };
  return {
    billing_address: { ...billing_address, ...person(buyer, to), email: buyer?.email ?? "" },
    shipping_address: { ...shipping_address, ...person(to, buyer) },
  };
}

/** The members of an address that the store refuses, such as `postcode`. */
export function refusedIn({ data }: Rejection, address: keyof Addresses): string[] {
  const error = Object(Object(data).details)[address];
  const codes: unknown[] = error ? [error, ...(error.additional_errors ?? [])].map(({ code }) => code) : [];
  return codes.map((code) => String(code).replace(/^invalid_/, ""));
}

export function problemWith(refused: readonly string[], wording: Wording): AddressProblem | undefined {
  const member = Object.entries(MEMBERS).find(([name]) => refused.includes(name))?.[1];
  return member && { member, content: wording.say("connector.address_refused") };
}

/** The store's cart does not ask whom it sells to. Only its checkout does. */
export function sellsTo(country: string, { options }: StoreSettings): boolean {
  const isAmong = (option: string): boolean => Object.values(Object(options.get(option))).includes(country);
  const rule = options.get("woocommerce_allowed_countries");
  if (rule === "specific") return isAmong("woocommerce_specific_allowed_countries");
  return rule !== "all_except" || !isAmong("woocommerce_all_except_countries");
}

/** What the store must know of a buyer to whom nothing is shipped. */
export function lackIn(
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
