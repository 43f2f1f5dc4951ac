// What a closed checkout mandate is: the forms that are accepted, who must have signed it, and how long it holds.
import { isObject, type JsonObject, type Jwk } from "@tillgate/protocol";
import { findKey, isSignedBy, type Jwt, readSdJwt, type SdJwt, verifiesJwts } from "@tillgate/signing";
import { checkoutJwtOf } from "./authorization.ts";
import { assertAudience, CLOCK_SKEW_S, type Verifier, verifyKeyBinding } from "./key-binding.ts";
import { Refusal } from "./refusal.ts";

const CLOSED_CHECKOUT_MANDATE = "mandate.checkout.1";

const unverifiable = (reason: string): Refusal => new Refusal("mandate_invalid_signature", reason);
const outOfScope = (reason: string): Refusal => new Refusal("mandate_scope_mismatch", reason);

function read(token: string): SdJwt {
  const sdJwt = readSdJwt(token);
  // AP2 joins the links of a chain with two tildes, and gives each link after the first a `kb` type.
  const types = [sdJwt?.issued.header.typ, sdJwt?.keyBinding?.header.typ];
  if (token.includes("~~") || types.some((type) => typeof type === "string" && /^kb[+-]sd-jwt/.test(type))) {
    throw unverifiable("Delegation chains are not accepted. Send a closed mandate that the platform has signed.");
  }
  if (!sdJwt) throw unverifiable("The mandate is not an SD-JWT, or has a disclosure that its issuer did not sign.");
  return sdJwt;
}

function issuerKey({ header }: Jwt, keys: readonly Jwk[]): Jwk {
  // A profile with one key leaves no doubt.
  const kid = header.kid ?? (keys.length === 1 ? keys[0]?.kid : undefined);
  const key = typeof kid === "string" ? findKey(keys, kid) : undefined;
  if (key && verifiesJwts(key)) return key;
  throw new Refusal(
    "agent_missing_key",
    "The mandate's kid must name an ES256, ES384, ES512 or Ed25519 signing key in the platform's profile.",
  );
}

/** AP2 wraps the mandate's content in `delegate_payload`. A plain SD-JWT has it among its own claims. */
function contentOf(claims: JsonObject): JsonObject {
  const [content, ...others] = [claims.delegate_payload ?? claims].flat();
  // The token is kept as evidence, so it must not bring a payment mandate along.
  if (others.length > 0) throw outOfScope("Disclose the checkout mandate alone in delegate_payload.");
  if (!isObject(content) || content.vct !== CLOSED_CHECKOUT_MANDATE) {
    throw outOfScope(`Only a closed checkout mandate is accepted. Its vct is "${CLOSED_CHECKOUT_MANDATE}".`);
  }
  return content;
}

function assertInForce({ exp, nbf, iat }: JsonObject, { nowSeconds }: Verifier): void {
  if ([exp, nbf, iat].some((time) => time !== undefined && typeof time !== "number")) {
    throw unverifiable("The mandate's exp, nbf and iat must be Unix seconds.");
  }
  if (typeof exp === "number" && exp <= nowSeconds) throw new Refusal("mandate_expired", "The mandate has expired.");
  if ([nbf, iat].some((start) => typeof start === "number" && start > nowSeconds + CLOCK_SKEW_S)) {
    throw new Refusal("mandate_expired", "The mandate is not valid yet.");
  }
}

/** AP2 embeds the checkout as a JWT and UCP as an object. A mandate with both must mean the same by them. */
function checkoutJwtIn({ checkout, checkout_jwt, checkout_hash }: JsonObject, { digest }: SdJwt): string {
  const fromObject = isObject(checkout) ? checkoutJwtOf(checkout) : undefined;
  const token = checkout_jwt ?? fromObject;
  if (typeof token !== "string") {
    throw new Refusal("merchant_authorization_missing", "The mandate discloses neither checkout_jwt nor checkout.");
  }
  if (fromObject !== undefined && fromObject !== token) throw outOfScope("checkout and checkout_jwt differ.");
  if ((checkout_jwt !== undefined || checkout_hash !== undefined) && checkout_hash !== digest(token)) {
    throw outOfScope("checkout_hash is not the hash of the Checkout JWT.");
  }
  return token;
}

export interface Mandate {
  /** What the platform has agreed to. Whether the merchant signed it is not yet known. */
  checkoutJwt: string;
  platformKey: Jwk;
}

export async function verifyMandate(token: string, platformKeys: readonly Jwk[], verifier: Verifier): Promise<Mandate> {
  const sdJwt = read(token);
  const platformKey = issuerKey(sdJwt.issued, platformKeys);
  if (!(await isSignedBy(sdJwt.issued, platformKey))) {
    throw unverifiable("The mandate's signature does not verify under the platform's key.");
  }

  const content = contentOf(sdJwt.claims);
  // Wrapper and content may each restrict the mandate, and neither overrules the other.
  const levels = [...new Set([sdJwt.claims, content])];
  const confirmations = levels.flatMap(({ cnf }) => (cnf === undefined ? [] : [cnf]));
  await verifyKeyBinding(sdJwt, confirmations, verifier);
  for (const claims of levels) {
    assertInForce(claims, verifier);
    if (claims.aud !== undefined) assertAudience(claims.aud, verifier);
    // AP2 has a constraint that is not understood count as broken.
    if ([claims.constraints ?? []].flat().length > 0) throw outOfScope("A mandate with constraints is not accepted.");
  }
  return { checkoutJwt: checkoutJwtIn(content, sdJwt), platformKey };
}
