// The fulfillment extension: the platform says which lines are shipped or collected, where, and by which option.
import { CHECKOUT, FULFILLMENT, FulfillmentMembers, FulfillmentRequest } from "@tillgate/protocol";
import { type CapabilityModule, Failure } from "../../kernel/module.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { saleExtension } from "../../sale/extension.ts";
import { unlessForBuyer } from "../../sale/view.ts";
import { acceptChoices } from "./accept.ts";
import { type Choices, groupFor, methodsIn } from "./choices.ts";
import { addressConstraints } from "./constraints.ts";
import { messagesFor } from "./messages.ts";
import { availableMethods, pickupLocations } from "./pickup.ts";
import { presentMethod, quotedMethods } from "./present.ts";

const extension = saleExtension({
  request: FulfillmentRequest,
  response: FulfillmentMembers,
  accept(request, previous: Choices | undefined, view) {
    const choices = acceptChoices(request, previous, view);
    if (!(choices instanceof Failure)) return choices;
    return new Failure(...choices.messages.map((message) => unlessForBuyer(message, "page.fault.refused", view)));
  },
  basket: (choices: Choices, basket, runtime) => ({
    groups: methodsIn(choices).map((method) => groupFor(method, basket, runtime)),
  }),
  present(choices, quote, view) {
    const methods = quotedMethods(choices, quote);
    if (methods.length === 0) return {};
    return {
      members: {
        fulfillment: {
          methods: methods.map((method) =>
            Object.assign(presentMethod(method, view), addressConstraints(method, view)),
          ),
          available_methods: availableMethods(quote, view),
        },
      },
      messages: methods.flatMap((method, index) => messagesFor(method, quote, `$.fulfillment.methods[${index}]`, view)),
    };
  },
});

export function fulfillmentModule(runtime: Pick<Runtime, "business" | "shop">): CapabilityModule {
  const types = pickupLocations(runtime).length > 0 ? ["shipping", "pickup"] : ["shipping"];
  const config = { multi_destination: types.map((method) => ({ method })), method_combinations: [types] };
  return {
    name: FULFILLMENT,
    extensions: { [CHECKOUT]: extension },
    config: runtime.shop.splitsOrders ? config : undefined,
  };
}
