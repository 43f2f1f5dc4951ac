// A group as one of UCP's fulfillment methods, and what it still lacks. `index` is its place among the methods.
import { countryCode, errorMessage, type FulfillmentMethod, type Message } from "@tillgate/protocol";
import type { QuotedGroup } from "../../ports/sale.ts";
import { addressMessages } from "./address.ts";
import { type Choices, selectedDestination } from "./choices.ts";

export function messagesFor(group: QuotedGroup, choices: Choices | undefined, index: number): Message[] {
  const method = `$.fulfillment.methods[${index}]`;
  if (group.method === "pickup") {
    return group.option ? [] : [errorMessage("unsupported", "The shop does not offer pickup there.", method)];
  }
  if (!choices?.destinations.length) {
    return [errorMessage("missing", "A shipping address is required.", `${method}.destinations`)];
  }
  const destination = selectedDestination(choices);
  if (!destination) {
    return [errorMessage("missing", "Select one of the destinations.", `${method}.selected_destination_id`)];
  }

  const path = `${method}.destinations[${choices.destinations.findIndex(({ id }) => id === choices.destinationId)}]`;
  const messages = addressMessages(destination, path);
  const problemPath = `${path}.${group.addressProblem?.member}`;
  if (group.addressProblem && !messages.some((message) => message.path === problemPath)) {
    messages.push(errorMessage("invalid", group.addressProblem.content, problemPath));
  }
  if (!countryCode(destination.address_country ?? "")) return messages;
  if (group.options.length === 0) {
    messages.push(errorMessage("address_undeliverable", "The shop does not deliver to this address.", path));
  } else if (!group.option) {
    const content = `Choose a shipping option for this address: ${group.options.map(({ id }) => id).join(", ")}.`;
    messages.push(errorMessage("invalid", content, `${method}.groups[0].selected_option_id`));
  }
  return messages;
}

export function methodFor(group: QuotedGroup, choices: Choices | undefined, index: number): FulfillmentMethod {
  const { method, lineIds: line_item_ids, option } = group;
  const options = group.options.map(({ id, title, description, carrier, price }) => ({
    id,
    title,
    description: description === undefined ? undefined : { plain: description },
    carrier,
    totals: [{ type: "total", amount: price }],
  }));
  const shipsTo = method === "shipping" ? choices : undefined;
  return {
    id: `method_${index + 1}`,
    type: method,
    line_item_ids,
    destinations: shipsTo?.destinations.map((destination) => ({ type: "shipping_address", ...destination })),
    selected_destination_id: shipsTo?.destinationId,
    groups: [{ id: `group_${index + 1}`, line_item_ids, options, selected_option_id: option?.id }],
  };
}
