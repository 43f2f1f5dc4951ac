// Asks the shop what a session's contents cost.
import { countryCode, type PostalAddress, regionCode } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { Contents, Priced } from "../ports/records/session.ts";
import type { Basket } from "../ports/sale.ts";
import type { SaleExtension } from "./extension.ts";
import { flawIn, mismatchWith } from "./flaws.ts";

/** Rates are looked up by code, so "USA" and "California" must not come out cheaper than "US" and "CA". */
export function withIsoCodes(address: PostalAddress): PostalAddress {
  const country = countryCode(address.address_country ?? "");
  if (!country) return address;
  const region = regionCode(country, address.address_region ?? "") ?? address.address_region;
  return { ...address, address_country: country, address_region: region };
}

function basketOf({ business }: Runtime, contents: Contents, extensions: ReadonlyMap<string, SaleExtension>): Basket {
  const { lines, buyer, context, billingAddress } = contents;
  const location = [billingAddress, context].find((place) => place?.address_country);
  const basket: Basket = {
    context: { currency: business.currency, language: context?.language },
    lines,
    groups: [],
    buyer,
    location: location && withIsoCodes(location),
    fees: [],
  };
  for (const [name, extension] of extensions) {
    const state = contents.extensions[name];
    const added = state === undefined ? undefined : extension.basket?.(state, basket);
    if (added) Object.assign(basket, added, { fees: [...basket.fees, ...(added.fees ?? [])] });
  }
  return basket;
}

export async function price(
  runtime: Runtime,
  contents: Contents,
  extensions: ReadonlyMap<string, SaleExtension>,
  previous?: Priced,
): Promise<Priced> {
  const basket = basketOf(runtime, contents, extensions);
  basket.state = previous?.quote.state;
  const quote = await runtime.shop.quote(basket);
  const flaw = mismatchWith(basket, quote) ?? flawIn(quote);
  if (flaw) throw new Error(`The shop's quote ${flaw}.`);
  return { contents, basket, quote };
}
