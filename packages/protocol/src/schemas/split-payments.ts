// The split payments extension: what each instrument contributes, and which instruments go together.
import { z } from "zod";
import { LIMITS } from "../limits.ts";

/** The type of an instrument that has a balance. */
export const GIFT_CARD = "gift_card";

const Contribution = z.object({
  amount: z.int().min(0).max(LIMITS.amount).optional().describe("Its share, if not as much as it can pay."),
});

/** Only a completion has amounts: nothing of a split is kept between two calls. */
export const SplitRequest = z.object({
  payment: z.object({ instruments: z.array(Contribution).max(LIMITS.entries).optional() }),
});
export type SplitRequest = z.infer<typeof SplitRequest>;

export const SplitMembers = z.object({
  payment: z.object({ instruments: z.array(z.object({ amount: z.int().optional() })) }).optional(),
});
export type SplitMembers = z.infer<typeof SplitMembers>;

export const InstrumentGroup = z
  .object({ types: z.array(z.string()).min(1), min: z.int().min(0).default(0), max: z.int().min(1).default(1) })
  .refine(({ min, max }) => min <= max, { path: ["max"], error: "must be at least min" });
export type InstrumentGroup = z.infer<typeof InstrumentGroup>;

export const SplitConfig = z.object({ allowed_combinations: z.array(z.array(InstrumentGroup).min(1)).min(1) });
export type SplitConfig = z.infer<typeof SplitConfig>;

/** What a gift card pays of a sale, as its buyer is told. */
export interface GiftCardShare {
  last_digits: string;
  amount: number;
}

/** The buyer's API's answer about the gift cards that they mean to pay with, in their order. */
export interface GiftCardPreview {
  gift_cards: ((GiftCardShare & { balance: number }) | { problem: string })[];
}
