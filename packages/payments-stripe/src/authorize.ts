// Puts a hold on a card.
import type { Authorization, Payment } from "@tillgate/operations";
import type Stripe from "stripe";
import { toStripeAmount } from "./amounts.ts";
import { type Api, isReplay, once, StripeFailure } from "./api.ts";
import { openIntent, readIntent } from "./intents.ts";
import { authorizationOf, declined, refusal } from "./outcomes.ts";

/** `token` is the id of a PaymentMethod or a Token. */
export interface TokenPayment extends Payment {
  token: string;
  returnUrl: string;
  buyerPresent?: boolean;
}

async function confirm(
  api: Api,
  intentId: string,
  { key, token, returnUrl, buyerPresent }: TokenPayment,
): Promise<Stripe.Response<Stripe.PaymentIntent> | StripeFailure> {
  const method = token.startsWith("pm_")
    ? { id: token }
    : await api.attempt("accept the token", (stripe) =>
        stripe.paymentMethods.create({ type: "card", card: { token } }, once("tokenize", key)),
      );
  if (method instanceof StripeFailure) return method;
  // No customer is ever named. That is what makes Stripe refuse a payment method that a customer has saved.
  const parameters: Stripe.PaymentIntentConfirmParams = {
    payment_method: method.id,
    return_url: returnUrl,
    // Stripe.js then shows the bank's challenge in a dialog, where otherwise it would leave the page for it.
    ...(buyerPresent && { use_stripe_sdk: true }),
  };
  return api.attempt("confirm the payment", (stripe) =>
    stripe.paymentIntents.confirm(intentId, parameters, once("confirm", key)),
  );
}

export async function authorize(api: Api, payment: TokenPayment): Promise<Authorization> {
  const amount = toStripeAmount(payment);
  if (amount === undefined) return declined("This exact total cannot be paid by card in this currency.");

  const intent = await openIntent(api, payment, amount);
  if (intent instanceof StripeFailure) {
    if (!intent.isRefusal) throw intent;
    return refusal(intent.code, intent.declineCode);
  }
  const earlier = authorizationOf(intent);
  if (earlier) return earlier;

  const answer = await confirm(api, intent.id, payment);
  if (answer instanceof StripeFailure && !answer.isRefusal) throw answer;
  // A refusal may only mean that a twin of this call, or a void, came first. The state decides.
  const isCurrent = !(answer instanceof StripeFailure) && !isReplay(answer.lastResponse.headers);
  const authorization = authorizationOf(isCurrent ? answer : await readIntent(api, intent.id));
  if (authorization) return authorization;
  if (answer instanceof StripeFailure) return refusal(answer.code, answer.declineCode);
  throw new Error(`Stripe has no outcome yet for ${intent.id}.`);
}
