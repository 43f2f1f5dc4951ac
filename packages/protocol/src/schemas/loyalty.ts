// The member that the loyalty extension adds to the catalog's answers, a cart and a checkout.
import { z } from "zod";

const Tier = z.object({
  id: z.string(),
  name: z.string(),
  benefits: z.array(z.object({ id: z.string(), description: z.string() })).optional(),
});

const Reward = z.object({
  currency: z.object({ name: z.string(), code: z.string(), decimal_places: z.int().min(0).optional() }),
  earning_forecast: z.object({ amount: z.int().min(0) }).optional(),
});

export const LoyaltyMembership = z.object({
  id: z.string(),
  name: z.string(),
  display_id: z.string().optional(),
  tiers: z.array(Tier).optional(),
  rewards: z.array(Reward).optional(),
  provisional: z.boolean(),
});
export type LoyaltyMembership = z.infer<typeof LoyaltyMembership>;

/** By eligibility claim. */
export const LoyaltyMembers = z.object({ loyalty: z.record(z.string(), LoyaltyMembership).optional() });
export type LoyaltyMembers = z.infer<typeof LoyaltyMembers>;
