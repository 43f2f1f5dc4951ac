// What a buyer's page may load, and who may frame it.
import type { Service } from "@tillgate/operations";
import { NEWEST } from "@tillgate/protocol";

/** From Stripe's integration security guide. Its card field and a bank's challenge are frames. */
const STRIPE = {
  scripts: ["https://js.stripe.com", "https://*.js.stripe.com"],
  frames: ["https://js.stripe.com", "https://*.js.stripe.com", "https://hooks.stripe.com"],
  connections: ["https://api.stripe.com"],
};

export interface PolicyRequest {
  nonce: string;
  takesPayment: boolean;
  frameAncestors: readonly string[];
}

export function contentPolicy(service: Service): (request: PolicyRequest) => string {
  const hasStripe = "dev.tillgate.stripe" in service.profile(NEWEST).ucp.payment_handlers;
  return ({ nonce, takesPayment, frameAncestors }) => {
    const stripe = takesPayment && hasStripe ? STRIPE : undefined;
    const directives: Record<string, readonly string[]> = {
      "default-src": [],
      "script-src": [`'nonce-${nonce}'`, ...(stripe?.scripts ?? [])],
      "style-src": [`'nonce-${nonce}'`],
      // Product images are wherever the catalog says.
      "img-src": ["https:", "data:", ...(service.local ? ["http:"] : [])],
      "connect-src": ["'self'", ...(stripe?.connections ?? [])],
      "frame-src": stripe?.frames ?? [],
      "frame-ancestors": frameAncestors,
      "base-uri": [],
      "form-action": [],
    };
    return Object.entries(directives)
      .map(([name, sources]) => `${name} ${sources.join(" ") || "'none'"}`)
      .join("; ");
  };
}
