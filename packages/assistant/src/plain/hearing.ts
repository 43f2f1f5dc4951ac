// Takes down the buyer's details. They wait in the dialogue until the checkout can hold them.
import {
  AddressRequest,
  BuyerRequest,
  countryCode,
  countryName,
  fitsPostalForm,
  LIMITS,
  type PostalAddress,
} from "@tillgate/protocol";
import { nameOf, parseAddress } from "./address.ts";
import type { Clause } from "./clauses.ts";
import type { Details } from "./dialogue.ts";
import { isPhone } from "./tokens.ts";
import { destinationOf, type Visit } from "./visit.ts";

const CODES_HELD = 5;
const LONGEST_NAME = 5;

export function note({ dialogue }: Visit, details: Details): void {
  const held = dialogue.details;
  dialogue.details = { ...held, ...details, buyer: details.buyer ? { ...held?.buyer, ...details.buyer } : held?.buyer };
}

function noteBuyer(visit: Visit, kind: "email" | "name" | "phone", buyer: Details["buyer"]): void {
  if (BuyerRequest.safeParse(buyer).success) note(visit, { buyer });
  else visit.say("assistant.not_taken", { kind });
  visit.dialogue.isCheckingOut = true;
}

function askFor(visit: Visit, kind: "email" | "name" | "phone" | "code" | "address"): void {
  visit.say("assistant.ask", { kind });
  if (kind !== "email") visit.dialogue.asked = kind;
}

export function hearEmail(visit: Visit, { parts }: Clause): void {
  const written = parts.flat().find(({ raw }) => raw.includes("@"))?.raw;
  if (written) noteBuyer(visit, "email", { email: written.replace(/^[('‘]|[)'’]$/g, "") });
  else askFor(visit, "email");
}

export function hearName(visit: Visit, { value, parts }: Clause): void {
  if (value && !/\d/.test(value) && parts.flat().length <= LONGEST_NAME) noteBuyer(visit, "name", nameOf(value));
  else askFor(visit, "name");
}

export function hearPhone(visit: Visit, { value }: Clause): void {
  if (isPhone(value, 6)) noteBuyer(visit, "phone", { phone_number: value });
  else askFor(visit, "phone");
}

export function hearCode(visit: Visit, { parts }: Clause): void {
  const [code, ...others] = parts.flat();
  if (!code || others.length > 0) askFor(visit, "code");
  else if (code.raw.length > LIMITS.idLength) visit.say("assistant.not_taken", { kind: "code" });
  else note(visit, { codes: [...(visit.dialogue.details?.codes ?? []), code.raw].slice(-CODES_HELD) });
}

async function addressSoFar(visit: Visit): Promise<PostalAddress> {
  return visit.dialogue.details?.address ?? destinationOf(await visit.checkout()) ?? {};
}

export async function readAddress(visit: Visit, text: string): Promise<PostalAddress> {
  const { address_country: before } = await addressSoFar(visit);
  const { address_country: inferred, ...alone } = parseAddress(text, visit.language.words);
  const known = countryCode(before ?? "") ?? visit.dialogue.country;
  // A whole address may be in another country than the one before it.
  const isWhole = alone.street_address && alone.postal_code;
  if (isWhole && !(known && fitsPostalForm(known, alone.postal_code ?? "")))
    return { ...alone, address_country: inferred };
  return parseAddress(text, visit.language.words, known);
}

/** A whole address replaces the one before. A part of one completes or corrects it. */
export async function noteAddress(visit: Visit, given: PostalAddress): Promise<void> {
  if (!AddressRequest.safeParse(given).success) return visit.say("assistant.not_taken", { kind: "address" });
  visit.dialogue.isCheckingOut = true;
  const before = await addressSoFar(visit);
  const { first_name, last_name, phone_number, postal_code, address_country: was } = before;
  const country = countryCode(given.address_country ?? "");
  const isElsewhere =
    country && was && country !== countryCode(was) && !(postal_code && fitsPostalForm(country, postal_code));
  const isNew =
    isElsewhere || (given.street_address && before.street_address && (given.address_locality || given.postal_code));
  const address = { ...(isNew ? { first_name, last_name, phone_number } : before), ...given };
  // "Illinois" tells the country only beside the rest.
  const whole = [address.street_address, address.address_locality, address.address_region, address.postal_code];
  if (!address.address_country && !given.street_address)
    address.address_country = parseAddress(whole.filter(Boolean).join(", "), {
      ...visit.language.words,
      countries: [],
    }).address_country;
  note(visit, { address });
  visit.dialogue.country = countryCode(address.address_country ?? "") ?? visit.dialogue.country;
}

export async function hearAddress(visit: Visit, { value }: Clause): Promise<void> {
  const given = await readAddress(visit, value);
  const { address_country: named } = parseAddress(value, visit.language.words);
  if (given.street_address || given.postal_code || given.address_region || named) await noteAddress(visit, given);
  else askFor(visit, "address");
}

export async function hearHouseNumber(visit: Visit, { value }: Clause): Promise<void> {
  const words = (await addressSoFar(visit)).street_address?.split(" ") ?? [];
  const [number, ...others] = words.filter((word) => /^\d+\p{L}?$/u.test(word));
  if (!number || others.length > 0 || !/^\d\S*$/.test(value)) return askFor(visit, "address");
  await noteAddress(visit, { street_address: words.map((word) => (word === number ? value : word)).join(" ") });
}

/** Where the buyer is decides their prices. It is not where the goods go, unless an address waits for its country. */
export async function hearWhereabouts(visit: Visit, { value }: Clause): Promise<boolean> {
  const { address_country: country } = parseAddress(value, visit.language.words);
  if (!country) return false;
  const address = await addressSoFar(visit);
  if (address.street_address && !address.address_country) await noteAddress(visit, { address_country: country });
  visit.dialogue.country = country;
  if (!address.street_address)
    visit.say("assistant.country", { country: countryName(country, visit.wording.language) });
  return true;
}
