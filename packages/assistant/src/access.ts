// Who is asking, and what is open to them.
import { type Actor, hasRole, PROOFS } from "@tillgate/operations";

/** Weakest first. */
export const CLEARANCES = [...PROOFS, "merchant"] as const;
export type Clearance = (typeof CLEARANCES)[number];

export type Role = Actor["role"];

export interface Asker {
  clearance: Clearance;
  /** With the clearance `merchant`, that of their token. */
  role?: Role;
  /** The platform's profile URL. With the clearance `none`, it is only what the caller claims. */
  platform?: string;
}

export interface Restriction {
  /** The least clearance. By default, none. */
  access?: Clearance;
  /** Only these platforms, and only when proven. */
  platforms?: readonly string[];
}

export interface StaffRestriction {
  /** The least role that gets it among the merchant's tools. By default `manage`, since nothing says what it can do. */
  staffRole?: Role;
}

export const MERCHANT: Asker = { clearance: "merchant", role: "manage" };

export function isOpenTo({ clearance, platform }: Asker, { access = "none", platforms }: Restriction): boolean {
  if (clearance === "merchant") return true;
  const isListed = !platforms || (clearance !== "none" && platform !== undefined && platforms.includes(platform));
  return isListed && CLEARANCES.indexOf(clearance) >= CLEARANCES.indexOf(access);
}

export const leastRoleOf = ({ staffRole = "manage" }: StaffRestriction): Role => staffRole;

export const isOpenToStaff = ({ role = "view" }: Asker, restriction: StaffRestriction): boolean =>
  hasRole(role, leastRoleOf(restriction));
