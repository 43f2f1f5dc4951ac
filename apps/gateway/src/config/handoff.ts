// The `handoff` block of tillgate.yaml: the merchant's own checkout, in place of `payments`.
import type { HandedBasket, HandoffLink, OwnCheckout, Shop } from "@tillgate/operations";
import { quantityToDecimal } from "@tillgate/protocol";
import { z } from "zod";

const EXAMPLE = "https://shop.example/cart/{items}?discount={code}";
const PLACEHOLDERS = /\{(items|code)\}/g;

function flawIn(template: string): string | undefined {
  const [unknown] = /\{[^{}]*\}|[{}]/.exec(template.replace(PLACEHOLDERS, "")) ?? [];
  if (unknown) return `has "${unknown}", and the only placeholders are {items} and {code}`;
  // A placeholder in the host would let a basket choose where the buyer goes.
  const isUrl = /^https?:\/\/[^/?#{}@\\\s]+([/?#]\S*)?$/i.test(template) && URL.canParse(template);
  return isUrl ? undefined : `must be a URL such as ${EXAMPLE}`;
}

const Template = z
  .string()
  .trim()
  .superRefine((template, context) => {
    const flaw = flawIn(template);
    if (flaw) context.addIssue(flaw);
  });

export const Handoff = z.strictObject(
  {
    url: Template.optional().describe(
      "Opens your checkout. `{items}` becomes `id:quantity,id:quantity`, and `{code}` the discount code. A WooCommerce store needs none.",
    ),
  },
  { error: ({ code }) => (code === "invalid_type" ? "must have a url below it, or be {} for WooCommerce" : undefined) },
);

interface Settings {
  handoff?: z.output<typeof Handoff>;
  payments: readonly unknown[];
  payment_authentication: boolean;
  ap2: boolean | object;
  pages: { storefront: { checkout?: string } };
  error(path: readonly PropertyKey[], problem: string): Error;
}

/** Returns the settings if they name exactly one way to pay. */
export function withOneWayToPay<Config extends Settings>(config: Config): Config {
  const { handoff, payments, error } = config;
  if (handoff && payments.length > 0) {
    throw error(["handoff"], "stands in place of payments. Remove one of the two");
  }
  if (!handoff && payments.length === 0) {
    throw error(
      ["payments"],
      "needs at least one entry. To have buyers pay in your own checkout instead, set handoff.url, or handoff: {} for WooCommerce",
    );
  }
  return config;
}

/** A lone surrogate, which `encodeURIComponent` throws on, does not survive UTF-8. */
const encoded = (text: string): string => encodeURIComponent(Buffer.from(text).toString());

function filledIn(template: string, { lines, discountCode = "" }: HandedBasket): HandoffLink {
  const items = lines.map(
    ({ itemId, quantity, unit }) => `${encoded(itemId)}:${quantityToDecimal(quantity, unit?.scale)}`,
  );
  const values = { items: items.join(","), code: encoded(discountCode) };
  return {
    url: new URL(template.replace(PLACEHOLDERS, (_, name: keyof typeof values) => values[name])).href,
    lacksCode: !template.includes("{code}"),
    lacksItems: template.includes("{items}") ? undefined : lines.map(({ itemId }) => itemId),
  };
}

/** Undefined if buyers pay through the gateway. */
export function handoffOf({ handoff, error }: Settings, { ownCheckout }: Shop): OwnCheckout | undefined {
  if (!handoff) return undefined;
  const { url } = handoff;
  if (url !== undefined) return { linkTo: async (basket) => filledIn(url, basket) };
  if (ownCheckout) return ownCheckout;
  throw error(["handoff", "url"], `is required with this kind of shop. Name your checkout, as in ${EXAMPLE}`);
}

export function handoffWarnings({ handoff, ap2, payment_authentication, pages }: Settings): string[] {
  if (!handoff) return [];
  return [
    handoff.url?.includes("{items}") === false && "handoff.url has no {items}: buyers arrive without their basket.",
    ap2 && "ap2 is not offered with handoff: a mandate needs a payment through the gateway.",
    payment_authentication && "payment_authentication is not offered with handoff: your own checkout asks the bank.",
    pages.storefront.checkout !== undefined &&
      "pages.storefront.checkout is not used with handoff: a checkout's link leads to your own checkout.",
  ].filter((warning) => typeof warning === "string");
}
