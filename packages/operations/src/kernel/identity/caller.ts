// Who is calling, and which resources are theirs.
import type { AccessGroup, Dialect, Jwk, Offer, PlatformProfile, Release } from "@tillgate/protocol";
import type { OwnedRecord, Owner, Proof } from "../../ports/records/record.ts";
import type { Customer } from "../../ports/sale.ts";
import type { Spenders } from "../budgets/spenders.ts";
import { newId, newSecret } from "../ids.ts";

export interface WebhookSettings {
  /** Takes the place of the profile's. */
  url?: string;
  headers?: Record<string, string>;
  /** UCP says Unix seconds, and some platforms want RFC 3339. */
  timestamp?: "unix" | "rfc3339";
}

export interface RegisteredProfile {
  profileUrl: string;
  /** When given, the profile is never fetched. */
  profile?: PlatformProfile;
}

/** A platform as the OAuth client that customers link their accounts with. */
export interface LinkingClient {
  clientId: string;
  clientSecret?: string;
  /** Whether it runs on the customer's own device, where it can keep neither a secret nor a key. */
  isPublic: boolean;
  redirectUris: readonly string[];
  /** What customers know it by. */
  name: string;
}

/** Its own `profileUrl` is its identity, whichever of its profiles a call names. */
export interface RegisteredPlatform extends RegisteredProfile {
  otherProfiles?: readonly RegisteredProfile[];
  dialect?: Dialect;
  apiKey?: string;
  oauth?: { clientId: string; clientSecret: string };
  linking?: LinkingClient;
  /** The only groups of operations that its proven calls may use. Absent for all. */
  access?: readonly AccessGroup[];
  /** Absent for no limit: the large platforms do not retry a 429. */
  requestsPerMinute?: number;
  webhook?: WebhookSettings;
}

export function profilesOf(platform: RegisteredPlatform): RegisteredProfile[] {
  return [platform, ...(platform.otherProfiles ?? [])];
}

export interface Caller {
  /** The platform's profile URL. Absent for a guest. */
  platform?: string;
  /** The one that the call names, which may be another of a registered platform's. */
  profileUrl?: string;
  /** A registered platform's. What it made under one of them, before that was listed, is its own. */
  otherProfiles?: readonly RegisteredProfile[];
  dialect?: Dialect;
  /** A buyer has shown the secret of the one resource that the call names. */
  proof: Proof | "buyer";
  /** Whom the platform acts for, if they have linked their account with it. */
  customer?: Customer;
  /** What that customer has allowed it. */
  scopes?: readonly string[];
  linkId?: string;
  /** Whose budgets the call spends. Absent for a registered platform. */
  spenders?: Spenders;
  release: Release;
  /** The negotiated capabilities. */
  capabilities: Offer;
  /** The call's `Accept-Language`. */
  acceptLanguage?: string;
  /** Whether it can show several groups in one fulfillment method. */
  supportsMultiGroup?: boolean;
  /** The public keys in its profile. */
  keys?: readonly Jwk[];
  /** Where its profile asks for order events. */
  webhookUrl?: string;
  /** Set when the call is made on the terms of an existing resource's owner. */
  owner?: Owner;
  /** A buyer's `revision` of the resource, as it was last shown to them. */
  shownRevision?: string;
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
  const isSame =
    caller.platform === owner.platform ||
    (caller.otherProfiles?.some(({ profileUrl }) => profileUrl === owner.platform) ?? false);
  return isSame && (owner.proof === "none" || caller.proof !== "none");
}

type Holding = Pick<Caller, "customer">;

/** A platform has many customers, so what is one's needs that one's token. */
export function actsFor({ proof, customer }: Caller, holder: Customer | undefined): boolean {
  return holder === undefined || proof === "buyer" || customer?.id === holder.id;
}

/** Whoever had a guest's link must not come to a customer's addresses, membership or credit through it. */
export function secretFor(held: { secret: string; contents: Holding }, { customer }: Holding): string {
  return customer && !held.contents.customer ? newSecret() : held.secret;
}

/** A cart leads to its checkout, unless that has become a customer's and the cart is not theirs. */
export function leadsTo(cart: Holding, checkout: Holding): boolean {
  return checkout.customer === undefined || checkout.customer.id === cart.customer?.id;
}

/** The buyer's pages know nothing of a merchant's own extensions, so a buyer's requests leave those alone. */
export function editableBy<Value>(
  { proof, owner }: Caller,
  extensions: ReadonlyMap<string, Value>,
): ReadonlyMap<string, Value> {
  return proof === "buyer" && owner
    ? new Map([...extensions].filter(([name]) => name.startsWith("dev.ucp.")))
    : extensions;
}
