// Wire types that several resources share, in the newest release's shape.
import { z } from "zod";
import { LIMITS } from "../limits.ts";

export const Id = z
  .string()
  .min(1)
  .max(LIMITS.idLength)
  .refine((id) => !/\p{Cc}/u.test(id), "must not hold control characters");

export const Text = z.string().max(LIMITS.textLength);

export const Amount = z.int().describe("In the currency's minor unit: 1250 is 12.50 USD, or 1250 JPY.");

export const PostalAddress = z.object({
  first_name: Text.optional(),
  last_name: Text.optional(),
  street_address: Text.optional(),
  extended_address: Text.optional().describe("Apartment, suite or care-of."),
  address_locality: Text.optional().describe("City or town."),
  address_region: Text.optional().describe("State or province, such as CA."),
  postal_code: Text.optional(),
  address_country: Text.optional().describe("ISO 3166-1 code, such as US."),
  phone_number: Text.optional(),
});
export type PostalAddress = z.infer<typeof PostalAddress>;

export const Buyer = z.object({
  email: Text.optional().describe("Needed before a checkout can be completed."),
  first_name: Text.optional(),
  last_name: Text.optional(),
  phone_number: Text.optional(),
});
export type Buyer = z.infer<typeof Buyer>;

export const Context = PostalAddress.pick({ address_country: true, address_region: true, postal_code: true })
  .extend({ language: Text.optional(), currency: Text.optional() })
  .describe("Hints about the buyer, used to estimate tax until there is an address.");
export type Context = z.infer<typeof Context>;

export const Attribution = z
  .record(Id, Text)
  .refine((map) => Object.keys(map).length <= LIMITS.entries, `has more than the limit of ${LIMITS.entries} entries`)
  .describe("Campaign and click identifiers, passed on to the order.");
export type Attribution = z.infer<typeof Attribution>;

export const Signals = z.looseObject({}).describe("What the platform observed, such as dev.ucp.buyer_ip. Not stored.");

export const Link = z.object({ type: z.string(), url: z.string(), title: z.string().optional() });
export type Link = z.infer<typeof Link>;

export const Description = z.object({ plain: z.string() });
export type Description = z.infer<typeof Description>;

export const Total = z.object({
  type: z.string().describe("subtotal, items_discount, discount, fulfillment, fee, tax or total."),
  display_text: z.string().optional(),
  amount: Amount,
});
export type Total = z.infer<typeof Total>;

export const Item = z.object({ id: z.string(), title: z.string(), price: Amount, image_url: z.string().optional() });
export type Item = z.infer<typeof Item>;

export const LineItem = z.object({ id: z.string(), item: Item, quantity: z.int(), totals: z.array(Total) });
export type LineItem = z.infer<typeof LineItem>;

export const LineItemRequest = z.object({
  id: Id.optional().describe("The line's id from an earlier answer. Leave it out for a new line."),
  item: z.object({
    id: Id.describe("The id of the product, or of its variant where it has several."),
    quantity_unit: z
      .object({ unit: Id, scale: z.int().optional() })
      .optional()
      .describe("Leave it out: everything is sold by the piece."),
  }),
  quantity: z.int().min(1),
});
export type LineItemRequest = z.infer<typeof LineItemRequest>;

export const LineItemsRequest = z.array(LineItemRequest).max(LIMITS.lines);
