// Proof that the holder of a mandate's key presented it, to this business and just now (RFC 9901, section 7.3).
import { isObject, type JsonObject } from "@tillgate/protocol";
import { isSignedBy, type Jwt, type SdJwt } from "@tillgate/signing";
import { outOfScope, Refusal, unverifiable } from "./refusal.ts";
import type { Verifier } from "./settings.ts";

/** How far ahead of ours another party's clock may be. */
export const CLOCK_SKEW_S = 60;
const FRESH_FOR_S = 300;

export function assertAudience(audience: unknown, { isThisBusiness, publicUrl }: Verifier): void {
  if ([audience].flat().some(isThisBusiness)) return;
  throw outOfScope(`The mandate is addressed to someone else: aud must be "${publicUrl}".`);
}

/** `confirmations` are the `cnf` claims of the link before. */
export async function assertHolderSigned(jwt: Jwt, confirmations: readonly unknown[]): Promise<void> {
  if (confirmations.length === 0)
    throw unverifiable("A key binding follows a token that has no cnf to verify it with.");
  for (const cnf of confirmations) {
    if (!isObject(cnf) || !isObject(cnf.jwk) || !(await isSignedBy(jwt, cnf.jwk))) {
      throw unverifiable("A key binding does not verify under the cnf.jwk of the token before it.");
    }
  }
}

/** For the claims of a chain's last key binding. */
export function assertPresentedNow({ nonce, aud, iat, exp = Infinity, nbf = 0 }: JsonObject, verifier: Verifier): void {
  // UCP has no way to hand out a nonce. The signed checkout, which is completed once at most, is the challenge.
  if (typeof nonce !== "string" || nonce === "") throw unverifiable("The key binding needs a nonce.");
  if (typeof iat !== "number" || typeof exp !== "number" || typeof nbf !== "number") {
    throw unverifiable("The key binding needs an iat, and its times must be Unix seconds.");
  }
  assertAudience(aud, verifier);
  const { nowSeconds } = verifier;
  if (Math.min(exp, iat + FRESH_FOR_S) <= nowSeconds || Math.max(iat, nbf) > nowSeconds + CLOCK_SKEW_S) {
    throw new Refusal("mandate_expired", `The key binding must be valid, and from the last ${FRESH_FOR_S} seconds.`);
  }
}

/** `confirmations` are the `cnf` claims that the issuer signed. They decide whether a proof is due, not the holder. */
export async function verifyKeyBinding(
  { keyBinding, sdHash }: SdJwt,
  confirmations: readonly unknown[],
  verifier: Verifier,
): Promise<void> {
  if (confirmations.length === 0 && !keyBinding) return;
  if (keyBinding?.header.typ !== "kb+jwt") {
    throw unverifiable("A mandate with cnf needs a key-binding JWT of type kb+jwt, or a further link after ~~.");
  }
  await assertHolderSigned(keyBinding, confirmations);
  const { sd_hash, delegate_payload } = keyBinding.claims;
  if (delegate_payload !== undefined)
    throw unverifiable("A key binding that delegates is a link of its own, after ~~.");
  if (sd_hash !== sdHash) throw unverifiable("The key-binding JWT's sd_hash is not the hash of this mandate.");
  assertPresentedNow(keyBinding.claims, verifier);
}
