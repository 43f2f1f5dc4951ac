// The keys of tillgate.yaml.
import { PROOFS } from "@tillgate/operations";
import { handlerIds, stripeSettings } from "@tillgate/payments-stripe";
import { ACCESS_GROUPS, Id, isCurrency } from "@tillgate/protocol";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import { Assistant } from "./assistant.ts";
import { Embedded, Pages } from "./pages.ts";
import { shopSettings } from "./shop.ts";
import { Count, Duration, Flag, Headers, WebUrl } from "./values.ts";

export const Currency = z.string().trim().toUpperCase().refine(isCurrency, "must be an ISO 4217 code such as USD");

const Proof = z.enum(PROOFS);

/** `false` is kept as `{}`: a limit with no number. */
const RateLimit = z.preprocess(
  (value) => (value === false || value === "false" ? {} : value),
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

const Secret = z.string().min(16, "must have at least 16 characters");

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

function handlerIdsOf(entry: z.output<typeof Sandbox | typeof stripeSettings>): string[] {
  return entry.type === "stripe" ? handlerIds(entry) : [entry.id];
}

export function configSchema(currency: string) {
  return z.strictObject({
    business: z.strictObject({
      name: z.string().trim().min(1, "must not be empty"),
      currency: Currency,
      links: z.record(z.string(), WebUrl).default({}),
    }),
    shop: shopSettings(currency),
    payments: z
      .array(z.discriminatedUnion("type", [Sandbox, stripeSettings]))
      .min(1, "needs at least one entry")
      .superRefine(unique("id", handlerIdsOf)),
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

export type Settings = z.output<ReturnType<typeof configSchema>>;
