// The handlers that the profile lists, and the credential that each one takes.
import type { AuthorizationRequest, PaymentHandler } from "@tillgate/operations";
import { stripeForm } from "./form.ts";
import { isTestMode, type StripeContext, type StripeSettings } from "./settings.ts";

const GOOGLE_PAY_SPEC = "https://pay.google.com/gp/p/ucp/2026-01-23/";

/** Not `card_` or `src_`: those name what a merchant has saved. */
const STRIPE_TOKEN = /^(pm|tok)_\w{1,250}$/;

export function handlersFor(settings: StripeSettings, { businessName, publicUrl }: StripeContext): PaymentHandler[] {
  const { id, publishable_key, google_pay } = settings;
  const stripe: PaymentHandler = {
    name: stripeForm.handlerName,
    id,
    version: "2026-08-25",
    available_instruments: [{ type: "card" }],
    config: { publishable_key, environment: isTestMode(settings) ? "test" : "live" },
  };
  if (!google_pay) return [stripe];

  const card = {
    type: "CARD",
    parameters: { allowed_auth_methods: google_pay.auth_methods, allowed_card_networks: google_pay.card_networks },
    tokenization_specification: {
      type: "PAYMENT_GATEWAY",
      parameters: { gateway: "stripe", "stripe:version": "2018-10-31", "stripe:publishableKey": publishable_key },
    },
  };
  const googlePay: PaymentHandler = {
    name: "com.google.pay",
    id: google_pay.id,
    version: "2026-01-23",
    spec: GOOGLE_PAY_SPEC,
    schema: `${GOOGLE_PAY_SPEC}schemas/config.json`,
    config: {
      api_version: 2,
      api_version_minor: 0,
      environment: isTestMode(settings) ? "TEST" : "PRODUCTION",
      merchant_info: {
        merchant_id: google_pay.merchant_id,
        merchant_name: google_pay.merchant_name ?? businessName,
        merchant_origin: google_pay.merchant_origin ?? new URL(publicUrl).hostname,
      },
      allowed_payment_methods: [card],
    },
  };
  return [stripe, googlePay];
}

export function instructionsFor(settings: StripeSettings): string {
  const { id, google_pay } = settings;
  return [
    `The handler "${id}" takes the credential {"type": "token", "token": ...} with the id of a Stripe PaymentMethod`,
    "(pm_) or card token (tok_) made with the handler's publishable_key. Never send a card number.",
    isTestMode(settings) && 'It is in test mode and moves no money: the token "pm_card_visa" pays.',
    google_pay && `The handler "${google_pay.id}" takes Google Pay's tokenization data as its credential, unchanged.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Google Pay has Stripe tokenize the card, and passes on Stripe's Token object as JSON text. */
function tokenInGooglePay(text: string): string | undefined {
  try {
    const { id } = JSON.parse(text) as { id?: unknown };
    return typeof id === "string" && id.startsWith("tok_") ? id : undefined;
  } catch {
    return undefined;
  }
}

/** The id of a PaymentMethod or a Token. Nothing else of a credential is ever sent to Stripe. */
export function stripeTokenIn(
  { google_pay }: StripeSettings,
  { instrument, credential }: AuthorizationRequest,
): string | undefined {
  if (typeof credential.token !== "string" || "number" in credential) return undefined;
  const token = instrument.handler_id === google_pay?.id ? tokenInGooglePay(credential.token) : credential.token;
  return token !== undefined && STRIPE_TOKEN.test(token) ? token : undefined;
}
