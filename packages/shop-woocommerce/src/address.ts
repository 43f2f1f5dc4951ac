// A basket's addresses as WooCommerce has them.
import type { Basket } from "@tillgate/operations";
import { countryCode, hasName, type PostalAddress, regionCode } from "@tillgate/protocol";
import { destinationOf } from "@tillgate/shop-remote";
import { type Api, rejectionIn, textOf } from "./api.ts";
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

/** The REST API stores what it is given, and plug-ins may print that as HTML. */
const untagged = (address: Address): Address =>
  Object.fromEntries(Object.entries(address).map(([member, text]) => [member, text.replace(/[<>]/g, "")]));

/** With who it is for, which only an order needs. */
export function named({ billing_address, shipping_address }: Addresses, { buyer, groups: [group] }: Basket): Addresses {
  const to = group?.method === "shipping" ? group.destination : undefined;
  const person = (first?: PostalAddress, second?: PostalAddress): Address => {
    const { first_name = "", last_name = "" } = (hasName(first) ? first : second) ?? {};
    return { first_name, last_name, phone: first?.phone_number ?? second?.phone_number ?? "" };
  };
  // The buyer does not live at the pickup point.
  const isPickupPoint = group?.method === "pickup" && billing_address === shipping_address;
  const home = isPickupPoint ? { ...billing_address, address_1: "", address_2: "" } : billing_address;
  return {
    billing_address: untagged({ ...home, ...person(buyer, to), email: buyer?.email ?? "" }),
    shipping_address: untagged({ ...shipping_address, ...person(to, buyer) }),
  };
}
