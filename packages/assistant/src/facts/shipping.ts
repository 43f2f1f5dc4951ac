// Where the shop ships, at what price and how fast.
import { currenciesOf, currencyFor, listCountries, type ShippingOffer, type Territory } from "@tillgate/operations";
import { countryName, findRegion } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import { describePickup } from "./business.ts";
import type { Inquiry } from "./fact.ts";

type Offer = ShippingOffer & { currency: string };

const MOST_OFFERS = 12;
const GRAMS_A_POUND = 453.59237;

/** A limit that was set in pounds is told in pounds. */
function weightOf(grams: number, language: string): string {
  const [unit, value] = Number.isInteger(grams) ? ["kilogram", grams / 1000] : ["pound", grams / GRAMS_A_POUND];
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(value);
}

function describeOffer(offer: Offer, { say, money, language }: Wording): string {
  const { title, description, price, currency, freeOver, deliveryDays: days } = offer;
  const { minWeight, maxWeight, minSubtotal, maxSubtotal } = offer;
  const terms = [
    price === 0 ? say("facts.free") : money(price, currency),
    freeOver && say("facts.free_over", { amount: money(freeOver, currency) }),
    days && say(days[0] === days[1] ? "facts.days" : "facts.days_between", { fewest: days[0], most: days[1] }),
    minWeight && say("facts.min_weight", { weight: weightOf(minWeight, language) }),
    maxWeight && say("facts.max_weight", { weight: weightOf(maxWeight, language) }),
    minSubtotal && say("facts.min_subtotal", { amount: money(minSubtotal, currency) }),
    maxSubtotal && say("facts.max_subtotal", { amount: money(maxSubtotal, currency) }),
    offer.isForSomeAddresses && say("facts.some_addresses"),
    offer.isForSomeGoods && say("facts.some_goods"),
  ];
  const name = description ? `${title} (${description})` : title;
  return `- ${say("facts.entry", { name, value: terms.filter(Boolean).join(say("countries.separator")) })}`;
}

function nameOf({ country, region }: Territory, { language }: Wording): string {
  const name = countryName(country, language);
  return region ? `${findRegion(country, region)?.name ?? region} (${name})` : name;
}

/** A country gets only the offers in the currency that it pays in. */
async function offersTo({ shop, business }: Inquiry, to?: Territory): Promise<Offer[]> {
  const inEach = currenciesOf(business).map(async (currency) => {
    const paysIn = (address_country: string): boolean => currencyFor(business, { address_country }) === currency;
    const offers = (await shop.shippingOffers?.(currency, to)) ?? [];
    return offers.map((offer) => ({ ...offer, currency, countries: offer.countries.filter(paysIn) }));
  });
  return (await Promise.all(inEach)).flat().filter(({ countries }) => countries.length > 0);
}

function listOffers(
  offers: readonly Offer[],
  heading: (offer: Offer) => string,
  asksTime: boolean,
  wording: Wording,
): string[] {
  const sections = new Map<string, string[]>();
  for (const offer of offers.slice(0, MOST_OFFERS)) {
    const place = heading(offer);
    sections.set(place, [...(sections.get(place) ?? []), describeOffer(offer, wording)]);
  }
  const lines = [...sections].flatMap(([place, own]) => [wording.say("facts.ships_to", { place }), ...own]);
  if (offers.length > MOST_OFFERS) lines.push(wording.say("facts.more", { others: offers.length - MOST_OFFERS }));
  const isUntimed = offers.every(({ deliveryDays, description }) => !deliveryDays && !description);
  return asksTime && isUntimed ? [wording.say("facts.no_times"), ...lines] : lines;
}

async function fromOffers(inquiry: Inquiry, asksTime: boolean): Promise<string[]> {
  const { places, wording } = inquiry;
  const all = await offersTo(inquiry);
  if (all.length === 0) return [wording.say("facts.ships_nothing"), ...describePickup(inquiry)];
  if (places.length === 0)
    return listOffers(all, ({ countries }) => listCountries(countries, wording), asksTime, wording);

  const asked = await Promise.all(
    places.map(async (place) => ({ place: nameOf(place, wording), offers: await offersTo(inquiry, place) })),
  );
  const lines = asked.flatMap(({ place, offers }) =>
    offers.length > 0 ? listOffers(offers, () => place, asksTime, wording) : wording.say("facts.not_to", { place }),
  );
  if (asked.some(({ offers }) => offers.length > 0)) return lines;
  const countries = listCountries([...new Set(all.flatMap((offer) => offer.countries))], wording);
  return [...lines, wording.say("facts.countries", { countries }), ...describePickup(inquiry)];
}

/** An outside shop works its rates out for a basket. Its countries only rule the others out. */
async function fromCountries({ shippingCountries, places, wording }: Inquiry): Promise<string[]> {
  const countries = await shippingCountries();
  if (!countries) return [];
  const unserved = places.filter(({ country }) => !countries.includes(country));
  return [
    ...unserved.map((place) => wording.say("facts.not_to", { place: nameOf(place, wording) })),
    wording.say("fulfillment.countries_listed", { countries: listCountries(countries, wording) }),
    wording.say("facts.rates_in_checkout"),
  ];
}

export async function describeShipping(inquiry: Inquiry, asksTime: boolean): Promise<string[]> {
  try {
    return await (inquiry.shop.shippingOffers ? fromOffers(inquiry, asksTime) : fromCountries(inquiry));
  } catch (err) {
    inquiry.log.warn({ err }, "the shop did not say how it ships");
    return [];
  }
}
