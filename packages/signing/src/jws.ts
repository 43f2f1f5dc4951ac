// JSON Web Signatures, by jose: which keys verify them, and those whose payload travels apart (RFC 7515, appendix F).
import type { JsonObject, Jwk } from "@tillgate/protocol";
import { base64url, decodeProtectedHeader, FlattenedSign, flattenedVerify, type JWK } from "jose";
import type { SigningKey } from "./keys.ts";

/** A header's `alg` must be one of its key's. RFC 9864 gives Ed25519 a second name. */
const ALGORITHMS_BY_CURVE: ReadonlyMap<unknown, string[]> = new Map([
  ["P-256", ["ES256"]],
  ["P-384", ["ES384"]],
  ["P-521", ["ES512"]],
  ["Ed25519", ["EdDSA", "Ed25519"]],
]);

/** Whether the key is of a kind that can verify a JWS, and so a JWT. */
export function verifiesJwts({ crv, alg }: Jwk): boolean {
  return ALGORITHMS_BY_CURVE.get(crv)?.some((algorithm) => alg === undefined || alg === algorithm) ?? false;
}

/** Only the members that verification needs, whatever else its holder has published. */
export function publicPart({ kid, kty, crv, x, y }: Jwk): Jwk {
  return { kid, kty, crv, x, y };
}

export interface DetachedJws {
  protected: string;
  signature: string;
}

/** The payload is in base64url, unless the header says that it is unencoded. */
export async function verifyJws(jws: DetachedJws & { payload: string | Uint8Array }, jwk: Jwk): Promise<boolean> {
  if (!verifiesJwts(jwk)) return false;
  try {
    await flattenedVerify(jws, publicPart(jwk) as JWK, { algorithms: ALGORITHMS_BY_CURVE.get(jwk.crv) });
    return true;
  } catch {
    return false;
  }
}

/** RFC 7797: the payload is signed as it is, without base64. */
export const UNENCODED = { b64: false, crit: ["b64"] };

export function compact(jws: DetachedJws): string {
  return `${jws.protected}..${jws.signature}`;
}

/** Whether the compact `jws` signs `payload`. */
export async function verifyDetached(
  jws: string,
  payload: Uint8Array,
  resolveKey: (kid: string) => Promise<Jwk | undefined>,
): Promise<boolean> {
  const [, header, signature] = /^([\w-]+)\.\.([\w-]+)$/.exec(jws) ?? [];
  if (!header || !signature) return false;
  try {
    const { kid = "", b64 } = decodeProtectedHeader(jws);
    const jwk = await resolveKey(kid);
    const signed = b64 === false ? payload : base64url.encode(payload);
    return jwk !== undefined && (await verifyJws({ protected: header, payload: signed, signature }, jwk));
  } catch {
    return false;
  }
}

export async function signDetached(
  payload: string,
  { algorithm, kid, privateKey }: SigningKey,
  header: JsonObject = {},
): Promise<DetachedJws> {
  const jws = await new FlattenedSign(Buffer.from(payload))
    .setProtectedHeader({ alg: algorithm.jwa, kid, ...header })
    .sign(privateKey);
  return { protected: jws.protected as string, signature: jws.signature };
}
