// The payment port, put together from Stripe's parts.
import type { PaymentProcessor } from "@tillgate/operations";
import { hasCertainUnit } from "./amounts.ts";
import { type Api, stripeClient, withinDeadline } from "./api.ts";
import { AUTHORIZATION_DEADLINE_MS, authorize } from "./authorize.ts";
import { checkSettings, uncertainUnit } from "./check.ts";
import { stripeForm } from "./form.ts";
import { handlersFor, instructionsFor, stripeTokenIn } from "./handlers.ts";
import { capture, release } from "./holds.ts";
import { lookup } from "./intents.ts";
import { declined } from "./outcomes.ts";
import { whyNotPayable } from "./payable.ts";
import { refund } from "./refunds.ts";
import type { StripeContext, StripeSettings } from "./settings.ts";
import { noticesOf, verifiedEvent } from "./webhooks.ts";

export function createProcessor(settings: StripeSettings, context: StripeContext): PaymentProcessor {
  if (!hasCertainUnit(context.currency)) throw new Error(uncertainUnit(context.currency));
  const stripe = stripeClient(settings);
  const api = (): Api => withinDeadline(stripe);
  const { webhook_secret } = settings;

  return {
    handlers: handlersFor(settings, context),
    instructions: instructionsFor(settings),
    checkoutPageForms: [stripeForm],

    checkSettings: (currencies = [context.currency]) => checkSettings(api(), settings, currencies),
    whyNotPayable,

    async authorize(request) {
      const token = stripeTokenIn(settings, request);
      if (!token) return declined("card.not_a_token");
      return authorize(withinDeadline(stripe, AUTHORIZATION_DEADLINE_MS), request, token, context.publicUrl);
    },

    lookup: (payment) => lookup(api(), payment),
    capture: (payment) => capture(api(), payment),
    void: (payment) => release(api(), payment),
    refund: (request) => refund(api(), request),

    receive: webhook_secret
      ? async (request) => noticesOf(api(), verifiedEvent(request, webhook_secret, context.now()))
      : undefined,
  };
}
