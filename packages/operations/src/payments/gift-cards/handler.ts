// The handler of the merchant's own gift cards, with the specification and the schema that the gateway publishes.
import { GIFT_CARD } from "@tillgate/protocol";
import type { PaymentHandler } from "../../ports/payments.ts";
import { LONGEST_CODE } from "./codes.ts";

const [NAME, ID, VERSION] = ["dev.tillgate.gift_card", "gift_card", "2026-08-25"];

const specMarkdown = `# The payment handler ${NAME}

Version ${VERSION}. It pays a business with a gift card that the same business has issued. Its schema is
[schema.json](schema.json).

## Participants and prerequisites

The business issues the cards and keeps their balances. The platform passes on a code that its buyer has. Neither needs
an account with anyone, and the handler has no \`config\`.

## Getting an instrument

Ask the buyer for the code, which has 20 letters and digits. Letter case, spaces and dashes do not matter.

\`\`\`json
{ "id": "gift", "handler_id": "${ID}", "type": "${GIFT_CARD}", "credential": { "type": "token", "token": "XXXX-XXXX-XXXX-XXXX-XXXX" } }
\`\`\`

Whoever has the code can spend the card, and it is bound to no checkout. Send it only to \`complete_checkout\` of the
business that issued it. Do not store or log it. Answers show only its last four characters, in \`display.last_digits\`.

## Processing

A card pays in the one currency that it was issued in. Alone, it must cover the total. With
\`dev.ucp.common.payment.split_payments\`, it pays its \`amount\`, or else as much as it can, beside the other instruments
that \`allowed_combinations\` admits. Refunds go back to gift cards first.

| Answer | Meaning |
| --- | --- |
| \`completed\` | Every instrument has been charged, and the order placed |
| \`payment_failed\` at an instrument | The code is unknown, or its card has expired, is disabled, is in another currency or holds too little. Nothing was charged |
| \`payment_failed\` at \`$.payment.instruments\` | The instruments do not go together, or do not come to the total. Nothing was charged |
| \`rate_limited\` | Too many codes have been wrong. Until \`Retry-After\` has passed, right ones get this answer too |
`;

const text = { type: "string" };
const entry = { type: "object", required: ["id", "version"], properties: { id: text, version: text } };
const credential = {
  type: "object",
  required: ["type", "token"],
  properties: { type: { const: "token" }, token: { ...text, maxLength: LONGEST_CODE, description: "The code." } },
};
const payment_instrument = {
  type: "object",
  required: ["id", "handler_id", "type"],
  properties: {
    id: text,
    handler_id: text,
    type: { const: GIFT_CARD },
    credential,
    display: { type: "object", properties: { last_digits: text } },
  },
};

export const GIFT_CARD_HANDLER: PaymentHandler = {
  name: NAME,
  id: ID,
  version: VERSION,
  available_instruments: [{ type: GIFT_CARD }],
  documents: {
    specMarkdown,
    schema: {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      title: "The business's own gift cards",
      name: NAME,
      version: VERSION,
      $defs: { [NAME]: { payment_instrument, platform_schema: entry, business_schema: entry, response_schema: entry } },
    },
  },
};
