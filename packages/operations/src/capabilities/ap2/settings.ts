// Whom the merchant trusts, and the names that a mandate may call them by.
import type { Jwk } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";

/** A bank, a card network or an agent provider, trusted beside the platform that calls. */
export interface TrustedIssuer {
  iss: string;
  keys: readonly Jwk[];
  /** The `vct` of each of its user credentials whose holder may sign mandates. */
  credentials: readonly string[];
}

export interface MandateSettings {
  issuers?: readonly TrustedIssuer[];
  /** Websites and merchant ids, beside the public URL. */
  known_as?: readonly string[];
}

export interface Verifier {
  platformKeys: readonly Jwk[];
  issuers: readonly TrustedIssuer[];
  publicUrl: string;
  nowSeconds: number;
  isThisBusiness(name: unknown): boolean;
}

/** A URL's host has no case, and its final slash no meaning. */
const normalized = (name: string): string => (URL.canParse(name) ? new URL(name).href.replace(/\/$/, "") : name);

export function verifierFor(
  { issuers = [], known_as = [] }: MandateSettings,
  platformKeys: readonly Jwk[],
  { publicUrl, now }: Runtime,
): Verifier {
  // Neither UCP nor AP2 says what a business is called, so each URL that a platform knows it by will do.
  const names = [publicUrl, `${publicUrl}/.well-known/ucp`, ...known_as].map(normalized);
  const isThisBusiness = (name: unknown): boolean => typeof name === "string" && names.includes(normalized(name));
  return { platformKeys, issuers, publicUrl, nowSeconds: now() / 1000, isThisBusiness };
}
