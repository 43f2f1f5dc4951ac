// AP2's Checkout Receipt: the merchant's signed word on what became of a mandate.
import type { Checkout, CheckoutReceipt, MandateErrorCode, Message } from "@tillgate/protocol";
import { lastLinkHash, signJwt } from "@tillgate/signing";
import type { Runtime } from "../../kernel/runtime.ts";
import { evidenceIn } from "./evidence.ts";
import { UNRESOLVED } from "./refusal.ts";

type Result = { orderId: string } | { problem: Message | undefined };

const AP2_CODES: ReadonlyMap<string, string> = new Map<MandateErrorCode, string>([
  ["agent_missing_key", "invalid_credential"],
  ["mandate_invalid_signature", "invalid_credential"],
  ["mandate_expired", "invalid_credential"],
  ["mandate_scope_mismatch", "invalid_mandate"],
  ["merchant_authorization_invalid", "invalid_mandate"],
  ["merchant_authorization_missing", "invalid_mandate"],
]);

/** Where the fault is not the mandate's, as in a decline, AP2 has no code and UCP's stands. */
function errorOf(problem: Message | undefined): { error: string; error_description: string } {
  const { code = "not_completed", content = "The checkout was not completed." } = problem ?? {};
  return {
    error: content.startsWith(UNRESOLVED) ? UNRESOLVED : (AP2_CODES.get(code) ?? code),
    error_description: content,
  };
}

function signReceipt(
  mandate: string,
  checkout_id: string,
  result: Result,
  { publicUrl, now, keys }: Runtime,
): Promise<string> {
  const about = { iss: publicUrl, iat: Math.floor(now() / 1000), reference: lastLinkHash(mandate) };
  const receipt: CheckoutReceipt =
    "orderId" in result
      ? { status: "Success", ...about, order_id: result.orderId }
      : { status: "Error", ...about, ...errorOf(result.problem) };
  // AP2's schema has `status`, and its text asks for `result`. A mandate that has paid for one checkout is refused
  // for any other, so the receipt also says which is meant.
  return signJwt({ ...receipt, result: receipt.status.toLowerCase(), checkout_id }, keys().current);
}

const firstError = ({ messages }: Checkout): Message | undefined => messages?.find(({ type }) => type === "error");

/** For the last mandate that was accepted, once its completion has ended. It reaches a platform that had to wait. */
export async function settledReceipt(checkout: Checkout, runtime: Runtime): Promise<string | undefined> {
  if (checkout.status !== "completed" && !firstError(checkout)) return undefined;
  const record = await runtime.store.get("checkouts", checkout.id);
  const mandate = evidenceIn(record?.contents).checkout_mandate;
  if (!record || !mandate || record.phase === "completing") return undefined;
  const { order, failure } = record;
  return signReceipt(mandate, checkout.id, order ? { orderId: order.id } : { problem: failure?.message }, runtime);
}

/** For the answer to a completion. A checkout that is paid for has only the receipt of the mandate that paid. */
export async function receiptFor(mandate: string, checkout: Checkout, runtime: Runtime): Promise<string | undefined> {
  if (checkout.status === "complete_in_progress") return undefined;
  if (checkout.status === "completed") return settledReceipt(checkout, runtime);
  return signReceipt(mandate, checkout.id, { problem: firstError(checkout) }, runtime);
}
