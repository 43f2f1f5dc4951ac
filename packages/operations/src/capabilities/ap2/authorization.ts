// The merchant's signature over a checkout: making it, and knowing it again inside a mandate.
import { isObject, type JsonObject, type Jwk } from "@tillgate/protocol";
import { compact, findKey, isSignedBy, readJwt, type SigningKey, signDetached } from "@tillgate/signing";
import canonicalize from "canonicalize";
import { Refusal } from "./refusal.ts";

function signedForm({ ap2: _, ...checkout }: JsonObject): string {
  return canonicalize(checkout) ?? "";
}

export async function authorize(checkout: JsonObject, key: SigningKey): Promise<string> {
  return compact(await signDetached(signedForm(checkout), key));
}

/** AP2's Checkout JWT for a UCP checkout: its authorization, with the payload put back between the dots. */
export function checkoutJwtOf(checkout: JsonObject): string {
  const authorization = isObject(checkout.ap2) ? checkout.ap2.merchant_authorization : undefined;
  if (typeof authorization !== "string") {
    throw new Refusal("merchant_authorization_missing", "The mandate's checkout has no ap2.merchant_authorization.");
  }
  if (!/^[\w-]+\.\.[\w-]+$/.test(authorization)) {
    throw new Refusal("merchant_authorization_invalid", "ap2.merchant_authorization is not a detached JWS.");
  }
  return authorization.replace("..", `.${Buffer.from(signedForm(checkout)).toString("base64url")}.`);
}

export interface Authorized {
  checkout: JsonObject;
  key: Jwk;
}

/** Any published key counts: the checkout may have been signed before the last rotation. */
export async function verifyCheckoutJwt(token: string, published: readonly Jwk[]): Promise<Authorized> {
  const jwt = readJwt(token);
  const kid = jwt?.header.kid;
  const key = typeof kid === "string" ? findKey(published, kid) : undefined;
  if (jwt && key && (await isSignedBy(jwt, key))) return { checkout: jwt.claims, key };
  throw new Refusal(
    "merchant_authorization_invalid",
    "The mandate's checkout is not one that this business signed with a key it still publishes. " +
      "Read the checkout again, and embed it unchanged.",
  );
}
