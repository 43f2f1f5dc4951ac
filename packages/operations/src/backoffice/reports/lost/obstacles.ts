// Which of a call's errors stood in the way of a sale.
import { type CallReport, errorsOf } from "../../../kernel/insight/report.ts";
import type { CheckoutRecord } from "../../../ports/records/checkout.ts";
import { CAUSES, type Cause } from "./causes.ts";

export interface Obstacle {
  cause: Cause;
  code: string;
  path?: string;
}

/** A step that is still to be taken, or a checkout that is not there or no longer open. */
const NO_OBSTACLES = new Set(["missing", "handoff", "outdated", "revision_mismatch", "not_found", "expired"]);

const CODES: Partial<Record<Cause, string[]>> = {
  out_of_stock: ["out_of_stock"],
  item_unavailable: ["item_unavailable"],
  undeliverable: ["address_undeliverable"],
  quantity_limit: ["quantity_limit_exceeded"],
  amount_not_payable: ["amount_not_payable"],
  total_changed: ["total_changed"],
  bank_confirmation: ["requires_3ds"],
  no_shipping_support: ["fulfillment_required"],
  mandate_refused: ["agent_missing_key"],
  profile_unreadable: ["profile_unreachable", "profile_malformed"],
  unsigned: ["signature_missing"],
  bad_proof: ["signature_invalid", "key_not_found", "digest_mismatch", "algorithm_unsupported", "unauthorized"],
  not_allowed: ["profile_not_trusted", "forbidden"],
  incompatible: ["version_unsupported", "capabilities_incompatible"],
  rate_limited: ["rate_limited"],
  bad_request: [
    "invalid_request",
    "request_too_large",
    "idempotency_key_missing",
    "idempotency_conflict",
    "quantity_unit_mismatch",
    "too_many_items",
  ],
  internal_error: ["internal_error"],
};
const BY_CODE = new Map(Object.entries(CODES).flatMap(([cause, codes]) => codes.map((code) => [code, cause as Cause])));
const RANKED = Object.keys(CAUSES);

export const ADDRESS_PATH = /\.destinations\[|\.billing_address|^\$\.context/;

/** Of a call that has been answered with one, as it stood then. */
export const checkoutOf = ({ priced }: CallReport): CheckoutRecord | undefined =>
  priced && "phase" in priced ? (priced as CheckoutRecord) : undefined;

/** The gateway refuses the first two itself, and no processor hears of them. */
function paymentCause(path: string, report: CallReport): Cause {
  if (path.endsWith(".handler_id")) return "unknown_payment_handler";
  if (path.endsWith(".instruments") || path.endsWith(".credential")) return "unusable_instrument";
  return checkoutOf(report)?.failure?.text?.key === "payment.unanswered" ? "processor_unavailable" : "payment_declined";
}

function causeOf(code: string, path: string, report: CallReport): Cause | undefined {
  if (NO_OBSTACLES.has(code) || path === "$.status") return undefined;
  switch (code) {
    case "payment_failed":
      return paymentCause(path, report);
    case "unavailable":
      return checkoutOf(report)?.failure?.text?.key === "payment.unavailable" ? "processor_unavailable" : "unavailable";
    case "invalid":
      return ADDRESS_PATH.test(path) ? "address_invalid" : "bad_request";
    case "unsupported":
      return path.startsWith("$.fulfillment") ? "fulfillment_not_offered" : "other";
    case "not_allowed":
      return "shop_rule";
    case "invalid_profile_url":
      return report.sender ? "profile_unreadable" : "no_profile";
  }
  if (/^(mandate|merchant_authorization)_/.test(code)) return "mandate_refused";
  return code.startsWith("discount_code_") ? "discount_ended" : (BY_CODE.get(code) ?? "other");
}

/** A search or a cart is no sale yet, but a caller who is turned away there never gets to one. */
const AT_THE_DOOR: ReadonlySet<Cause> = new Set([
  "no_profile",
  "profile_unreadable",
  "unsigned",
  "bad_proof",
  "not_allowed",
  "incompatible",
]);
const BUYING = new Set(["create_checkout", "update_checkout", "add_to_checkout", "complete_checkout"]);

function counts({ operation, outcome }: CallReport, cause: Cause): boolean {
  if (operation === "search_catalog") return AT_THE_DOOR.has(cause);
  return operation !== "create_cart" || outcome?.status !== "success";
}

/** A read meets no obstacle: it only shows one again. */
export function obstacleIn(report: CallReport): Obstacle | undefined {
  const { operation, replayed } = report;
  if (replayed || !(BUYING.has(operation) || operation === "create_cart" || operation === "search_catalog")) return;
  const completion = operation === "complete_checkout" ? checkoutOf(report)?.completion : undefined;
  // No later call may tell how this ends. It counts only once it has been undone.
  if (completion) {
    if (completion.paused) return { cause: "bank_confirmation", code: "requires_3ds" };
    const isPaying = completion.reached === "reserved" || completion.reached === "placed";
    return { cause: isPaying ? "processor_unavailable" : "unavailable", code: "unavailable" };
  }
  let first: Obstacle | undefined;
  for (const { code, path } of errorsOf(report) ?? []) {
    const cause = causeOf(code, path ?? "", report);
    if (cause && counts(report, cause) && (!first || RANKED.indexOf(cause) < RANKED.indexOf(first.cause)))
      first = { cause, code, path };
  }
  return first;
}
