// The question that is put to the shop: a session's contents, in the buyer's currency and language.
import { countryCode, Fault, type PostalAddress, regionCode } from "@tillgate/protocol";
import type { Runtime } from "../kernel/runtime.ts";
import type { Contents } from "../ports/records/session.ts";
import type { Basket, BasketGroup } from "../ports/sale.ts";
import type { SaleExtension } from "./extension.ts";
import { buyersAddress } from "./groups.ts";
import { currencyFor } from "./markets.ts";
import { basketLineOf } from "./quantities.ts";

/** Rates are looked up by code, so "USA" and "California" must not come out cheaper than "US" and "CA". */
export function withIsoCodes(address: PostalAddress): PostalAddress {
  const country = countryCode(address.address_country ?? "");
  if (!country) return address;
  const region = regionCode(country, address.address_region ?? "") ?? address.address_region;
  return { ...address, address_country: country, address_region: region };
}

/** That of the first of `groups` to have a country, or else the buyer's. */
export function currencyOf(
  { business }: Runtime,
  { context }: Contents,
  basket: Basket,
  groups: readonly BasketGroup[],
): string {
  const places = [...groups.map(({ destination }) => destination), buyersAddress(basket)];
  return currencyFor(business, places.find((place) => countryCode(place?.address_country ?? "")) ?? context);
}

/** No exchange rate is invented, so a fee of $3.00 must not become one of ¥300. */
function refuseForeignFee({ fees, context }: Basket, { business }: Runtime): void {
  const foreign = fees.find(({ currency = business.currency }) => currency !== context.currency);
  if (foreign) throw new Fault("invalid_request", `"${foreign.title}" is not offered in ${context.currency}.`);
}

/** Without a `currency`, it follows the groups as the extensions add them. */
export function basketOf(
  runtime: Runtime,
  contents: Contents,
  extensions: ReadonlyMap<string, SaleExtension>,
  currency?: string,
): Basket {
  const { lines, buyer, customer, context, billingAddress } = contents;
  const location = [billingAddress, context].find((place) => place?.address_country);
  const { language } = runtime.texts.in(context?.language, contents.language);
  const basket: Basket = {
    context: { currency: currency ?? currencyFor(runtime.business, location ?? context), language },
    lines: lines.map(basketLineOf),
    groups: [],
    buyer,
    customer,
    location: location && withIsoCodes(location),
    fees: [],
  };
  for (const [name, extension] of extensions) {
    const state = contents.extensions[name];
    const added = state === undefined ? undefined : extension.basket?.(state, basket, runtime);
    if (added) Object.assign(basket, added, { fees: [...basket.fees, ...(added.fees ?? [])] });
    if (added?.groups) basket.context.currency = currency ?? currencyOf(runtime, contents, basket, basket.groups);
  }
  refuseForeignFee(basket, runtime);
  return basket;
}
