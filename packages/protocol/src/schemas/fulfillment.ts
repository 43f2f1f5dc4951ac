// The members that the fulfillment extension adds to a checkout.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { AddressRequest, Description, Id, PostalAddress, Total } from "./common.ts";

export const MethodRequest = z.object({
  id: Id.optional(),
  type: Id.optional().describe('"shipping", or "pickup" where available_methods lists it.'),
  line_item_ids: z.array(Id).max(LIMITS.lines).optional().describe("Only with several methods."),
  destinations: z
    .array(AddressRequest.extend({ id: Id.optional() }))
    .max(LIMITS.entries)
    .optional()
    .describe("A single one is selected for you."),
  selected_destination_id: Id.optional().describe("For pickup, a location's id. Send none to have them listed."),
  groups: z
    .array(z.object({ id: Id.optional(), selected_option_id: Id.optional() }))
    .max(LIMITS.entries)
    .optional()
    .describe("The cheapest option is the default."),
});
export type MethodRequest = z.infer<typeof MethodRequest>;

export const FulfillmentRequest = z.object({
  fulfillment: z
    .object({ methods: z.array(MethodRequest).max(LIMITS.entries).optional() })
    .optional()
    .describe("One method for each destination."),
});
export type FulfillmentRequest = z.infer<typeof FulfillmentRequest>;

const Option = z.object({
  id: z.string(),
  title: z.string(),
  description: Description.optional(),
  carrier: z.string().optional(),
  earliest_fulfillment_time: z.string().optional(),
  latest_fulfillment_time: z.string().optional(),
  totals: z.array(Total),
});

const Group = z.object({
  id: z.string(),
  line_item_ids: z.array(z.string()),
  options: z.array(Option),
  selected_option_id: z.string().optional(),
});

/** An address to ship to, or a location of the business, which has a `name` and an `address`. */
const Destination = PostalAddress.extend({
  id: z.string(),
  type: z.string(),
  name: z.string().optional(),
  address: PostalAddress.optional(),
});

const AvailableMethod = z.object({
  type: z.string(),
  line_item_ids: z.array(z.string()),
  fulfillable_on: z.string().optional(),
  description: z.string().optional(),
});

export const FulfillmentMethod = z.object({
  id: z.string(),
  type: z.string(),
  line_item_ids: z.array(z.string()),
  destinations: z.array(Destination).optional(),
  selected_destination_id: z.string().optional(),
  groups: z.array(Group).optional(),
});
export type FulfillmentMethod = z.infer<typeof FulfillmentMethod>;

export const FulfillmentMembers = z.object({
  fulfillment: z
    .object({ methods: z.array(FulfillmentMethod), available_methods: z.array(AvailableMethod).optional() })
    .optional(),
});
export type FulfillmentMembers = z.infer<typeof FulfillmentMembers>;
