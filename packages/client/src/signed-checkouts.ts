// What a business signs under AP2: each checkout, and a receipt for each mandate.
import { CheckoutReceipt, isObject, type JsonObject } from "@tillgate/protocol";
import { isSignedBy, lastLinkHash, readJwt } from "@tillgate/signing";
import canonicalize from "canonicalize";
import { asSent } from "./answers.ts";
import type { BusinessKeys } from "./business-keys.ts";
import { UcpError } from "./error.ts";
import type { Checkout } from "./types.ts";

const untrusted = (code: string, message: string): UcpError => new UcpError("untrusted", code, message);

/** AP2's Checkout JWT: the business's detached signature, with the checkout put back between the dots. */
export function checkoutJwt(checkout: Checkout): string {
  const { ap2, ...signed } = asSent(checkout);
  const authorization = isObject(ap2) ? ap2.merchant_authorization : undefined;
  if (typeof authorization !== "string") {
    throw untrusted("merchant_authorization_missing", "The checkout is not signed. Do both profiles list AP2?");
  }
  const [header, , signature] = authorization.split(".");
  return [header, Buffer.from(canonicalize(signed) ?? "").toString("base64url"), signature].join(".");
}

async function verifiedClaims(token: string, keys: BusinessKeys): Promise<JsonObject | undefined> {
  const jwt = readJwt(token);
  const key = typeof jwt?.header.kid === "string" ? await keys.find(jwt.header.kid) : undefined;
  return jwt && key && (await isSignedBy(jwt, key)) ? jwt.claims : undefined;
}

export async function verifyCheckout(checkout: Checkout, keys: BusinessKeys): Promise<void> {
  if (await verifiedClaims(checkoutJwt(checkout), keys)) return;
  throw untrusted(
    "merchant_authorization_invalid",
    "The checkout's signature does not verify under the business's keys.",
  );
}

export async function verifyReceipt(checkout: Checkout, mandate: string, keys: BusinessKeys): Promise<CheckoutReceipt> {
  const token = checkout.ap2?.checkout_receipt;
  if (typeof token !== "string") throw untrusted("receipt_missing", "The checkout has no ap2.checkout_receipt.");
  const { data: receipt } = CheckoutReceipt.safeParse(await verifiedClaims(token, keys));
  if (!receipt)
    throw untrusted("receipt_invalid", "The receipt is not in AP2's form, or the business has not signed it.");
  if (receipt.reference !== lastLinkHash(mandate))
    throw untrusted("receipt_mismatch", "The receipt is for another mandate.");
  return receipt;
}
