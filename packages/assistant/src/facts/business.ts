// What the settings say of the business: its payment methods, its locations and who it is.
import {
  type BusinessLocation,
  hoursLines,
  listCountries,
  type PaymentProcessor,
  pickupLocations,
} from "@tillgate/operations";
import { addressLines } from "@tillgate/protocol";
import { isTextKey, type Wording } from "@tillgate/texts";
import type { Inquiry } from "./fact.ts";
import { folded } from "./question.ts";

const MOST_LOCATIONS = 5;
const WALLETS: Record<string, string> = { "com.google.pay": "Google Pay" };

/** Only what a buyer would call them. Nothing is read from a handler's `config`. */
function methodsOf({ handlers, checkoutPageForms: forms = [] }: PaymentProcessor, { say }: Wording): string[] {
  return handlers.flatMap(({ name, available_instruments: instruments = [] }) => {
    const form = forms.find(({ handlerName }) => handlerName === name);
    if (form) return form.titleKey && isTextKey(form.titleKey) ? say(form.titleKey) : form.title;
    return (
      WALLETS[name] ?? instruments.map(({ type }) => (type === "card" ? say("form.card") : type.replaceAll("_", " ")))
    );
  });
}

export function describePayment({ processors, handoff, wording }: Inquiry): string[] {
  if (handoff) return [wording.say("facts.pay_in_own_checkout")];
  const methods = [...new Set(processors.flatMap((processor) => methodsOf(processor, wording)))];
  return methods.length > 0
    ? [wording.say("facts.pay_by", { methods: methods.join(wording.say("countries.separator")) })]
    : [];
}

export function describeCurrencies({ business: { currency, markets = [] }, wording }: Inquiry): string[] {
  return [
    wording.say("facts.currency", { currency }),
    ...markets.map((market) =>
      wording.say("facts.market", { currency: market.currency, countries: listCountries(market.countries, wording) }),
    ),
  ];
}

/** Those that the question names, by name, city or country, or else all. */
function listLocations(all: readonly BusinessLocation[], { text, places, wording, now }: Inquiry): string[] {
  const asked = folded(text);
  const named = all.filter(({ name, address }) =>
    [name, address.address_locality].some((each) => each && asked.includes(folded(each))),
  );
  const inCountry = all.filter(({ address }) => places.some(({ country }) => country === address.address_country));
  const meant = [named, inCountry].find((some) => some.length > 0) ?? all;
  const lines = meant.slice(0, MOST_LOCATIONS).flatMap((location) => {
    const value = addressLines(location.address, wording.language).join(", ");
    const hours = hoursLines(location, wording, now()).map((line) => `  ${line}`);
    return [`- ${wording.say("facts.entry", { name: location.name, value })}`, ...hours];
  });
  const others = meant.length - MOST_LOCATIONS;
  return others > 0 ? [...lines, wording.say("facts.more", { others })] : lines;
}

export function describeLocations(inquiry: Inquiry): string[] {
  const {
    business: { locations = [], legal },
    wording: { say },
  } = inquiry;
  if (locations.length > 0) return [say("facts.locations"), ...listLocations(locations, inquiry)];
  return legal?.address ? [say("facts.registered_address", { address: legal.address })] : [];
}

export function describeHours(inquiry: Inquiry): string[] {
  const { locations = [] } = inquiry.business;
  if (locations.length === 0) return [];
  const areKnown = locations.some(({ schedule }) => schedule?.week);
  return [
    inquiry.wording.say(areKnown ? "location.opening_hours" : "facts.no_hours"),
    ...listLocations(locations, inquiry),
  ];
}

/** Empty if there is nowhere to collect. */
export function describePickup(inquiry: Inquiry): string[] {
  const locations = pickupLocations(inquiry);
  return locations.length > 0 ? [inquiry.wording.say("facts.pickup"), ...listLocations(locations, inquiry)] : [];
}

export function describeContact({ business: { legal = {} }, wording: { say } }: Inquiry): string[] {
  const { email, phone, address } = legal;
  return [
    email && say("facts.email", { email }),
    phone && say("facts.phone", { phone }),
    address && say("facts.registered_address", { address }),
  ].flatMap((line) => line || []);
}

export function describeSeller(inquiry: Inquiry): string[] {
  const {
    business,
    wording: { say },
  } = inquiry;
  if (!business.legal) return [];
  const { name = business.name, registration, taxId } = business.legal;
  const stated = [name, registration, taxId && say("page.legal.tax_id", { id: taxId })].flatMap((line) => line || []);
  return [...stated, ...describeContact(inquiry)];
}
