// What a fulfillment method still lacks. `path` is the method's own.
import { countryCode, errorMessage, hasName, IDENTITY_LINKING, type Message } from "@tillgate/protocol";
import type { Quote } from "../../ports/sale.ts";
import { currencyFor } from "../../sale/markets.ts";
import { withAddressProblem } from "../../sale/prose.ts";
import type { View } from "../../sale/view.ts";
import { addressMessages } from "./address.ts";
import { OPTION_JOINER, selectedAddress } from "./choices.ts";
import { type QuotedMethod, showsParcels } from "./present.ts";
import { whyUndeliverable } from "./undeliverable.ts";

/** An order has one currency, which its first destination decides. */
function marketMessages(
  { groups: [{ destination }] }: QuotedMethod,
  quote: Quote,
  path: string,
  { runtime, wording }: View,
): Message[] {
  const currency = currencyFor(runtime.business, destination);
  if (currency === quote.currency) return [];
  return [errorMessage("address_undeliverable", wording.say("fulfillment.other_currency", { currency }), path)];
}

function pickupMessages(method: QuotedMethod, quote: Quote, path: string, view: View): Message[] {
  const [{ locationId, option }] = method.groups;
  const selection = `${path}.selected_destination_id`;
  if (locationId === undefined)
    return [errorMessage("missing", view.wording.say("fulfillment.choose_location"), selection)];
  if (!option) return [errorMessage("invalid", view.wording.say("fulfillment.no_pickup_there"), selection)];
  return marketMessages(method, quote, selection, view);
}

/** Each parcel has an option by default, which must not stand in for one that none of them offers. */
function asksUnknownOption({ chosen: { optionId, parcelOptionIds }, groups }: QuotedMethod): boolean {
  if (groups.length === 1 || optionId === undefined || parcelOptionIds) return false;
  const asked = [optionId, ...optionId.split(OPTION_JOINER)];
  return !groups.some(({ options }) => options.some(({ id }) => asked.includes(id)));
}

function optionMessages(method: QuotedMethod, path: string, addressPath: string, view: View): Message[] {
  const { wording, viewer } = view;
  const stranded = method.groups.find(({ options }) => options.length === 0);
  if (stranded) return [errorMessage("address_undeliverable", whyUndeliverable(stranded, view), addressPath)];
  return method.groups.flatMap(({ option, options }, index) => {
    if (option && (index > 0 || !asksUnknownOption(method))) return [];
    const names = options.map(({ id, title }) => (viewer.proof === "buyer" ? title : id)).join(", ");
    const group = `${path}.groups[${showsParcels(method, view) ? index : 0}]`;
    return errorMessage(
      "invalid",
      wording.say("fulfillment.choose_option", { options: names }),
      `${group}.selected_option_id`,
    );
  });
}

function linkingHint({ viewer, contents, wording }: View): Message[] {
  if (contents.customer || !viewer.capabilities.has(IDENTITY_LINKING)) return [];
  return [{ type: "info", code: "identity_optional", content: wording.say("customer.link_for_addresses") }];
}

function shippingMessages(method: QuotedMethod, quote: Quote, path: string, view: View): Message[] {
  const {
    chosen,
    groups: [{ destination, addressProblem }],
  } = method;
  const { runtime, wording } = view;
  if (chosen.destinations.length === 0) {
    return [
      errorMessage("missing", wording.say("fulfillment.address_missing"), `${path}.destinations`),
      ...linkingHint(view),
    ];
  }
  const address = selectedAddress(chosen);
  if (!address)
    return [errorMessage("missing", wording.say("fulfillment.choose_address"), `${path}.selected_destination_id`)];

  const addressPath = `${path}.destinations[${chosen.destinations.findIndex(({ id }) => id === chosen.destinationId)}]`;
  const own = addressMessages(address, addressPath, view);
  if (runtime.business.requiresRecipientName && !hasName(destination)) {
    own.push(errorMessage("missing", wording.say("fulfillment.name_missing"), `${addressPath}.last_name`));
  }
  const messages = withAddressProblem(own, addressProblem, addressPath, view);
  if (!countryCode(address.address_country ?? "")) return messages;
  const abroad = marketMessages(method, quote, addressPath, view);
  return [...messages, ...(abroad.length > 0 ? abroad : optionMessages(method, path, addressPath, view))];
}

export function messagesFor(method: QuotedMethod, quote: Quote, path: string, view: View): Message[] {
  return (method.groups[0].method === "pickup" ? pickupMessages : shippingMessages)(method, quote, path, view);
}
