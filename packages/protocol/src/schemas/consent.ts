// The members that the buyer consent extension adds to a buyer.
import { z } from "zod";

/** The purposes that UCP defines, as we describe them to the buyer. */
export const CONSENT_PURPOSES = {
  "dev.ucp.consent.analytics": "Measure how I use this shop",
  "dev.ucp.consent.marketing": "Send me news and offers",
  "dev.ucp.consent.preferences": "Remember my preferences",
  "dev.ucp.consent.sale_or_sharing": "Sell or share my personal data with others",
} as const;

export type ConsentPurpose = keyof typeof CONSENT_PURPOSES;

const Purpose = z.enum(Object.keys(CONSENT_PURPOSES) as ConsentPurpose[]);

const Decision = z.object({
  granted: z.boolean(),
  source: z.enum(["business", "platform"]).describe('"platform" if the buyer has said so, "business" for the default.'),
});

/** An object rather than a record, because purposes that we have not offered are ignored and not refused. */
const Decisions = z.object(Object.fromEntries(Purpose.options.map((purpose) => [purpose, Decision.optional()])));

export const ConsentRequest = z.object({
  buyer: z
    .object({
      consent: Decisions.optional().describe("Only what the buyer has stated."),
    })
    .optional(),
});

export const ConsentMembers = z.object({
  buyer: z
    .object({ consent: z.record(z.string(), Decision.extend({ description: z.string() })).optional() })
    .optional(),
});
export type ConsentMembers = z.infer<typeof ConsentMembers>;
