// Puts the details that have been taken down into the checkout, and says what the checkout has made of them.
import {
  addressLines,
  DISCOUNT,
  FULFILLMENT,
  type FulfillmentMethod,
  hasName,
  type MethodRequest,
  type PostalAddress,
  updateCheckout,
} from "@tillgate/protocol";
import type { Details } from "./dialogue.ts";
import { describePlace, optionNamed, optionsOf, placeNamed } from "./shipping.ts";
import { destinationOf, type FullCheckout, isOpen, methodOf, type Visit } from "./visit.ts";
import { contentsOf } from "./wording.ts";

/** An update replaces everything, so it repeats the last answer, with whatever extensions have put into that. */
export async function amend(visit: Visit, changes: object, method?: MethodRequest): Promise<FullCheckout> {
  const checkout = (await visit.checkout()) as FullCheckout;
  const { ucp: _, ...members } = checkout as FullCheckout & { ucp: unknown };
  // Without its destinations and groups, a method keeps what was chosen, and a default stays a default.
  const kept = checkout.fulfillment?.methods.map(({ id, type, line_item_ids }) => ({ id, type, line_item_ids }));
  const methods = method ? [{ ...kept?.[0], ...method }, ...(kept?.slice(1) ?? [])] : kept;
  const answer = await visit.run(updateCheckout, { ...members, fulfillment: methods && { methods }, ...changes });
  if (answer.id === undefined) visit.said.push(contentsOf(answer));
  visit.shows.add("checkout");
  return (await visit.checkout()) as FullCheckout;
}

function tell(visit: Visit, kind: string, value: string | undefined): void {
  if (value) visit.say("assistant.detail", { kind, value });
}

const namesIn = ({ first_name, last_name }: PostalAddress): PostalAddress => ({ first_name, last_name });

/** So that prices, the checkout's own messages and the page to pay on follow the conversation. */
function contextFor({ dialogue, before, wording, message }: Visit, { context }: FullCheckout): object | undefined {
  const { service, caller } = message;
  const isOwnLanguage = wording.language !== service.texts.in(caller.acceptLanguage).language && !context?.language;
  const { country } = dialogue;
  const isMoved =
    country && country !== context?.address_country && (country !== before.country || !context?.address_country);
  // A region or a postal code of another country must not stay beside it.
  const place = isMoved && {
    address_country: country,
    ...(context?.address_country && { address_region: "", postal_code: "" }),
  };
  return isOwnLanguage || place ? { ...place, ...(isOwnLanguage && { language: wording.language }) } : undefined;
}

async function applyMembers(
  visit: Visit,
  before: FullCheckout,
  { buyer: given, address, codes }: Details,
): Promise<void> {
  const context = contextFor(visit, before);
  if (!given && !address && !codes && !context) return;
  const buyer = {
    ...before.buyer,
    ...(address && hasName(address) && !hasName(before.buyer) && namesIn(address)),
    ...given,
  };
  const known = address ?? destinationOf(before);
  // A name that is corrected is corrected on the parcel too, unless that goes to someone else.
  const isOwn = known && (!hasName(known) || (!address && known.last_name === before.buyer?.last_name));
  const destination = known && (address || (isOwn && hasName(given))) && { ...known, ...(isOwn && namesIn(buyer)) };
  const isInvalid = (place: number): boolean =>
    (before.messages ?? []).some(
      ({ code, path }) => code === "discount_code_invalid" && path === `$.discounts.codes[${place}]`,
    );
  const standing = (before.discounts?.codes ?? []).filter((_, place) => !isInvalid(place));
  const discounts = codes && {
    codes: codes.length > 0 ? [...new Set([...standing, ...codes].map((code) => code.toUpperCase()))] : [],
  };
  const changes = { buyer, ...(context && { context }), ...(discounts && { discounts }) };
  const checkout = await amend(
    visit,
    changes,
    destination ? { type: "shipping", destinations: [destination] } : undefined,
  );

  tell(visit, "email", given?.email);
  tell(visit, "name", [given?.first_name, given?.last_name].filter(Boolean).join(" "));
  tell(visit, "phone", given?.phone_number);
  if (address) tell(visit, "address", addressLines(destinationOf(checkout) ?? {}, visit.wording.language).join(", "));
  if (address) visit.shows.add("options");
  if (!codes) return;
  visit.shows.add("codes");
  for (const { title, amount } of checkout.discounts?.applied ?? [])
    tell(visit, "code", `${title} (${visit.wording.money(-Math.abs(amount), checkout.currency)})`);
}

async function applyPickup(visit: Visit, checkout: FullCheckout, words: string): Promise<void> {
  visit.shows.add("checkout");
  if (!checkout.fulfillment?.available_methods?.some(({ type }) => type === "pickup"))
    return visit.say("assistant.no_pickup");
  const isPickup = methodOf(checkout)?.type === "pickup";
  const places = methodOf(isPickup ? checkout : await amend(visit, {}, { type: "pickup" }))?.destinations ?? [];
  const place = placeNamed(places, words, visit.language);
  if (!place) return void visit.shows.add("options");
  await amend(visit, {}, { type: "pickup", selected_destination_id: place.id });
  tell(visit, "pickup", describePlace(place, visit.wording));
}

async function applyShipping(visit: Visit, method: FulfillmentMethod, words: string): Promise<void> {
  const option = optionNamed(optionsOf(method), words, visit.language);
  visit.shows.add("checkout").add("options");
  if (!option) return visit.say("assistant.no_such_shipping");
  await amend(
    visit,
    {},
    {
      groups: method.groups?.map(({ id }, place) => ({
        id,
        selected_option_id: place === 0 ? option.id : method.groups?.[place]?.selected_option_id,
      })),
    },
  );
}

/** Returns what must wait: an address for goods that ship, and a shipping choice for the address. */
export async function applyDetails(visit: Visit, details: Details): Promise<Details | undefined> {
  const { capabilities } = visit.message.caller;
  let checkout = await visit.checkout();
  if (!isOpen(checkout)) return details;
  const { buyer, codes, address, shipping, pickup } = details;
  const isCarried = methodOf(checkout) !== undefined;
  const isRefused =
    (codes && !capabilities.has(DISCOUNT)) ||
    ((address ?? shipping ?? pickup) !== undefined && !capabilities.has(FULFILLMENT));
  if (isRefused) visit.say("assistant.not_here");
  if (isRefused) visit.shows.add("checkout").add("link");

  await applyMembers(visit, checkout, { buyer, codes, address: isCarried ? address : undefined });
  checkout = (await visit.checkout()) as FullCheckout;
  if (!isCarried)
    return capabilities.has(FULFILLMENT) && (address ?? shipping ?? pickup) !== undefined
      ? { address, shipping, pickup }
      : undefined;
  if (pickup !== undefined) return void (await applyPickup(visit, checkout, pickup));
  if (shipping === undefined) return undefined;
  const method = methodOf(
    methodOf(checkout)?.type === "pickup" ? await amend(visit, {}, { type: "shipping" }) : checkout,
  );
  if (!method || optionsOf(method).length === 0) return { shipping };
  await applyShipping(visit, method, shipping);
  return undefined;
}
