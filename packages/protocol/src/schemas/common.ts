// Wire types that several resources share, in the newest release's shape.
import { z } from "zod";
import { wellFormedClaims } from "../claims.ts";
import { FIELD_LENGTHS, LIMITS } from "../limits.ts";
import { oneLine } from "../text.ts";

export const Id = z
  .string()
  .min(1)
  .max(LIMITS.idLength)
  .refine((id) => !/\p{Cc}/u.test(id), "must not hold control characters");

export const Text = z.string().max(LIMITS.textLength);

/** A caller's text that is kept on one line. */
export const line = (length: number): z.ZodString => z.string().max(length).overwrite(oneLine);

export const Amount = z.int().describe("In the currency's minor unit: 1250 is 12.50 USD, or 1250 JPY.");

export const Eligibility = z.array(z.string().max(LIMITS.idLength)).max(LIMITS.entries).overwrite(wellFormedClaims);

/** Requests are held to these lengths, and answers are not: what was stored before them may be longer. */
function personal(field: (length: number) => z.ZodString) {
  const part = (name: keyof typeof FIELD_LENGTHS): z.ZodOptional<z.ZodString> => field(FIELD_LENGTHS[name]).optional();
  const address = z.object({
    first_name: part("first_name"),
    last_name: part("last_name"),
    street_address: part("street_address"),
    extended_address: part("extended_address"),
    address_locality: part("address_locality").describe("City."),
    address_region: part("address_region").describe("Such as CA."),
    postal_code: part("postal_code"),
    address_country: part("address_country").describe("Such as US."),
    phone_number: part("phone_number"),
  });
  const buyer = z.object({
    email: part("email").describe("Needed to complete."),
    first_name: part("first_name"),
    last_name: part("last_name"),
    phone_number: part("phone_number"),
  });
  const context = address
    .pick({ address_country: true, address_region: true, postal_code: true })
    .extend({
      language: field(LIMITS.idLength).optional(),
      currency: field(LIMITS.idLength).optional(),
      location: field(LIMITS.idLength).optional().describe("The id of a shop that the buyer prefers."),
      eligibility: Eligibility.optional(),
    })
    .describe("Decides currency and tax until there is an address.");
  return { address, buyer, context };
}

const answered = personal(() => Text);
export const PostalAddress = answered.address;
export type PostalAddress = z.infer<typeof PostalAddress>;
export const Buyer = answered.buyer;
export type Buyer = z.infer<typeof Buyer>;
export const Context = answered.context;
export type Context = z.infer<typeof Context>;

const requested = personal(line);
export const AddressRequest = requested.address;
export const BuyerRequest = requested.buyer;
export const ContextRequest = requested.context;

export const Attribution = z
  .record(Id, line(LIMITS.textLength))
  .refine((map) => Object.keys(map).length <= LIMITS.entries, `has more than the limit of ${LIMITS.entries} entries`)
  .describe("Campaign and click ids.");
export type Attribution = z.infer<typeof Attribution>;

export const Signals = z.looseObject({}).describe("Such as dev.ucp.buyer_ip. Not stored.");

export const Link = z.object({ type: z.string(), url: z.string(), title: z.string().optional() });
export type Link = z.infer<typeof Link>;

export const Description = z.object({ plain: z.string() });
export type Description = z.infer<typeof Description>;

export const Total = z.object({
  type: z.string().describe("subtotal, items_discount, discount, fulfillment, fee, tax or total."),
  display_text: z.string().optional(),
  amount: Amount,
  lines: z
    .array(z.object({ display_text: z.string(), amount: Amount }))
    .optional()
    .describe("Its parts, such as the tax at each rate."),
});
export type Total = z.infer<typeof Total>;

const Scale = z.int().min(0).max(15);

const Unit = z.object({ unit: z.string(), scale: Scale.optional(), display_text: z.string() });

export const QuantityUnit = Unit.extend({ increment: z.int().optional() }).describe(
  "Absent for pieces. The price is for one whole unit, and quantity counts steps of 10^-scale of it, in multiples of increment: 1250 at scale 3 is 1.25.",
);
export type QuantityUnit = z.infer<typeof QuantityUnit>;

const Measure = Unit.extend({ value: z.int() });

export const UnitPrice = z
  .object({ amount: Amount, currency: z.string(), measure: Measure, reference: Measure })
  .describe("The item holds measure, so reference costs amount.");
export type UnitPrice = z.infer<typeof UnitPrice>;

export const Item = z.object({
  id: z.string(),
  title: z.string(),
  price: Amount,
  image_url: z.string().optional(),
  quantity_unit: QuantityUnit.optional(),
  unit_price: UnitPrice.optional(),
});
export type Item = z.infer<typeof Item>;

export const LineItem = z.object({ id: z.string(), item: Item, quantity: z.int(), totals: z.array(Total) });
export type LineItem = z.infer<typeof LineItem>;

export const LineItemRequest = z.object({
  id: Id.optional().describe("From an earlier answer. None for a new line."),
  item: z.object({
    id: Id.describe("A variant's id."),
    quantity_unit: z.object({ unit: Id, scale: Scale.optional() }).optional().describe("By default, the item's own."),
  }),
  quantity: z.int().min(1).describe("Pieces, or steps of the item's quantity_unit: 1.25 kg at scale 3 is 1250."),
});
export type LineItemRequest = z.infer<typeof LineItemRequest>;

export const LineItemsRequest = z.array(LineItemRequest).max(LIMITS.lines);
