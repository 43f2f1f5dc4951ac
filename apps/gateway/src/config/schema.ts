// The keys of tillgate.yaml.
import { PROOFS } from "@tillgate/operations";
import { ACCESS_GROUPS } from "@tillgate/protocol";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import { Ap2 } from "./ap2.ts";
import { Assistant } from "./assistant-schema.ts";
import { Budgets } from "./budgets.ts";
import { BusinessSettings } from "./business.ts";
import { Customers, OAuthClient } from "./customers.ts";
import { Feeds } from "./feeds.ts";
import { GiftCards } from "./gift-cards.ts";
import { Handoff } from "./handoff.ts";
import { Invoices } from "./invoices.ts";
import { Locations } from "./locations.ts";
import { Loyalty } from "./loyalty.ts";
import { Markets } from "./markets.ts";
import { Notices } from "./notices.ts";
import { Embedded, Pages } from "./pages.ts";
import { Policies } from "./policies.ts";
import { BuiltinPayment, definitionOf, type PaymentEntry } from "./processors.ts";
import { Releases } from "./releases.ts";
import { Count, Duration, Flag, Headers, WebUrl } from "./values.ts";

const Proof = z.enum(PROOFS);

/** `false` is kept as `{}`: a limit with no number. */
const RateLimit = z
  .preprocess(
    (value: false | "false" | { requests_per_minute?: z.input<typeof Count> }) =>
      value === false || value === "false" ? {} : value,
    z.strictObject(
      { requests_per_minute: Count.optional().describe("How many calls are served in a minute.") },
      { error: (issue) => (issue.code === "invalid_type" ? "must be false, or set requests_per_minute" : undefined) },
    ),
  )
  .meta({ orFalse: true });

const Network = z
  .string()
  .refine(
    (text) => ipaddr.isValid(text) || ipaddr.isValidCIDR(text),
    "must be an IP address or a range such as 10.0.0.0/8",
  );

const Webhook = z.strictObject({
  url: WebUrl.optional().describe("Replaces the webhook URL in the platform's profile."),
  headers: Headers.optional().describe("Headers to add to each delivery."),
  timestamp: z.enum(["unix", "rfc3339"]).optional().describe("How the time of a delivery is written."),
});

const Email = z.strictObject({
  from: z.email("must be an email address").describe("The sender's address."),
  smtp: z
    .url({ protocol: /^smtps?$/, error: "must be a URL such as smtps://user:password@mail.example" })
    .optional()
    .describe(
      "The mail server, as `smtps://user:password@mail.example`. Without it, local mode writes each email to the data folder.",
    ),
});

export const Secret = z.string().min(16, "must have at least 16 characters");

const ProfileFile = z.string().optional().describe("A copy of that profile. With it, the URL is never fetched.");

const Platform = z.strictObject({
  profile: WebUrl.describe("The platform's profile URL, which is its identity."),
  profile_file: ProfileFile,
  other_profiles: z
    .array(z.strictObject({ profile: WebUrl.describe("Another of its profile URLs."), profile_file: ProfileFile }))
    .optional()
    .describe("A call that names one of these is the same platform's, with that profile's release and keys."),
  dialect: z
    .enum(["google"])
    .optional()
    .describe("Gives it [Google's message codes](going-live.md#google), and retries no webhook that it refuses."),
  api_key: Secret.optional().describe("At least 16 characters. It proves the platform as a signature does."),
  oauth: OAuthClient.optional().describe(
    "The platform as an OAuth client: for [a token](calling.md#oauth) that proves it, and for linking customers' accounts.",
  ),
  access: z
    .array(z.enum(ACCESS_GROUPS))
    .optional()
    .describe(
      "The only groups that its proven calls may use. By default, all. Unproven calls go by the top-level `access`.",
    ),
  rate_limit: RateLimit.optional().describe("A limit for its proven calls. By default they have none."),
  webhook: Webhook.optional().describe("How it is told of the orders of its proven calls."),
});

const ModuleEntry = z.strictObject({
  file: z.string().describe("The module's file."),
  settings: z.record(z.string(), z.unknown()).optional().describe("The keys that the module defines."),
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

function profileUrlsOf({ profile, other_profiles = [] }: z.output<typeof Platform>): string[] {
  return [profile, ...other_profiles.map((other) => other.profile)];
}

export function paymentList<Entry extends z.ZodType<PaymentEntry>>(entry: Entry): z.ZodArray<Entry> {
  const handlerIdsOf = (each: PaymentEntry): string[] => definitionOf(each).handlerIds(each);
  return z.array(entry).superRefine(unique("id", handlerIdsOf));
}

/** `shop` is a block of keys in the file, and an object for `createGateway`. */
export function configSchema<Shop extends z.ZodType>(shop: Shop) {
  return z.strictObject({
    business: BusinessSettings,
    markets: Markets,
    locations: Locations,
    policies: Policies,
    releases: Releases,
    shop,
    payments: paymentList(BuiltinPayment)
      .default([])
      .describe("How buyers pay through the gateway. Set either this or `handoff`. No two handlers may share an `id`."),
    gift_cards: GiftCards.optional().describe(
      "Takes [gift cards](payments.md#gift-cards) that you issue, alone or beside a card. Write `gift_cards: {}`.",
    ),
    handoff: Handoff.optional().describe(
      "Sends buyers to [your own checkout](payments.md#hand-off) to pay, in place of `payments`. For WooCommerce, write `handoff: {}`.",
    ),
    checkout: z
      .strictObject({
        require_recipient_name: Flag.default(false).describe(
          "A platform must name who receives a shipment, in the address or as the buyer. The buyer's page always asks.",
        ),
      })
      .prefault({})
      .describe("What a checkout must hold before it can be paid."),
    access: z
      .strictObject({
        catalog: Proof.default("none").describe("To search and read the catalog."),
        cart: Proof.default("none").describe("To work on carts."),
        checkout: Proof.default("none").describe("To work on checkouts, short of completing them."),
        complete: Proof.default("signed").describe("To pay and place an order."),
        order: Proof.default("signed").describe("To read orders. Public mode refuses `none`."),
        guests: Flag.optional().describe("Another place for the top-level `guests`. Set only one."),
      })
      .prefault({})
      .describe("The least [proof](calling.md#identity) that each group of operations needs."),
    guests: Flag.optional().describe(
      "Also serves callers that name no profile, as the newest release that is served. Off by default.",
    ),
    platforms: z
      .array(Platform)
      .superRefine(unique("profile", profileUrlsOf))
      .superRefine(unique("api_key", ({ api_key }) => [api_key]))
      .superRefine(unique("oauth", ({ oauth }) => [oauth?.client_id]))
      .default([])
      .describe("Registered platforms. No two may share a profile URL, an `api_key` or a `client_id`."),
    rate_limit: RateLimit.prefault({ requests_per_minute: "600" }).describe(
      "For each address, and each host of proven platforms that are not registered. `false` turns it off, and with it the `budgets` for one caller that you have not set. Raising it raises none of those but `other_requests_per_minute`.",
    ),
    budgets: Budgets.prefault({}).describe(
      "What [a stranger can spend](security.md#budgets). Each is a whole number, or `false` for no limit.",
    ),
    trusted_proxies: z
      .array(Network)
      .default([])
      .describe("Addresses or CIDR ranges whose `X-Forwarded-For` is believed."),
    expiry: z
      .strictObject({
        checkout: Duration.prefault("6h").describe("How long a checkout stays open."),
        cart: Duration.prefault("30d").describe("How long a cart lasts after its last change."),
        order_link: Duration.optional().describe(
          "How long an order's link works after its last event. By default `180d`.",
        ),
      })
      .prefault({})
      .describe("How long things last. Units are `s`, `m`, `h` and `d`."),
    customers: Customers.optional().describe(
      "Lets customers link their account with a platform. Write `customers: {}`.",
    ),
    invoices: Invoices.optional().describe("Lets customers whom you approve [pay on invoice](customers.md#invoices)."),
    loyalty: Loyalty,
    pages: Pages.prefault({}).describe("The look of [the buyer's pages](pages.md), or your own storefront."),
    embedded: Embedded.optional().describe("Lets host apps [embed the pages](pages.md#embedding)."),
    permalinks: Flag.optional().describe(
      "Offers [permalinks](pages.md#permalinks). By default, on while `access.checkout` is `none`.",
    ),
    feeds: Feeds,
    assistant: Assistant.prefault({}).describe("[The assistant](assistant.md)'s model, tools, knowledge and skills."),
    payment_authentication: Flag.default(false).describe(
      "Lets a platform [present a bank's 3-D Secure challenge](payments.md#3-d-secure).",
    ),
    ap2: Ap2.default(false).describe(
      "Offers [AP2 mandates](ap2.md). Write `true`, or [name issuers](ap2.md#who-is-trusted).",
    ),
    email: Email.optional().describe("For [emails to buyers](notices.md#emails-to-the-buyer) and to you."),
    notices: Notices.optional().describe("Where [you hear](notices.md#notices-to-you) of orders, disputes and flags."),
    extensions: z
      .array(z.union([z.string(), ModuleEntry], { error: "must be a file, or have the keys file and settings" }))
      .default([])
      .describe("The files of [your own modules](extending.md). An entry may also be `{ file, settings }`."),
  });
}
