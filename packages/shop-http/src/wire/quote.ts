// A basket and its quote, on the wire.
import { z } from "zod";
import { Address, WireDelivery, WireWay } from "./delivery.ts";
import { onlyWith } from "./features.ts";
import { Claim, PointCount, WireBasketMembership } from "./loyalty.ts";
import { Unit, WireMeasures } from "./units.ts";
import { Amount, Currency, Id, Language, Link, OptionalText, Quantity, Typed } from "./values.ts";

const BasketLine = z.object({
  id: Id,
  item_id: z.string().describe("Any text that a buyer sent."),
  quantity: Quantity,
  unit: onlyWith("units", Unit.optional(), "The one that your last quote named. Always read quantity in your own."),
});

const Group = WireWay.extend({ id: Id, line_ids: z.array(Id).describe("Disregard those that do not ship.") });

export const WireBasket = z.object({
  currency: Currency,
  language: Language,
  lines: z.array(BasketLine).describe("Two lines may name one item."),
  buyer: z
    .object({ email: Typed, first_name: Typed, last_name: Typed, phone_number: Typed })
    .optional()
    .describe("Not verified, so it must not unlock a customer's prices or change their record."),
  ...WireWay.shape,
  groups: onlyWith(
    "groups",
    z.array(Group).optional(),
    "Only where the goods go several ways, in place of destination, shipping_option_id and pickup_location_id.",
  ),
  location: Address.optional().describe("Where the buyer probably is, for tax while there is no destination."),
  discount_codes: z.array(z.string()).describe("As the buyer typed them. Empty without the feature `discounts`."),
  memberships: onlyWith(
    "member_prices",
    z.array(WireBasketMembership).optional(),
    "Give what each brings as a discount.",
  ),
  fees: z
    .array(z.object({ title: z.string(), amount: Amount }))
    .describe("Charges to add to the total, such as gift wrap. Empty without the feature `fees`."),
});

const Line = z.object({
  id: Id.describe("The id of the basket's line."),
  title: z.string().min(1),
  sku: OptionalText.describe("For the merchant's console and books. Buyers are not shown it."),
  image_url: Link.nullish(),
  unit_price: Amount,
  subtotal: Amount.nullish().describe("Only if you round it to something other than unit_price times quantity."),
  requires_shipping: z.boolean(),
  stock: z.int().nullish().describe("How many of the item can be sold now. Absent if that is not counted."),
  ...WireMeasures.shape,
});

const Discount = z.object({
  code: OptionalText.describe("Absent for a discount that applies by itself."),
  title: z.string().min(1),
  amount: Amount,
  allocations: z
    .array(z.object({ line_id: Id, amount: Amount }))
    .nullish()
    .describe("Its parts, which add up to amount. Absent for a discount on shipping or on the whole order."),
  eligibility: onlyWith("member_prices", Claim.nullish(), "The claim of the membership that it is given for."),
});

const RejectedCode = z.object({
  index: z.int().min(0).describe("Its place in discount_codes, from 0."),
  reason: z.enum(["invalid", "expired", "already_applied", "combination_disallowed", "user_ineligible"]),
  message: z.string().min(1).describe("For the buyer."),
});

const Tax = z.object({
  amount: Amount,
  included: z.boolean().describe("Whether the prices hold it already."),
  title: OptionalText.describe('Such as "VAT". Without it, the gateway names it.'),
  percent: z.number().min(0).max(1000).nullish(),
  country: z
    .string()
    .regex(/^[A-Z]{2}$/, "must be an ISO 3166-1 code, such as DE")
    .nullish()
    .describe("Where it is owed."),
  region: OptionalText,
});

export const WireQuote = z.object({
  currency: Currency,
  lines: z.array(Line).nullable().describe("Leave out a line whose item you do not sell. Price a short one in full."),
  ...WireDelivery.shape,
  groups: onlyWith("groups", z.array(WireDelivery.extend({ id: Id })).nullish(), "One for each in the request."),
  discounts: z.array(Discount).nullish(),
  rejected_codes: z.array(RejectedCode).nullish(),
  earnings: onlyWith(
    "member_prices",
    z.array(z.object({ claim: Claim, points: PointCount })).nullish(),
    "The points that a membership earns, in place of what its rate gives.",
  ),
  tax: Amount.nullish().describe("Tax on top of the prices. Absent while there is no place to tax by."),
  included_tax: Amount.nullish().describe("Tax that the prices hold already. It adds nothing."),
  taxes: onlyWith(
    "tax_rates",
    z.array(Tax).nullish(),
    "The tax at each rate. If there is any, tax and included_tax are not read.",
  ),
  total: Amount.describe("Lines, shipping, fees and tax, less discounts."),
});
