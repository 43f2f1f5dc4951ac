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
      checkout_receipt: z.string(),
    })
    // A replay keeps its receipt, also for a platform that no longer negotiates the signature.
    .partial()
    .optional(),
});
export type MandateMembers = { ap2?: { merchant_authorization: string; checkout_receipt?: string } };

/** The `vct` of each kind of checkout mandate. */
export const CLOSED_MANDATE = "mandate.checkout.1";
export const OPEN_MANDATE = "mandate.checkout.open.1";

/** The `type` of each constraint that AP2 defines for them. */
export const ALLOWED_MERCHANTS = "checkout.allowed_merchants";
export const LINE_ITEMS = "checkout.line_items";

/** These say what an open mandate is, and who may use it when. Any other claim is one that it fixes for the closed one. */
const OWN_CLAIMS: readonly string[] = ["vct", "constraints", "cnf", "iat", "nbf", "exp", "iss", "aud", "jti"];

export function presetClaims(openMandate: object): [string, unknown][] {
  return Object.entries(openMandate).filter(([name]) => !OWN_CLAIMS.includes(name));
}

const receipt = { iss: z.string(), iat: z.int(), reference: z.string(), checkout_id: z.string().optional() };

/** The claims of the JWT in `ap2.checkout_receipt`. */
export const CheckoutReceipt = z.discriminatedUnion("status", [
  z.object({ status: z.literal("Success"), ...receipt, order_id: z.string() }),
  z.object({ status: z.literal("Error"), ...receipt, error: z.string(), error_description: z.string() }),
]);
export type CheckoutReceipt = z.infer<typeof CheckoutReceipt>;

export type MandateErrorCode =
  | "mandate_required"
  | "agent_missing_key"
  | "mandate_invalid_signature"
  | "mandate_expired"
  | "mandate_scope_mismatch"
  | "merchant_authorization_invalid"
  | "merchant_authorization_missing";
