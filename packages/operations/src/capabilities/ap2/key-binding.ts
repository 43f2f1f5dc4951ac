// Proof that the holder of a mandate's key presented it, to this business and just now (RFC 9901, section 7.3).
import { isObject } from "@tillgate/protocol";
import { isSignedBy, type SdJwt } from "@tillgate/signing";
import { Refusal } from "./refusal.ts";

/** How far ahead of ours another party's clock may be. */
export const CLOCK_SKEW_S = 60;
const FRESH_FOR_S = 300;

export interface Verifier {
  publicUrl: string;
  nowSeconds: number;
}

const unbound = (reason: string): Refusal => new Refusal("mandate_invalid_signature", reason);

/** Neither UCP nor AP2 says what a business is called, so each URL that a platform knows it by will do. */
export function assertAudience(audience: unknown, { publicUrl }: Verifier): void {
  const names: unknown[] = [publicUrl, `${publicUrl}/`, `${publicUrl}/.well-known/ucp`];
  if ([audience].flat().some((name) => names.includes(name))) return;
  throw new Refusal("mandate_scope_mismatch", `The mandate is addressed to someone else: aud must be "${publicUrl}".`);
}

/** `confirmations` are the `cnf` claims that the issuer signed. They decide whether a proof is due, not the holder. */
export async function verifyKeyBinding(
  { keyBinding, sdHash }: SdJwt,
  confirmations: readonly unknown[],
  verifier: Verifier,
): Promise<void> {
  if (confirmations.length === 0) {
    if (keyBinding) throw unbound("The mandate has a key-binding JWT, but no cnf to verify it with.");
    return;
  }
  if (keyBinding?.header.typ !== "kb+jwt") throw unbound("A mandate with cnf needs a key-binding JWT of type kb+jwt.");
  for (const cnf of confirmations) {
    if (!isObject(cnf) || !isObject(cnf.jwk) || !(await isSignedBy(keyBinding, cnf.jwk))) {
      throw unbound("The key-binding JWT does not verify under the mandate's cnf.jwk.");
    }
  }

  const { sd_hash, nonce, aud, iat, exp = Infinity, nbf = 0, delegate_payload } = keyBinding.claims;
  if (delegate_payload !== undefined) throw unbound("A key-binding JWT that delegates is not accepted.");
  if (sd_hash !== sdHash) throw unbound("The key-binding JWT's sd_hash is not the hash of this mandate.");
  // UCP has no way to hand out a nonce. The signed checkout, which is completed once at most, is the challenge.
  if (typeof nonce !== "string" || nonce === "") throw unbound("The key-binding JWT needs a nonce.");
  if (typeof iat !== "number" || typeof exp !== "number" || typeof nbf !== "number") {
    throw unbound("The key-binding JWT needs an iat, and its times must be Unix seconds.");
  }
  assertAudience(aud, verifier);
  const { nowSeconds } = verifier;
  if (Math.min(exp, iat + FRESH_FOR_S) <= nowSeconds || Math.max(iat, nbf) > nowSeconds + CLOCK_SKEW_S) {
    throw new Refusal(
      "mandate_expired",
      `The key-binding JWT must be valid, and from the last ${FRESH_FOR_S} seconds.`,
    );
  }
}
