// The order on the wire.
import { z } from "zod";
import { Attribution, Item, PostalAddress, Total } from "./common.ts";

export const LineQuantity = z.object({ id: z.string(), quantity: z.int() });
export type LineQuantity = z.infer<typeof LineQuantity>;

const OrderLineItem = z.object({
  id: z.string(),
  item: Item,
  quantity: z.object({ original: z.int(), total: z.int(), fulfilled: z.int() }),
  totals: z.array(Total),
  status: z.enum(["processing", "partial", "fulfilled", "removed"]),
});
export type OrderLineItem = z.infer<typeof OrderLineItem>;

const Expectation = z.object({
  id: z.string(),
  line_items: z.array(LineQuantity),
  method_type: z.string(),
  destination: PostalAddress,
  description: z.string().optional(),
});
export type Expectation = z.infer<typeof Expectation>;

const FulfillmentEvent = z.object({
  id: z.string(),
  occurred_at: z.string(),
  type: z.string(),
  line_items: z.array(LineQuantity),
  tracking_number: z.string().optional(),
  tracking_url: z.string().optional(),
  carrier: z.string().optional(),
  description: z.string().optional(),
});
export type FulfillmentEvent = z.infer<typeof FulfillmentEvent>;

const Adjustment = z.object({
  id: z.string(),
  type: z.string(),
  occurred_at: z.string(),
  status: z.enum(["pending", "completed", "failed"]),
  line_items: z.array(LineQuantity).optional(),
  totals: z.array(Total).optional(),
  description: z.string().optional(),
});
export type Adjustment = z.infer<typeof Adjustment>;

export const Order = z.object({
  id: z.string(),
  label: z.string().optional().describe("The order number that the buyer and the merchant see."),
  checkout_id: z.string(),
  permalink_url: z.string().describe("The buyer's own page for this order."),
  currency: z.string(),
  line_items: z.array(OrderLineItem),
  fulfillment: z.object({ expectations: z.array(Expectation), events: z.array(FulfillmentEvent) }),
  adjustments: z.array(Adjustment).optional(),
  totals: z.array(Total),
  attribution: Attribution.optional(),
});
export type Order = z.infer<typeof Order>;
