// A party's keys: the one it signs with, and all that it publishes.
import type { Jwk } from "@tillgate/protocol";
import { type PrivateJwk, type SigningKey, signingKey } from "./keys.ts";

export interface KeyRing {
  current: SigningKey;
  published: Jwk[];
}

/** The first key signs. The others stay published, so that what they signed still verifies. */
export function keyRing([first, ...others]: readonly [PrivateJwk, ...PrivateJwk[]]): KeyRing {
  const current = signingKey(first);
  return { current, published: [current, ...others.map(signingKey)].map(({ publicJwk }) => publicJwk) };
}
