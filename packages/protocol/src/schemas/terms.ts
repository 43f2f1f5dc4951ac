// The members that the payment terms extension adds to a checkout's payment, and to an order.
import { z } from "zod";
import { Description, Id } from "./common.ts";

/** The one type of schedule that is due at completion. */
export const IMMEDIATE = "immediate";

export const TERM_CHANGED = "payment_term_changed";

export const PaymentTerm = z.object({
  id: z.string(),
  title: z.string(),
  description: Description.optional(),
  schedules: z.array(
    z.object({
      id: z.string(),
      type: z.string(),
      description: Description,
      due_at: z.string().optional(),
      amount: z.int(),
    }),
  ),
});
export type PaymentTerm = z.infer<typeof PaymentTerm>;

export const TermsRequest = z.object({
  payment: z.object({ selected_term_id: Id.optional().describe("One of payment.terms. Not on create.") }).optional(),
});
export type TermsRequest = z.infer<typeof TermsRequest>;

export const TermsMembers = z.object({
  payment: z.object({ terms: z.array(PaymentTerm).optional(), selected_term_id: z.string().optional() }).optional(),
});
export type TermsMembers = z.infer<typeof TermsMembers>;

export const AcceptedTermMembers = z.object({
  payment: z.object({ accepted_term: PaymentTerm.optional() }).optional(),
});
export type AcceptedTermMembers = z.infer<typeof AcceptedTermMembers>;
