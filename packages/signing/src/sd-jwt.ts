// Takes a selective-disclosure JWT (RFC 9901) apart, and puts its disclosures in their places.
import { createHash } from "node:crypto";
import { decodeSdJwtSync, getClaimsSync } from "@sd-jwt/core";
import { type JsonObject, parseJson } from "@tillgate/protocol";
import { type Jwt, readJwt } from "./jwt.ts";

const HASHES: ReadonlyMap<unknown, string> = new Map([
  ["sha-256", "sha256"],
  ["sha-384", "sha384"],
  ["sha-512", "sha512"],
]);

/** No signature in it has been verified. That is left to the caller, for whom the library's key binding is too lax. */
export interface SdJwt {
  issued: Jwt;
  /** The issuer's claims with all that is disclosed. */
  claims: JsonObject;
  keyBinding?: Jwt;
  /** What the key-binding JWT's `sd_hash` must be. */
  sdHash: string;
  /** In base64url, by the token's own `_sd_alg`. */
  digest(text: string): string;
}

/** Undefined if it is malformed, or if a disclosure is repeated, misplaced or not the issuer's (section 7.1). */
export function readSdJwt(token: string): SdJwt | undefined {
  const [first = "", ...disclosures] = token.split("~");
  // UCP's schema writes a token without key binding with no final tilde. A disclosure never has a dot.
  const last = disclosures.at(-1);
  const binding = last === "" || last?.includes(".") ? disclosures.pop() : undefined;

  const issued = readJwt(first);
  const keyBinding = binding ? readJwt(binding) : undefined;
  const hash = HASHES.get(issued?.claims._sd_alg ?? "sha-256");
  if (!issued || !hash || (binding && !keyBinding) || !disclosures.every((part) => /^[\w-]+$/.test(part))) {
    return undefined;
  }

  const hasher = (data: string | ArrayBuffer): Buffer =>
    createHash(hash)
      .update(typeof data === "string" ? data : new Uint8Array(data))
      .digest();
  const digest = (text: string): string => hasher(text).toString("base64url");
  const presented = [first, ...disclosures, ""].join("~");
  try {
    const disclosed = getClaimsSync(issued.claims, decodeSdJwtSync(presented, hasher).disclosures, hasher);
    // Parsed once more, because disclosures are a way around the limit on nesting.
    const claims = parseJson(Buffer.from(JSON.stringify(disclosed))) as JsonObject;
    return { issued, claims, keyBinding, sdHash: digest(presented), digest };
  } catch {
    return undefined;
  }
}
