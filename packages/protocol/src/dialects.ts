// Where a platform's own documents ask for something else than UCP's.
import type { JsonObject } from "./json.ts";
import { type Message, needsBuyer } from "./schemas/messages.ts";

export interface Dialect {
  /** An answer, in the newest release's shape, as the platform wants to read it. */
  translate(resource: string, body: JsonObject): JsonObject;
  /** Whether a webhook that it has answered with a 4xx may be sent again unchanged. */
  retriesRefusals: boolean;
}

/** Our code, what its path must match, and Google's code. The first row that fits decides. */
// biome-ignore format: a table
const GOOGLE_CODES: [ours: string, path: RegExp | undefined, theirs: string][] = [
  ["missing",            /^\$\.buyer/,                                         "missing_buyer_info"],
  ["invalid",            /^\$\.buyer/,                                         "missing_buyer_info"],
  ["invalid",            /\.destinations\[|\.billing_address\.|^\$\.context\./, "address_unverifiable"],
  ["missing",            /^\$\.fulfillment/,                                   "missing_fulfillment_info"],
  ["invalid",            /^\$\.fulfillment/,                                   "missing_fulfillment_info"],
  ["unsupported",        /^\$\.fulfillment/,                                   "missing_fulfillment_info"],
  ["out_of_stock",       /\.quantity$/,                                        "quantity_invalid_limit_exceeded"],
  ["quantity_limit_exceeded", undefined,                                       "quantity_invalid_limit_exceeded"],
  ["total_changed",      undefined,                                            "totals_changed"],
  ["amount_not_payable", undefined,                                            "totals_invalid_minimum_not_met"],
  ["payment_failed",     /\.(instruments|handler_id|credential)$/,             "payment_ineligible"],
  ["payment_failed",     undefined,                                            "payment_declined"],
  // Google has no way to hand the buyer to their bank, so they must choose another card.
  ["requires_3ds",       undefined,                                            "payment_declined"],
  ["unavailable",        undefined,                                            "payment_failed"],
];

/** Google knows only the severities `recoverable` and `unrecoverable`. */
function forGoogle(message: Message): Message {
  const row = GOOGLE_CODES.find(([code, path]) => code === message.code && (path?.test(message.path ?? "") ?? true));
  if (!row) return message;
  return Object.assign({}, message, { code: row[2] }, needsBuyer(message) && { severity: "recoverable" });
}

const google: Dialect = {
  translate(resource, body) {
    if (!Array.isArray(body.messages) || (resource !== "checkout" && resource !== "cart")) return body;
    const messages = (body.messages as Message[]).map(forGoogle);
    const isRecoverable = body.status === "requires_escalation" && !messages.some(needsBuyer);
    return Object.assign({}, body, { messages }, isRecoverable && { status: "incomplete" });
  },
  retriesRefusals: false,
};

export const DIALECTS = { google };
