// The fulfillment extension: one shipping method with one group, for the lines that need shipping.
import {
  CHECKOUT,
  countryCode,
  errorMessage,
  FULFILLMENT,
  FulfillmentMembers,
  type FulfillmentMethod,
  FulfillmentRequest,
  type Message,
} from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import type { Quote } from "../../ports/shop.ts";
import { sessionExtension } from "../../sale/extension.ts";
import { withIsoCodes } from "../../sale/pricing.ts";
import { addressMessages } from "./address.ts";
import { acceptChoices, type Choices, METHOD_PATH, selectedDestination } from "./choices.ts";

function messagesFor(choices: Choices | undefined, quote: Quote): Message[] {
  if (!choices?.destinations.length) {
    return [errorMessage("missing", "A shipping address is required.", `${METHOD_PATH}.destinations`)];
  }
  const destination = selectedDestination(choices);
  if (!destination) {
    return [errorMessage("missing", "Select one of the destinations.", `${METHOD_PATH}.selected_destination_id`)];
  }

  const path = `${METHOD_PATH}.destinations[${choices.destinations.findIndex(({ id }) => id === choices.destinationId)}]`;
  const messages = addressMessages(destination, path);
  const problemPath = `${path}.${quote.addressProblem?.member}`;
  if (quote.addressProblem && !messages.some((message) => message.path === problemPath)) {
    messages.push(errorMessage("invalid", quote.addressProblem.content, problemPath));
  }
  if (!countryCode(destination.address_country ?? "")) return messages;
  if (quote.shippingOptions.length === 0) {
    messages.push(errorMessage("address_undeliverable", "The shop does not deliver to this address.", path));
  } else if (!quote.shipping) {
    const content = `Choose a shipping option for this address: ${quote.shippingOptions.map(({ id }) => id).join(", ")}.`;
    messages.push(errorMessage("invalid", content, `${METHOD_PATH}.groups[0].selected_option_id`));
  }
  return messages;
}

function methodFor(choices: Choices | undefined, quote: Quote, line_item_ids: string[]): FulfillmentMethod {
  const options = quote.shippingOptions.map(({ id, title, description, carrier, price }) => ({
    id,
    title,
    description: description === undefined ? undefined : { plain: description },
    carrier,
    totals: [{ type: "total", amount: price }],
  }));
  return {
    id: "method_1",
    type: "shipping",
    line_item_ids,
    destinations: choices?.destinations.map((destination) => ({ type: "shipping_address", ...destination })),
    selected_destination_id: choices?.destinationId,
    groups: [{ id: "group_1", line_item_ids, options, selected_option_id: quote.shipping?.id }],
  };
}

export const fulfillment: CapabilityModule = {
  name: FULFILLMENT,
  extends: [CHECKOUT],
  session: sessionExtension({
    request: FulfillmentRequest,
    response: FulfillmentMembers,
    accept: acceptChoices,
    basket(choices: Choices) {
      const destination = selectedDestination(choices);
      return { destination: destination && withIsoCodes(destination), shippingOptionId: choices.optionId };
    },
    present(choices, quote) {
      const shipped = quote.lines.filter(({ requiresShipping }) => requiresShipping).map(({ id }) => id);
      if (shipped.length === 0) return {};
      return {
        members: { fulfillment: { methods: [methodFor(choices, quote, shipped)] } },
        messages: messagesFor(choices, quote),
      };
    },
  }),
};
