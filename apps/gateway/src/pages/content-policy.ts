// What a buyer's page may load, and who may frame it.
import type { PaymentForm, Service } from "@tillgate/operations";

export interface PolicyRequest {
  nonce: string;
  paymentForms: readonly PaymentForm[];
  frameAncestors: readonly string[];
  /** Where its forms may lead, by default nowhere. Browsers hold every redirect after a form to this too. */
  formsLead?: "here" | "anywhere";
}

export function contentPolicy(service: Service): (request: PolicyRequest) => string {
  return ({ nonce, paymentForms, frameAncestors, formsLead }) => {
    const formSources = (kind: keyof NonNullable<PaymentForm["sources"]>): string[] => [
      ...new Set(paymentForms.flatMap(({ sources }) => sources?.[kind] ?? [])),
    ];
    const directives: Record<string, readonly string[]> = {
      "default-src": [],
      "script-src": [`'nonce-${nonce}'`, ...formSources("script")],
      "style-src": [`'nonce-${nonce}'`],
      // Product images are wherever the catalog says.
      "img-src": ["https:", "data:", ...(service.local ? ["http:"] : [])],
      "connect-src": ["'self'", ...formSources("connect")],
      "frame-src": formSources("frame"),
      "frame-ancestors": frameAncestors,
      "base-uri": [],
      ...(formsLead !== "anywhere" && { "form-action": formsLead ? ["'self'"] : [] }),
    };
    return Object.entries(directives)
      .map(([name, sources]) => `${name} ${sources.join(" ") || "'none'"}`)
      .join("; ");
  };
}
