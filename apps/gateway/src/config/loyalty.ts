// The `loyalty:` block of tillgate.yaml.
import { isClaim, LIMITS, parsePercent } from "@tillgate/protocol";
import { z } from "zod";
import { Count } from "./values.ts";

const Stated = z.string().trim().min(1, "must not be empty").max(LIMITS.idLength);

const Percent = z
  .string()
  .transform(parsePercent)
  .pipe(z.number("must be a percentage such as 5 or 7.5").max(1_000_000, "must be at most 100"));

const Multiplier = z
  .string()
  .regex(/^\d{1,3}(\.\d{1,2})?$/, "must be a number with at most two decimals, such as 1.5")
  .transform((text) => Math.round(Number(text) * 100));

const Tier = z.strictObject({
  id: Stated.describe("What platforms know it by."),
  name: Stated.describe("What members read."),
  threshold: Count.optional().describe("The points that it takes. The first tier has none, and each later one more."),
  discount_percent: Percent.optional().describe("The share that its members have off every item."),
  multiplier: Multiplier.optional().describe("How many times the usual points its members earn, such as 1.5."),
  benefits: z.array(Stated).max(LIMITS.entries).optional().describe("What members are told that they get."),
});

function refuseDisorder(tiers: z.output<typeof Tier>[], context: z.RefinementCtx): void {
  for (const [index, { id, threshold }] of tiers.entries()) {
    const refuse = (key: string, message: string): void =>
      context.addIssue({ code: "custom", path: [index, key], message });
    if (tiers.findIndex((other) => other.id === id) < index) refuse("id", "is also an earlier tier's");
    if (index === 0 && threshold) refuse("threshold", "must be left out, since every member starts in the first tier");
    if (index > 0 && (threshold ?? 0) <= (tiers[index - 1]?.threshold ?? 0))
      refuse("threshold", "must be given, and be above that of the tier before");
  }
}

export const Loyalty = z
  .strictObject({
    claim: Stated.refine(isClaim, "must be a reverse-domain name such as com.example.rewards").describe(
      "What platforms send in `context.eligibility`: your domain reversed, and a name.",
    ),
    name: Stated.describe("The program's name."),
    points: z
      .strictObject({
        name: Stated.describe("What they are called, in the plural."),
        code: Stated.default("PTS").describe("Their short name for programs."),
        earn: Count.prefault("1").describe("How many a member earns for each `per` that the goods cost."),
        per: z
          .union([z.string(), z.record(z.string(), z.string())], "must be an amount, or one for each currency")
          .describe("An amount. With `markets`, one for each currency: `{ EUR: 1, JPY: 150 }`."),
      })
      .describe("What members earn."),
    tiers: z.array(Tier).max(LIMITS.entries).superRefine(refuseDisorder).optional().describe("The lowest first."),
  })
  .optional()
  .describe("A [loyalty program](customers.md#loyalty) for the `customers`.");
