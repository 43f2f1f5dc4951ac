// The specification and the schema of our own handler, which the gateway publishes.
import type { PaymentHandler } from "@tillgate/operations";
import { z } from "zod";
import { stripeForm } from "./form.ts";

export const HANDLER_VERSION = "2026-08-25";
const NAME = stripeForm.handlerName;

/** Not `card_` or `src_`: those name what a merchant has saved. */
export const STRIPE_TOKEN = /^(pm|tok|spt)_\w{1,250}$/;

const Config = z.looseObject({
  publishable_key: z.string().describe("The business's Stripe publishable key, for Stripe.js."),
  environment: z.enum(["test", "live"]).describe("`test` or `live`. A test payment moves no money."),
  business_profile: z.string().optional().describe("The Stripe profile to which a shared payment token is granted."),
  wallets: z.array(z.string()).optional().describe("Those that the business's own page offers."),
});

const PlatformEntry = z.looseObject({ id: z.string(), version: z.string() });
const BusinessEntry = PlatformEntry.extend({ config: Config });

const PaymentInstrument = z.looseObject({
  id: z.string(),
  handler_id: z.string(),
  type: z.literal("card"),
  credential: z.looseObject({ type: z.literal("token"), token: z.string().regex(STRIPE_TOKEN) }).optional(),
});

function definition(shape: z.ZodType): object {
  const { $schema: _, ...schema } = z.toJSONSchema(shape);
  return schema;
}

const specMarkdown = `# The payment handler ${NAME}

Version ${HANDLER_VERSION}. It pays a business by card, through the business's Stripe account. Its schema is
[schema.json](schema.json).

## Configuration

| Member | Meaning |
| --- | --- |
${Object.entries(Config.shape)
  .map(([name, member]) => `| \`${name}\` | ${member.description} |`)
  .join("\n")}

## Paying

Complete the checkout with one instrument, whose \`handler_id\` is this handler's \`id\`:

\`\`\`json
{ "id": "card", "handler_id": "stripe", "type": "card", "credential": { "type": "token", "token": "spt_..." } }
\`\`\`

| Token | Who makes it |
| --- | --- |
| \`spt_\` | An agent with a Stripe account. It grants a shared payment token to \`business_profile\`, for at least the checkout's total and in its currency |
| \`pm_\`, \`tok_\` | The buyer, in Stripe.js or Stripe's mobile SDKs, with \`publishable_key\`. Stripe restricts making them from a card number in any other way |

A token pays once. Never send a card number: it is declined. A platform that has no token sends the buyer to the
checkout's \`continue_url\`. The instrument's \`billing_address\` and the signals \`dev.ucp.buyer_ip\` and
\`dev.ucp.user_agent\` help Stripe's fraud checks.

## Outcomes

| Answer | Meaning |
| --- | --- |
| \`completed\` | The total has been captured, and the order placed |
| \`complete_in_progress\` | The bank wants the buyer, if there is an action. Otherwise Stripe has not answered yet. Read the checkout again, and do not pay again |
| \`payment_failed\` | Nothing was charged. Complete it again with a new token |
| \`requires_3ds\` | The bank wants the buyer, who pays at \`continue_url\` |
| \`amount_not_payable\` | No card can pay this total |
| \`unavailable\` | The business cannot take payments now. Nothing was charged |

## Actions

Where both profiles list \`dev.ucp.common.payment.authentication\`, a bank's challenge is the action
\`dev.ucp.common.payment.three_ds_challenge\`. Stripe collects device data inside it, so there is no other action.

| Rule | For this handler |
| --- | --- |
| Allowed origins | Only the origin of this document. The business's profile repeats it as that extension's \`config.allowed_origins\`. The page frames Stripe, which frames the bank |
| Presentation | A frame or a webview of at least 250 by 400 pixels. A separate window has no way to report back |
| Sandbox | UCP's three tokens. Stripe warns that some banks' challenges fail in any sandboxed frame, so offer the fallback beside it |
| Deadline | Ten minutes from the completion. The payment is then called off, and the checkout has \`requires_3ds\` |
| Retry | Never of the same \`id\`. If the bank asks again, there is a new one |
| Fallback | \`continue_url\`, where the buyer answers the same challenge without entering the card again |
| Outcome | The business asks Stripe when the page ends, on Stripe's webhook, and at the deadline. Canceling the checkout voids the payment |
`;

export const DOCUMENTS: PaymentHandler["documents"] = {
  specMarkdown,
  schema: {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Cards through Stripe",
    name: NAME,
    version: HANDLER_VERSION,
    $defs: {
      [NAME]: {
        payment_instrument: definition(PaymentInstrument),
        platform_schema: definition(PlatformEntry),
        business_schema: definition(BusinessEntry),
        response_schema: definition(BusinessEntry),
      },
    },
  },
};
