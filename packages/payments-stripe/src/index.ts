// Payments through Stripe. The `stripe` package is loaded only once a shop configures it.
import type { PaymentProcessor } from "@tillgate/operations";
import type { StripeContext, StripeSettings } from "./settings.ts";

export { handlerIds, isTestMode, type StripeContext, type StripeSettings, stripeSettings } from "./settings.ts";

/** Makes no request. Rejects if Stripe cannot be trusted to charge the shop's currency exactly. */
export async function stripeProcessor(settings: StripeSettings, context: StripeContext): Promise<PaymentProcessor> {
  const { createProcessor } = await import("./processor.ts");
  return createProcessor(settings, context);
}
