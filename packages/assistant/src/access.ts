// Who is asking, and what is open to them.
import { PROOFS } from "@tillgate/operations";

/** Weakest first. */
export const CLEARANCES = [...PROOFS, "merchant"] as const;
export type Clearance = (typeof CLEARANCES)[number];

export interface Asker {
  clearance: Clearance;
  /** The platform's profile URL. With the clearance `none`, it is only what the caller claims. */
  platform?: string;
}

export interface Restriction {
  /** The least clearance. By default, none. */
  access?: Clearance;
  /** Only these platforms, and only when proven. */
  platforms?: readonly string[];
}

export const MERCHANT: Asker = { clearance: "merchant" };

export function isOpenTo({ clearance, platform }: Asker, { access = "none", platforms }: Restriction): boolean {
  if (clearance === "merchant") return true;
  const isListed = !platforms || (clearance !== "none" && platform !== undefined && platforms.includes(platform));
  return isListed && CLEARANCES.indexOf(clearance) >= CLEARANCES.indexOf(access);
}
