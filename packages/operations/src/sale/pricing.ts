// Asks the shop what a session's contents cost.
import { countryCode, type PostalAddress, regionCode } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { Basket, Quote } from "../ports/shop.ts";
import type { Contents } from "./contents.ts";
import type { SessionExtension } from "./extension.ts";
import { flawIn } from "./totals.ts";

/** Contents with the question that was put to the shop, and its answer. */
export interface Priced {
  contents: Contents;
  basket: Basket;
  quote: Quote;
}

/** Rates are looked up by code, so "USA" and "California" must not come out cheaper than "US" and "CA". */
export function withIsoCodes(address: PostalAddress): PostalAddress {
  const country = countryCode(address.address_country ?? "");
  if (!country) return address;
  const region = regionCode(country, address.address_region ?? "") ?? address.address_region;
  return { ...address, address_country: country, address_region: region };
}

function basketOf(contents: Contents, extensions: ReadonlyMap<string, SessionExtension>): Basket {
  const { lines, buyer, context, billingAddress } = contents;
  const location = [billingAddress, context].find((place) => place?.address_country);
  let basket: Basket = { lines, buyer, location: location && withIsoCodes(location), fees: [] };
  for (const [name, extension] of extensions) {
    const state = contents.extensions[name];
    const { fees = [], ...added } = (state !== undefined && extension.basket?.(state)) || {};
    basket = { ...basket, ...added, fees: [...basket.fees, ...fees] };
  }
  return basket;
}

export async function price(
  runtime: Runtime,
  contents: Contents,
  extensions: ReadonlyMap<string, SessionExtension>,
  previous?: Priced,
): Promise<Priced> {
  const basket = { ...basketOf(contents, extensions), state: previous?.quote.state };
  return { contents, basket, quote: await checkedQuote(runtime, basket) };
}

/** A buyer is charged what the shop says, so a quote that does not add up is an error and never an offer. */
async function checkedQuote({ shop, business }: Runtime, basket: Basket): Promise<Quote> {
  const quote = await shop.quote(basket);
  const flaw =
    quote.currency === business.currency ? flawIn(quote) : `is in ${quote.currency}, not ${business.currency}`;
  if (flaw) throw new Error(`The shop's quote ${flaw}.`);
  return quote;
}
