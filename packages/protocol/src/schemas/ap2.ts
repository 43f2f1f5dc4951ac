// The members that the AP2 mandates extension adds to a checkout and to its completion.
import { z } from "zod";

export const MandateRequest = z.object({
  ap2: z
    .object({
      // The published pattern is not applied: it admits no key-binding JWT, which the same schema asks for.
      checkout_mandate: z.string().optional().describe("An SD-JWT that holds the checkout as the merchant signed it."),
    })
    .optional()
    .describe("Required once both profiles have listed the AP2 mandates extension."),
});
export type MandateRequest = z.infer<typeof MandateRequest>;

export const MandateMembers = z.object({
  ap2: z
    .object({
      merchant_authorization: z.string().describe("A detached JWS over the JCS form of this checkout without ap2."),
    })
    .optional(),
});
export type MandateMembers = z.infer<typeof MandateMembers>;

export type MandateErrorCode =
  | "mandate_required"
  | "agent_missing_key"
  | "mandate_invalid_signature"
  | "mandate_expired"
  | "mandate_scope_mismatch"
  | "merchant_authorization_invalid"
  | "merchant_authorization_missing";
