// The fulfillment extension: the platform chooses one address and an option, and sees a method for each group.
import { CHECKOUT, FULFILLMENT, FulfillmentMembers, FulfillmentRequest } from "@tillgate/protocol";
import type { CapabilityModule } from "../../kernel/module.ts";
import { saleExtension } from "../../sale/extension.ts";
import { carriedGroups, SHIPPING_GROUP } from "../../sale/groups.ts";
import { withIsoCodes } from "../../sale/pricing.ts";
import { acceptChoices, type Choices, choicesFor, selectedDestination } from "./choices.ts";
import { messagesFor, methodFor } from "./present.ts";

const shipping = saleExtension({
  request: FulfillmentRequest,
  response: FulfillmentMembers,
  accept: acceptChoices,
  basket(choices: Choices) {
    const selected = selectedDestination(choices);
    const destination = selected && withIsoCodes(selected);
    return { groups: [{ id: SHIPPING_GROUP, method: "shipping", destination, optionId: choices.optionId }] };
  },
  present(choices, quote) {
    const groups = carriedGroups(quote.groups);
    if (groups.length === 0) return {};
    return {
      members: {
        fulfillment: { methods: groups.map((group, index) => methodFor(group, choicesFor(group, choices), index)) },
      },
      messages: groups.flatMap((group, index) => messagesFor(group, choicesFor(group, choices), index)),
    };
  },
});

export const fulfillment: CapabilityModule = { name: FULFILLMENT, extensions: { [CHECKOUT]: shipping } };
