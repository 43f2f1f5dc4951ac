// Memberships and points, on the wire.
import { isClaim, LIMITS } from "@tillgate/protocol";
import { z } from "zod";
import { Currency, Id, OptionalText, Typed } from "./values.ts";

export const Claim = z.string().refine(isClaim, "must be a reverse-domain name, such as com.example.rewards");
export const PointCount = z.int().min(0);

const Name = z.string().min(1);
const Percent = z.number().min(0).max(100);

export const WireBasketMembership = z.object({
  claim: Claim,
  member_id: Typed.describe("Absent while it is only claimed. Give its prices all the same: no order is placed so."),
  tier_id: Typed,
  discount: z
    .object({ title: z.string(), percent: Percent })
    .optional()
    .describe("Take it off each unit price, rounded half up, as the catalog has shown it."),
});

export const WireMembershipQuery = z.object({
  customer: z.object({ email: z.string() }).optional().describe("They have proven this email. It is in lower case."),
  claims: z.array(z.string()).describe("Not verified. Leave out those that are not yours."),
  language: z.string().describe("What the buyer reads, as a BCP 47 tag such as de-CH."),
});

export const WireMembership = z.object({
  claim: Claim,
  name: Name.describe("The program's."),
  member_id: Id.nullish().describe("Only if the customer is a member. No platform sees it."),
  display_id: OptionalText.describe("Masked, such as ****5678."),
  tier: z.object({ id: Id, name: Name, benefits: z.array(Name).max(LIMITS.entries).nullish() }).nullish(),
  discount: z
    .object({ title: Name, percent: Percent })
    .nullish()
    .describe("With `member_prices`. What the catalog shows off every item, and each basket then asks for."),
  points: z
    .object({
      name: Name,
      code: Name,
      decimal_places: z.int().min(0).max(6).nullish(),
      rate: z
        .object({ earn: PointCount, per: z.record(Currency, z.int().min(1)) })
        .nullish()
        .describe("earn points for each amount in per, by currency, that the goods cost after discounts."),
    })
    .nullish(),
});

export const WireOrderPoints = z.object({
  order_id: Id,
  revision: z.int().describe("For each order and claim, keep the request with the highest."),
  claim: Claim,
  member_id: Id,
  earned: PointCount.describe("What the checkout forecast."),
  kept: PointCount.describe("What refunds, a cancellation and lost disputes have left of that."),
});
