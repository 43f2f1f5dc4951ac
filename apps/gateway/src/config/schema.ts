// The keys of tillgate.yaml.
import { type PaymentProcessor, PROOFS } from "@tillgate/operations";
import { handlerIds, stripeSettings } from "@tillgate/payments-stripe";
import { ACCESS_GROUPS, Id, isCurrency } from "@tillgate/protocol";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import { Assistant } from "./assistant.ts";
import { Embedded, Pages } from "./pages.ts";
import { Count, Duration, Flag, Headers, WebUrl } from "./values.ts";

export const Currency = z.string().trim().toUpperCase().refine(isCurrency, "must be an ISO 4217 code such as USD");

const Proof = z.enum(PROOFS);

/** `false` is kept as `{}`: a limit with no number. */
const RateLimit = z.preprocess(
  (value: false | "false" | { requests_per_minute?: z.input<typeof Count> }) =>
    value === false || value === "false" ? {} : value,
  z.strictObject(
    { requests_per_minute: Count.optional() },
    { error: (issue) => (issue.code === "invalid_type" ? "must be false, or set requests_per_minute" : undefined) },
  ),
);

const Network = z
  .string()
  .refine(
    (text) => ipaddr.isValid(text) || ipaddr.isValidCIDR(text),
    "must be an IP address or a range such as 10.0.0.0/8",
  );

const Sandbox = z.strictObject({
  type: z.literal("sandbox"),
  id: Id.default("sandbox"),
  allow_outside_local: Flag.default(false),
});

const Webhook = z.strictObject({
  url: WebUrl.optional(),
  headers: Headers.optional(),
  timestamp: z.enum(["unix", "rfc3339"]).optional(),
});

const Email = z.strictObject({
  from: z.email("must be an email address"),
  smtp: z.url({ protocol: /^smtps?$/, error: "must be a URL such as smtps://user:password@mail.example" }).optional(),
});

export const Secret = z.string().min(16, "must have at least 16 characters");

const Platform = z.strictObject({
  profile: WebUrl,
  profile_file: z.string().optional(),
  api_key: Secret.optional(),
  oauth: z.strictObject({ client_id: Id, client_secret: Secret }).optional(),
  access: z.array(z.enum(ACCESS_GROUPS)).optional(),
  rate_limit: RateLimit.optional(),
  webhook: Webhook.optional(),
});

/** No two entries may share a name. A repeat is reported at `key`. */
function unique<Entry>(
  key: string,
  namesOf: (entry: Entry) => (string | undefined)[],
): (entries: Entry[], context: z.RefinementCtx) => void {
  return (entries, context) => {
    const seen = new Set<string>();
    for (const [index, entry] of entries.entries()) {
      for (const name of namesOf(entry).filter((each) => each !== undefined)) {
        if (seen.has(name))
          context.addIssue({ code: "custom", path: [index, key], message: "is used by an earlier entry" });
        seen.add(name);
      }
    }
  };
}

export const BuiltinPayment = z.discriminatedUnion("type", [Sandbox, stripeSettings]);

/** Only `createGateway` can be given a processor of the author's own. */
export type PaymentEntry = z.output<typeof BuiltinPayment> | { type: "own"; processor: PaymentProcessor };

function handlerIdsOf(entry: PaymentEntry): string[] {
  if (entry.type === "own") return entry.processor.handlers.map(({ id }) => id);
  return entry.type === "stripe" ? handlerIds(entry) : [entry.id];
}

export function paymentList<Entry extends z.ZodType<PaymentEntry>>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).min(1, "needs at least one entry").superRefine(unique<PaymentEntry>("id", handlerIdsOf));
}

/** `shop` is a block of keys in the file, and an object for `createGateway`. */
export function configSchema<Shop extends z.ZodType>(shop: Shop) {
  return z.strictObject({
    business: z.strictObject({
      name: z.string().trim().min(1, "must not be empty"),
      currency: Currency,
      links: z.record(z.string(), WebUrl).default({}),
    }),
    shop,
    payments: paymentList(BuiltinPayment),
    access: z
      .strictObject({
        catalog: Proof.default("none"),
        cart: Proof.default("none"),
        checkout: Proof.default("none"),
        complete: Proof.default("signed"),
        order: Proof.default("signed"),
        guests: Flag.optional(),
      })
      .prefault({}),
    guests: Flag.optional(),
    platforms: z
      .array(Platform)
      .superRefine(unique("profile", ({ profile }) => [profile]))
      .superRefine(unique("api_key", ({ api_key }) => [api_key]))
      .superRefine(unique("oauth", ({ oauth }) => [oauth?.client_id]))
      .default([]),
    rate_limit: RateLimit.prefault({ requests_per_minute: "600" }),
    trusted_proxies: z.array(Network).default([]),
    expiry: z
      .strictObject({
        checkout: Duration.prefault("6h"),
        cart: Duration.prefault("30d"),
        order_link: Duration.optional(),
      })
      .prefault({}),
    pages: Pages.prefault({}),
    embedded: Embedded.optional(),
    permalinks: Flag.optional(),
    assistant: Assistant.prefault({}),
    ap2: Flag.default(false),
    email: Email.optional(),
    extensions: z.array(z.string()).default([]),
  });
}
