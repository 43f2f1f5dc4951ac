// Release 2026-04-08, as its differences from 2026-08-25.
import { CHECKOUT, FULFILLMENT, ORDER } from "../capabilities.ts";
import type { JsonObject } from "../json.ts";
import type { FulfillmentMembers, FulfillmentMethod } from "../schemas/fulfillment.ts";
import { august } from "./2026-08-25.ts";
import type { Release } from "./release.ts";

/** Destinations have no `type` yet, and an option's description is a string. */
function lowerMethod({ destinations, groups, ...method }: FulfillmentMethod): JsonObject {
  return {
    ...method,
    destinations: destinations?.map(({ type: _, ...destination }) => destination),
    groups: groups?.map((group) => ({
      ...group,
      options: group.options.map((option) => ({ ...option, description: option.description?.plain })),
    })),
  };
}

export const april: Release = {
  version: "2026-04-08",
  keyList: "signing_keys",
  pages: { [CHECKOUT]: "checkout", [FULFILLMENT]: "fulfillment", [ORDER]: "order" },
  serviceSchemas: august.serviceSchemas,
  lift: august.lift,
  lower(resource, answer) {
    const { fulfillment } = answer as FulfillmentMembers;
    if (resource !== "checkout" || !fulfillment) return answer;
    return { ...answer, fulfillment: { methods: fulfillment.methods.map(lowerMethod) } };
  },
};
