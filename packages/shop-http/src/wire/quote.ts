// A basket and its quote, on the wire.
import { z } from "zod";
import { Amount, Currency, Id, Link, OptionalText, Quantity } from "./values.ts";

const Typed = z.string().optional();

const Address = z.object({
  first_name: Typed,
  last_name: Typed,
  phone_number: Typed,
  street_address: Typed,
  extended_address: Typed,
  address_locality: Typed.describe("The city."),
  address_region: Typed.describe("A code such as CA, wherever it was recognised."),
  postal_code: Typed,
  address_country: Typed.describe("An ISO 3166-1 alpha-2 code, wherever it was recognised."),
});

export const WireBasket = z.object({
  currency: Currency,
  lines: z
    .array(z.object({ id: Id, item_id: z.string().describe("Any text that a buyer sent."), quantity: Quantity }))
    .describe("Two lines may name one item."),
  buyer: z
    .object({ email: Typed, first_name: Typed, last_name: Typed, phone_number: Typed })
    .optional()
    .describe("Not verified, so it must not unlock a customer's prices or change their record."),
  destination: Address.optional().describe("Where the goods go. It may be partial."),
  location: Address.optional().describe("Where the buyer probably is, for tax while there is no destination."),
  shipping_option_id: Typed.describe("When absent, choose the cheapest."),
  discount_codes: z.array(z.string()).describe("As the buyer typed them. Empty without the feature `discounts`."),
  fees: z
    .array(z.object({ title: z.string(), amount: Amount }))
    .describe("Charges to add to the total, such as gift wrap. Empty without the feature `fees`."),
});

const Line = z.object({
  id: Id.describe("The id of the basket's line."),
  title: z.string().min(1),
  image_url: Link.nullish(),
  unit_price: Amount,
  subtotal: Amount.nullish().describe("Only if you round it to something other than unit_price times quantity."),
  requires_shipping: z.boolean(),
  stock: z.int().nullish().describe("How many of the item can be sold now. Absent if that is not counted."),
});

const Discount = z.object({
  code: OptionalText.describe("Absent for a discount that applies by itself."),
  title: z.string().min(1),
  amount: Amount,
  allocations: z
    .array(z.object({ line_id: Id, amount: Amount }))
    .nullish()
    .describe("Its parts, which add up to amount. Absent for a discount on shipping or on the whole order."),
});

const RejectedCode = z.object({
  index: z.int().min(0).describe("Its place in discount_codes, from 0."),
  reason: z.enum(["invalid", "expired", "already_applied", "combination_disallowed", "user_ineligible"]),
  message: z.string().min(1).describe("For the buyer."),
});

export const WireQuote = z.object({
  currency: Currency,
  lines: z.array(Line).nullable().describe("Leave out a line whose item you do not sell. Price a short one in full."),
  shipping_options: z
    .array(
      z.object({ id: Id, title: z.string().min(1), description: OptionalText, carrier: OptionalText, price: Amount }),
    )
    .nullish()
    .describe("Empty without a destination, if you do not deliver there, or if nothing ships."),
  shipping_option_id: Id.nullish().describe("The option in the total. Absent if the one asked for is not on offer."),
  address_problem: z
    .object({ member: Address.keyof(), message: z.string().min(1) })
    .nullish()
    .describe("What the buyer must correct before the quote can be final."),
  discounts: z.array(Discount).nullish(),
  rejected_codes: z.array(RejectedCode).nullish(),
  tax: Amount.nullish().describe("Tax on top of the prices. Absent while there is no place to tax by."),
  included_tax: Amount.nullish().describe("Tax that the prices hold already. It adds nothing."),
  total: Amount.describe("Lines, shipping, fees and tax, less discounts."),
});
