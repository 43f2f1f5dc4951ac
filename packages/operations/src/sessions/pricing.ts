// Asks the shop what a session's contents cost, and turns its quote into totals.
import { countryCode, type LineItem, type PostalAddress, regionCode, sum, type Total } from "@tillgate/protocol";
import type { Basket, Quote, QuotedLine } from "../ports/shop.ts";
import type { Runtime } from "../runtime.ts";
import type { Contents } from "./contents.ts";
import type { SessionExtension } from "./extension.ts";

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
  const { lines, buyer, context, instruments = [] } = contents;
  const instrument = instruments.find(({ selected }) => selected) ?? instruments[0];
  const location = [instrument?.billing_address, context].find((place) => place?.address_country);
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
export async function checkedQuote({ shop, business }: Runtime, basket: Basket): Promise<Quote> {
  const quote = await shop.quote(basket);
  const parts = totalsOf(quote)
    .slice(0, -1)
    .map(({ amount }) => amount);
  const amounts = [...parts, quote.total, ...quote.lines.flatMap(({ unitPrice, subtotal }) => [unitPrice, subtotal])];
  if (quote.currency !== business.currency)
    throw new Error(`The shop quoted in ${quote.currency}, not ${business.currency}.`);
  if (!amounts.every((amount) => Number.isSafeInteger(amount) && amount >= 0) || sum(parts) !== quote.total) {
    throw new Error(`The shop's quote does not add up: ${parts.join(" + ")} is not ${quote.total}.`);
  }
  return quote;
}

export function totalsOf({ lines, shipping, fees, tax, total }: Quote): Total[] {
  return [
    { type: "subtotal", display_text: "Subtotal", amount: sum(lines.map(({ subtotal }) => subtotal)) },
    ...(shipping ? [{ type: "fulfillment", display_text: "Shipping", amount: shipping.price }] : []),
    ...fees.map(({ title, amount }) => ({ type: "fee", display_text: title, amount })),
    ...(tax === undefined ? [] : [{ type: "tax", display_text: "Tax", amount: tax }]),
    { type: "total", display_text: "Total", amount: total },
  ];
}

export function lineItemOf({ id, itemId, title, imageUrl, unitPrice, quantity, subtotal }: QuotedLine): LineItem {
  return {
    id,
    item: { id: itemId, title, price: unitPrice, image_url: imageUrl },
    quantity,
    totals: [
      { type: "subtotal", amount: subtotal },
      { type: "total", amount: subtotal },
    ],
  };
}
