// The algorithms UCP names, and keys ready to use with them.
import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject, sign, verify } from "node:crypto";
import { promisify } from "node:util";
import { Fault, type Jwk } from "@tillgate/protocol";
import { calculateJwkThumbprint, type JWK } from "jose";

const verifyAsync = promisify(verify);
/** RFC 9421 section 3.3.4 wants r and s side by side, not DER. */
const dsaEncoding = "ieee-p1363";

/** A key's type and curve decide its algorithm; a message never does. */
const ALGORITHMS = [
  { jwa: "ES256", rfc9421: "ecdsa-p256-sha256", kty: "EC", crv: "P-256", hash: "sha256" },
  { jwa: "ES384", rfc9421: "ecdsa-p384-sha384", kty: "EC", crv: "P-384", hash: "sha384" },
  { jwa: "EdDSA", rfc9421: "ed25519", kty: "OKP", crv: "Ed25519", hash: null },
] as const;

export type Algorithm = (typeof ALGORITHMS)[number];

function algorithmOf(jwk: Jwk): Algorithm {
  const algorithm = ALGORITHMS.find(({ kty, crv }) => jwk.kty === kty && jwk.crv === crv);
  // RFC 9864 also lets an Ed25519 key name its curve as its algorithm.
  const names: unknown[] = [undefined, algorithm?.jwa, algorithm?.kty === "OKP" ? algorithm.crv : undefined];
  if (algorithm && names.includes(jwk.alg)) return algorithm;
  throw new Fault("algorithm_unsupported", `Key "${jwk.kid}" is not an ES256, ES384 or Ed25519 key.`);
}

/** Does the arithmetic of verifying. An ECDSA signature is r and s side by side. */
export interface Verifier {
  verify(hash: string | null, data: Buffer, key: KeyObject, signature: Buffer): Promise<boolean>;
}

const THREAD_POOL: Verifier = {
  verify: (hash, data, key, signature) => verifyAsync(hash, data, { key, dsaEncoding }, signature),
};

export interface VerifyingKey {
  algorithm: Algorithm;
  verify(data: Buffer, signature: Buffer, verifier?: Verifier): Promise<boolean>;
}

const verifyingKeys = new WeakMap<Jwk, VerifyingKey>();

/** Imports a public key once for as long as its profile stays cached. */
export function verifyingKey(jwk: Jwk): VerifyingKey {
  const known = verifyingKeys.get(jwk);
  if (known) return known;
  const algorithm = algorithmOf(jwk);
  let key: KeyObject;
  try {
    key = createPublicKey({ key: jwk, format: "jwk" });
  } catch (cause) {
    throw new Fault("profile_malformed", `Key "${jwk.kid}" in the profile is not a valid public key.`, { cause });
  }
  const imported: VerifyingKey = {
    algorithm,
    verify: (data, signature, verifier = THREAD_POOL) => verifier.verify(algorithm.hash, data, key, signature),
  };
  verifyingKeys.set(jwk, imported);
  return imported;
}

/** RFC 7517 sections 4.2 and 4.3: a key that is meant for something else does not count. */
export function findKey(keys: readonly Jwk[], kid: string): Jwk | undefined {
  return keys.find(
    (key) => key.kid === kid && key.use !== "enc" && (!Array.isArray(key.key_ops) || key.key_ops.includes("verify")),
  );
}

export interface SigningKey {
  kid: string;
  algorithm: Algorithm;
  publicJwk: Jwk;
  privateKey: KeyObject;
  sign(data: Uint8Array): Promise<Buffer>;
}

export type PrivateJwk = Jwk & { kid: string };

/** A new ES256 key, the one algorithm every UCP party verifies. Its id is its RFC 7638 thumbprint. */
export async function generateKey(): Promise<PrivateJwk> {
  const jwk = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" });
  return { ...jwk, kid: await calculateJwkThumbprint(jwk as JWK) };
}

/** What may be published of a key, whether it is given with its private member or without. */
export function publicHalf(jwk: Jwk): Jwk {
  const point = createPublicKey({ key: jwk, format: "jwk" }).export({ format: "jwk" });
  return { kid: jwk.kid, ...point, use: "sig", alg: algorithmOf(jwk).jwa };
}

export function signingKey(jwk: PrivateJwk): SigningKey {
  const algorithm = algorithmOf(jwk);
  const key = createPrivateKey({ key: jwk, format: "jwk" });
  return {
    kid: jwk.kid,
    algorithm,
    publicJwk: publicHalf(jwk),
    privateKey: key,
    sign: async (data) => sign(algorithm.hash, data, { key, dsaEncoding }),
  };
}
