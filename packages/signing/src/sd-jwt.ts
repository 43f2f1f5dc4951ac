// Takes a selective-disclosure JWT (RFC 9901) apart, and a chain of them (Delegate SD-JWT) into its links.
import { createHash } from "node:crypto";
import type { JsonObject } from "@tillgate/protocol";
import { withDisclosures } from "./disclosures.ts";
import { type Jwt, readJwt } from "./jwt.ts";

const HASHES: ReadonlyMap<unknown, string> = new Map([
  ["sha-256", "sha256"],
  ["sha-384", "sha384"],
  ["sha-512", "sha512"],
]);

/** No signature in it has been verified. That is left to the caller. */
export interface SdJwt {
  issued: Jwt;
  /** The issuer's claims with all that is disclosed. */
  claims: JsonObject;
  /** As they were presented. */
  disclosures: string[];
  keyBinding?: Jwt;
  /** What the key-binding JWT's `sd_hash` must be. */
  sdHash: string;
  /** In base64url, by the token's own `_sd_alg`. */
  digest(text: string): string;
}

function partsOf(token: string): { first: string; disclosures: string[]; binding?: string; hashed: string } {
  const [first = "", ...disclosures] = token.split("~");
  // UCP's schema writes a token without key binding with no final tilde. A disclosure never has a dot.
  const last = disclosures.at(-1);
  const binding = last === "" || last?.includes(".") ? disclosures.pop() : undefined;
  return { first, disclosures, binding, hashed: [first, ...disclosures, ""].join("~") };
}

/** Undefined if it is malformed, or if a disclosure is repeated, misplaced or not the issuer's (section 7.1). */
export function readSdJwt(token: string): SdJwt | undefined {
  const { first, disclosures, binding, hashed } = partsOf(token);
  const issued = readJwt(first);
  const keyBinding = binding ? readJwt(binding) : undefined;
  const { _sd_alg = "sha-256" } = issued?.claims ?? {};
  const hash = HASHES.get(_sd_alg);
  if (!issued || !hash || (binding && !keyBinding) || !disclosures.every((part) => /^[\w-]+$/.test(part))) {
    return undefined;
  }

  const digest = (text: string): string => createHash(hash).update(text).digest("base64url");
  const claims = withDisclosures(issued.claims, disclosures, digest);
  return claims && { issued, claims, disclosures, keyBinding, sdHash: digest(hashed), digest };
}

/** The issuer's SD-JWT first. One that delegates nothing is a chain of one link. */
export const linksOf = (chain: string): string[] => chain.split("~~");

/** What `sd_hash` would be for a chain's last link. Text that is no SD-JWT has one too, by SHA-256. */
export function lastLinkHash(chain: string): string {
  const { first, hashed } = partsOf(linksOf(chain).at(-1) ?? "");
  const hash = HASHES.get(readJwt(first)?.claims._sd_alg) ?? "sha256";
  return createHash(hash).update(hashed).digest("base64url");
}
