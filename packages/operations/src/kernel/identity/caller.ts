// Who is calling, and which resources are theirs.
import type { AccessGroup, Jwk, Offer, PlatformProfile, Release } from "@tillgate/protocol";
import type { StoredRecord } from "../../ports/store.ts";
import { newId, newSecret } from "../ids.ts";

/** Weakest first. */
export const PROOFS = ["none", "signed", "registered"] as const;
export type Proof = (typeof PROOFS)[number];

export interface WebhookSettings {
  /** Takes the place of the profile's. */
  url?: string;
  headers?: Record<string, string>;
  /** UCP says Unix seconds, and some platforms want RFC 3339. */
  timestamp?: "unix" | "rfc3339";
}

export interface RegisteredPlatform {
  profileUrl: string;
  /** When given, the profile is never fetched. */
  profile?: PlatformProfile;
  apiKey?: string;
  oauth?: { clientId: string; clientSecret: string };
  /** The only groups of operations that its proven calls may use. Absent for all. */
  access?: readonly AccessGroup[];
  /** Absent for no limit: the large platforms do not retry a 429. */
  requestsPerMinute?: number;
  webhook?: WebhookSettings;
}

export interface Caller {
  /** The platform's profile URL. Absent for a guest. */
  platform?: string;
  /** A buyer has shown the secret of the one resource that the call names. */
  proof: Proof | "buyer";
  release: Release;
  /** The negotiated capabilities. */
  capabilities: Offer;
  /** The public keys in its profile. */
  keys?: readonly Jwk[];
  /** Where its profile asks for order events. */
  webhookUrl?: string;
  /** Set when the call is made on the terms of an existing resource's owner. */
  owner?: Owner;
  /** A buyer's `revision` of the resource, as it was last shown to them. */
  shownRevision?: string;
}

/** The creator of a resource, as it was at the time. */
export interface Owner {
  platform?: string;
  proof: Proof;
  release: string;
  capabilities: string[];
  webhookUrl?: string;
}

export interface OwnedRecord extends StoredRecord {
  owner: Owner;
  /** Proves the buyer. It appears only in the resource's `continue_url` or `permalink_url`. */
  secret: string;
}

export function asOwner({ platform, proof, release, capabilities, webhookUrl, owner }: Caller): Owner {
  if (owner) return owner;
  return {
    platform,
    proof: proof === "buyer" ? "none" : proof,
    release: release.version,
    capabilities: [...capabilities.keys()],
    webhookUrl,
  };
}

export function newOwned(prefix: string, owner: Owner, now: number): OwnedRecord {
  return { id: newId(prefix), revision: 1, createdAt: now, owner, secret: newSecret() };
}

/** Anyone can name a platform, so what a proven call created needs a proven call. */
export function owns(caller: Caller, owner: Pick<Owner, "platform" | "proof">): boolean {
  return caller.platform === owner.platform && (owner.proof === "none" || caller.proof !== "none");
}
