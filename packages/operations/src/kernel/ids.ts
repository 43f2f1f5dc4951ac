// Unguessable names, and comparing secrets.
import { hash, randomFillSync, timingSafeEqual } from "node:crypto";

/** Drawn in bulk, as `randomUUID` does, because each draw costs as much as a few hundred secrets. */
const entropy = Buffer.alloc(16 * 256);
let used = entropy.length;

/** 128 random bits. */
export function newSecret(): string {
  if (used === entropy.length) {
    randomFillSync(entropy);
    used = 0;
  }
  used += 16;
  return entropy.toString("base64url", used - 16, used);
}

export function newId(prefix: string): string {
  return `${prefix}_${newSecret()}`;
}

/** A fixed-length name for a list of values, which also keeps them out of the store. */
export function digestOf(...values: unknown[]): string {
  return hash("sha256", JSON.stringify(values), "base64url");
}

export function sameSecret(offered: string, actual: string): boolean {
  return timingSafeEqual(hash("sha256", offered, "buffer"), hash("sha256", actual, "buffer"));
}

/** The length of 128 bits in base64, and the least that UCP asks of an idempotency key. */
export const UNGUESSABLE_LENGTH = 22;
