// What is kept of an accepted mandate, with its checkout and then with its order.
import { AP2_MANDATE, type JsonObject, type Jwk } from "@tillgate/protocol";

/** Enough to verify the mandate again in a dispute, when all parties have long since rotated their keys. */
export interface Evidence {
  checkout_mandate: string;
  verified_at: string;
  /** What signed the first link: the platform, or else a trusted issuer. */
  platform_key?: Jwk;
  issuer?: string;
  issuer_key?: Jwk;
  merchant_key: Jwk;
  open_mandate_id?: string;
}

/** Empty until a mandate is accepted, and again after an update or an erasure. */
export function evidenceIn(holder: { extensions: JsonObject } | undefined): Partial<Evidence> {
  return holder?.extensions[AP2_MANDATE] ?? {};
}
