// What a capability declares about itself, and the capabilities that UCP defines.
import type { Release } from "./releases/release.ts";
import type { CapabilityEntry } from "./schemas/profile.ts";

export const SHOPPING = "dev.ucp.shopping";
export const COMMON = "dev.ucp.common";
export const CHECKOUT = "dev.ucp.shopping.checkout";
export const FULFILLMENT = "dev.ucp.shopping.fulfillment";
export const ORDER = "dev.ucp.shopping.order";
export const CART = "dev.ucp.shopping.cart";
export const CATALOG_SEARCH = "dev.ucp.shopping.catalog.search";
export const CATALOG_LOOKUP = "dev.ucp.shopping.catalog.lookup";
export const DISCOUNT = "dev.ucp.shopping.discount";
export const BUYER_CONSENT = "dev.ucp.shopping.buyer_consent";
export const PERMALINK = "dev.ucp.shopping.permalink";
export const ASK = "dev.ucp.common.ask";
export const LOCATION_SEARCH = "dev.ucp.common.location.search";
export const LOCATION_LOOKUP = "dev.ucp.common.location.lookup";
export const AP2_MANDATE = "dev.ucp.common.payment.ap2_mandate";
export const IDENTITY_LINKING = "dev.ucp.common.identity_linking";
export const LOYALTY = "dev.ucp.common.loyalty";
export const PAYMENT_AUTHENTICATION = "dev.ucp.common.payment.authentication";
export const SPLIT_PAYMENTS = "dev.ucp.common.payment.split_payments";
export const PAYMENT_TERMS = "dev.ucp.common.payment.terms";

/** UCP's own capabilities need only a name: the release gives their version and documents. */
export interface Capability {
  name: string;
  /** The capabilities this one adds to. It is active only while one of them is. */
  extends?: readonly string[];
  version?: string;
  spec?: string;
  schema?: string;
  config?: Record<string, unknown>;
}

/** By each capability's name in the newest release, whichever release the entries are for. */
export type Offer = ReadonlyMap<string, CapabilityEntry>;

/** What a release calls a capability on the wire. */
export function nameIn(release: Release, name: string): string {
  return release.formerNames?.[name] ?? name;
}

function entryIn(release: Release, { name, version, spec, schema, config }: Capability): CapabilityEntry | undefined {
  if (version !== undefined) return { version, spec, schema, config };
  const page = release.pages[name];
  if (page === undefined) return undefined;
  const site = `https://ucp.dev/${release.version}`;
  const file = nameIn(release, name)
    .replace(/^dev\.ucp\.(\w+)\./, "$1/")
    .replaceAll(".", "_");
  return {
    version: release.version,
    spec: `${site}/specification/${page}`,
    schema: `${site}/schemas/${file}.json`,
    config,
  };
}

/** The profile entries for those of `capabilities` that exist in a release. */
export function offerIn(release: Release, capabilities: readonly Capability[]): Offer {
  const existing = new Set(capabilities.filter((capability) => entryIn(release, capability)).map(({ name }) => name));
  const offer = new Map<string, CapabilityEntry>();
  for (const capability of capabilities) {
    const entry = entryIn(release, capability);
    const parents = (release.narrowed?.[capability.name] ?? capability.extends)?.filter((parent) =>
      existing.has(parent),
    );
    if (!entry || parents?.length === 0) continue;
    offer.set(capability.name, { ...entry, ...(parents && { extends: parents.length === 1 ? parents[0] : parents }) });
  }
  return offer;
}

export function parentsOf(entry: CapabilityEntry): string[] {
  return [entry.extends ?? []].flat();
}
