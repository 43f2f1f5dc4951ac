// Stripe's own card field. The number goes from its frame to Stripe, and this page sees only a token.
import type { Stripe, StripeCardElement } from "@stripe/stripe-js";
import { loadStripe } from "@stripe/stripe-js/pure/index.js";
import type { JsonObject, PaymentHandlerEntry } from "@tillgate/protocol";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { FormProps, HandlerSupport } from "./handlers.ts";

const NOT_LOADED = "The card form could not be loaded. Check your connection, and reload the page.";

async function stripeFor({ config }: PaymentHandlerEntry): Promise<Stripe> {
  const loaded = await loadStripe(String(config?.publishable_key)).catch(() => null);
  if (!loaded) throw new Error(NOT_LOADED);
  return loaded;
}

/** The frame cannot see our style sheet. */
function styleLike(element: HTMLElement): object {
  const { color, fontFamily, fontSize, caretColor } = getComputedStyle(element);
  return { style: { base: { color, fontFamily, fontSize, iconColor: color, "::placeholder": { color: caretColor } } } };
}

function Form({ handler, collect }: FormProps): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const mounting = stripeFor(handler).then((stripe): [Stripe, StripeCardElement] => {
      const element = place.current as HTMLElement;
      const card = stripe.elements().create("card", styleLike(element));
      card.on("change", ({ error }) => setProblem(error?.message));
      card.mount(element);
      return [stripe, card];
    });
    mounting.catch(() => setProblem(NOT_LOADED));

    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.onchange = () => mounting.then(([, card]) => place.current && card.update(styleLike(place.current)));

    collect.current = async () => {
      const [stripe, card] = await mounting;
      const { paymentMethod, error } = await stripe.createPaymentMethod({ type: "card", card });
      if (error) throw new Error(error.message ?? "The card's details are not complete.");
      const display = { brand: paymentMethod.card?.brand, last_digits: paymentMethod.card?.last4 };
      return {
        id: "card",
        handler_id: handler.id,
        type: "card",
        display,
        credential: { type: "token", token: paymentMethod.id },
      };
    };
    return () => {
      scheme.onchange = null;
      mounting.then(([, card]) => card.destroy()).catch(() => {});
    };
  }, [handler.id]);

  return (
    <fieldset>
      <legend class="label">Card</legend>
      <div class="card-field" ref={place} />
      <p class="field-error" role="alert">
        {problem}
      </p>
      <p class="hint">Your card's details go straight to Stripe. The shop never sees them.</p>
    </fieldset>
  );
}

/** What Stripe.js reports is not trusted either way: the gateway asks Stripe. */
async function challenge(handler: PaymentHandlerEntry, { client_secret }: JsonObject): Promise<undefined> {
  await (await stripeFor(handler)).handleNextAction({ clientSecret: String(client_secret) });
}

export const stripe: HandlerSupport = { title: "Card", Form, challenge };
