// What a PaymentIntent's state means for a checkout, in words fit for the buyer.
import type { Authorization, Declined, NeedsBuyer } from "@tillgate/operations";
import type Stripe from "stripe";

export const declined = (reason: string): Declined => ({ outcome: "declined", reason });

const NEEDS_BUYER: NeedsBuyer = {
  outcome: "needs_buyer",
  reason: "The bank asks the buyer to confirm this payment.",
};

const WRONG_DETAILS = "The card's details are not correct. Check them, or try another payment method.";

/** Only what an honest buyer can act on. A lost, stolen or suspect card reads like any other decline. */
const REASONS = new Map([
  ["insufficient_funds", "The card has insufficient funds. Try another payment method."],
  ["expired_card", "The card has expired. Try another payment method."],
  ["incorrect_cvc", WRONG_DETAILS],
  ["incorrect_number", WRONG_DETAILS],
  ["incorrect_zip", WRONG_DETAILS],
  ["card_not_supported", "The card does not support this kind of purchase. Try another payment method."],
  ["currency_not_supported", "The card does not support this currency. Try another payment method."],
  ["processing_error", "The card could not be processed, and nothing was charged. Try again."],
  ["payment_intent_authentication_failure", "The bank did not confirm the payment. Try again, or try another card."],
  ["token_already_used", "The payment token has already been used. Obtain a new one."],
  ["amount_too_small", "The total is below the smallest amount that can be paid by card."],
  ["amount_too_large", "The total is above the largest amount that can be paid by card."],
]);

/** The issuer's code, where there is one, overrides Stripe's broader one. */
export function refusal(code: string | undefined, declineCode: string | undefined): Authorization {
  const cause = declineCode || code || "";
  if (cause === "authentication_required") return NEEDS_BUYER;
  return declined(REASONS.get(cause) ?? "The payment was declined. Try another payment method.");
}

/** Undefined if it has not been confirmed. Throws while Stripe itself does not know. */
export function authorizationOf(intent: Stripe.PaymentIntent): Authorization | undefined {
  const { id, status, last_payment_error, client_secret } = intent;
  switch (status) {
    case "requires_capture":
    case "succeeded":
      return { outcome: "authorized", reference: id };
    case "requires_action":
      return { ...NEEDS_BUYER, challenge: { client_secret } };
    case "canceled":
      return declined("The payment was canceled, and nothing was charged.");
    case "requires_payment_method":
      return last_payment_error ? refusal(last_payment_error.code, last_payment_error.decline_code) : undefined;
    default:
      throw new Error(`Stripe has no outcome yet for ${id}, which is ${status}.`);
  }
}
