// The members that the discount extension adds to a cart or a checkout.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Amount, line } from "./common.ts";

export const DiscountRequest = z.object({
  discounts: z
    .object({ codes: z.array(line(LIMITS.idLength)).max(LIMITS.entries).optional() })
    .optional()
    .describe("A code that does not apply gives a warning."),
});

const AppliedDiscount = z.object({
  code: z.string().optional(),
  title: z.string(),
  amount: Amount,
  automatic: z.boolean().optional(),
  method: z.enum(["each", "across"]).optional(),
  priority: z.int(),
  eligibility: z.string().optional(),
  provisional: z.boolean().optional(),
  allocations: z.array(z.object({ path: z.string(), amount: Amount })).optional(),
});

export const DiscountMembers = z.object({
  discounts: z.object({ codes: z.array(z.string()).optional(), applied: z.array(AppliedDiscount) }).optional(),
});
export type DiscountMembers = z.infer<typeof DiscountMembers>;
