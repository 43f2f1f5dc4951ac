// Reading and verifying JSON Web Tokens. A key's curve decides the algorithm; a token's header never does.
import { isObject, type JsonObject, type Jwk, parseJson } from "@tillgate/protocol";
import { compactVerify, importJWK, type JWK } from "jose";

/** RFC 9864 gives Ed25519 a second name. */
const ALGORITHMS_BY_CURVE: ReadonlyMap<unknown, readonly [string, ...string[]]> = new Map([
  ["P-256", ["ES256"]],
  ["P-384", ["ES384"]],
  ["P-521", ["ES512"]],
  ["Ed25519", ["EdDSA", "Ed25519"]],
]);

const COMPACT = /^([\w-]+)\.([\w-]+)\.[\w-]*$/;

/** Nothing in it can be trusted before `isSignedBy`. */
export interface Jwt {
  token: string;
  header: JsonObject;
  claims: JsonObject;
}

/** Undefined for anything but a compact JWS of a JSON object. */
export function readJwt(token: string): Jwt | undefined {
  const parts = COMPACT.exec(token)?.slice(1) ?? [];
  try {
    const [header, claims] = parts.map((part) => parseJson(Buffer.from(part, "base64url")));
    // A critical extension, such as an unencoded payload, would change what the signature means.
    return isObject(header) && isObject(claims) && !("crit" in header) ? { token, header, claims } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the key is of a kind that `isSignedBy` can use. */
export function verifiesJwts({ crv, alg }: Jwk): boolean {
  return ALGORITHMS_BY_CURVE.get(crv)?.some((algorithm) => alg === undefined || alg === algorithm) ?? false;
}

/** Only the members that verification needs, whatever else its holder has published. */
export function publicPart({ kid, kty, crv, x, y }: Jwk): Jwk {
  return { kid, kty, crv, x, y };
}

export async function isSignedBy({ token }: Jwt, jwk: Jwk): Promise<boolean> {
  const algorithms = ALGORITHMS_BY_CURVE.get(jwk.crv);
  if (!algorithms || !verifiesJwts(jwk)) return false;
  try {
    await compactVerify(token, await importJWK(publicPart(jwk) as JWK, algorithms[0]), { algorithms: [...algorithms] });
    return true;
  } catch {
    return false;
  }
}
