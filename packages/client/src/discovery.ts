// Works out what a platform and a business have in common: release, capabilities, transports and payment handlers.
import {
  type CapabilityEntry,
  hasAuthority,
  inMapOrder,
  isObject,
  negotiate,
  type PaymentHandlerEntry,
  RELEASES,
  type Release,
  SHOPPING,
} from "@tillgate/protocol";
import { UcpError } from "./error.ts";
import type { Http } from "./http.ts";
import type { ConnectOptions } from "./options.ts";
import { fetchPlatformProfiles, fetchProfile, type Listing, leafOf, Profile } from "./profiles.ts";
import { TRANSPORTS, type TransportName } from "./transports/names.ts";

/** An entry of the business's profile whose documents are not on its name's own domain. It counts as absent. */
export interface Excluded {
  name: string;
  /** A payment handler's. */
  id?: string;
  url: string;
}

export interface Agreement {
  release: string;
  /** The business's root profile, which is also its identity in webhooks. */
  profileUrl: string;
  /** The profile by which the business knows you. */
  platformUrl: string | undefined;
  /** By their names in this release. */
  capabilities: Record<string, CapabilityEntry>;
  /** In the order in which they are tried. */
  transports: { name: TransportName; endpoint: string }[];
  /** In the order that the business prefers, if it states one. */
  paymentHandlers: Record<string, PaymentHandlerEntry[]>;
  excluded: Excluded[];
}

export interface Discovery {
  agreement: Agreement;
  release: Release;
  /** The root profile and the release's own, which may be the same. */
  profiles: Profile[];
  services: Listing["services"];
}

function bestRelease(business: Profile, own: readonly string[] | undefined, wanted: string | undefined): Release {
  const usable = RELEASES.filter(({ version }) => own?.includes(version) ?? true);
  const release = usable.find(({ version }) => business.releases.has(version) && (wanted ?? version) === version);
  if (release) return release;
  throw new UcpError(
    "incompatible",
    "version_unsupported",
    `${wanted ? `Release ${wanted} is not one that both sides have` : "There is no common release"}. The business ` +
      `serves ${[...business.releases.keys()].join(", ")}; you can use ${usable.map(({ version }) => version).join(", ")}.`,
  );
}

/** Until 2026-08-25 the rule covers a capability's `spec` and `schema`. From then on, the `schema` of any entity. */
function withAuthority(release: Release, listing: Listing, excluded: Excluded[]): Listing {
  type Entry = { id?: unknown; spec?: string; schema?: string };
  const keep = <Kept extends Entry>(registry: Record<string, Kept[]>, bound: (entry: Entry) => unknown[]) => {
    const hasIt = (name: string) => (entry: Kept) => {
      const url = bound(entry).find((each): each is string => typeof each === "string" && !hasAuthority(name, each));
      if (url !== undefined) excluded.push({ name, url, ...(typeof entry.id === "string" && { id: entry.id }) });
      return url === undefined;
    };
    const kept = Object.entries(registry).map(([name, entries]) => [name, entries.filter(hasIt(name))] as const);
    return Object.fromEntries(kept.filter(([, entries]) => entries.length > 0));
  };
  if (release.bindsSpecUrls)
    return { ...listing, capabilities: keep(listing.capabilities, ({ spec, schema }) => [schema, spec]) };
  const schemaOf = ({ schema }: Entry): unknown[] => [schema];
  return {
    services: keep(listing.services, schemaOf),
    capabilities: keep(listing.capabilities, schemaOf),
    payment_handlers: keep(listing.payment_handlers, schemaOf),
  };
}

export function transportsOf(
  services: Listing["services"],
  service: string,
  preferred: readonly TransportName[] = TRANSPORTS,
): Agreement["transports"] {
  return preferred.flatMap((name) => {
    const endpoint = services[service]?.find(
      (each) => each.transport === name && URL.canParse(each.endpoint ?? ""),
    )?.endpoint;
    return endpoint ? [{ name, endpoint }] : [];
  });
}

function inPreferredOrder(handlers: Listing["payment_handlers"], { document }: Profile): Listing["payment_handlers"] {
  const orders = isObject(document) && isObject(document.ucp) ? document.ucp.map_order : undefined;
  const order = isObject(orders) ? orders.payment_handlers : undefined;
  return Array.isArray(order) ? Object.fromEntries(inMapOrder(handlers, order)) : handlers;
}

export async function discover(business: URL, http: Http, options: ConnectOptions): Promise<Discovery> {
  const { profile } = options;
  const [root, own] = await Promise.all([
    fetchProfile(http, new URL("/.well-known/ucp", business).href),
    typeof profile === "string" ? fetchPlatformProfiles(profile, options) : profile,
  ]);
  const release = bestRelease(
    root,
    own?.map((each) => each.release),
    options.release,
  );
  const leaf = await leafOf(http, root, release.version);
  const chosen = own?.find((each) => each.release === release.version);
  const platform = chosen && new Profile(chosen.url, chosen.document);

  const excluded: Excluded[] = [];
  const { services, capabilities, payment_handlers } = withAuthority(release, leaf.listing(), excluded);
  const transports = transportsOf(services, SHOPPING, options.transports);
  if (transports.length === 0) {
    const offered = transportsOf(services, SHOPPING).map(({ name }) => name);
    const message = `There is no common transport. The business offers ${offered.join(", ") || "none"} in ${release.version}.`;
    throw new UcpError("incompatible", "transport_unsupported", message);
  }
  const agreement = {
    release: release.version,
    profileUrl: root.url,
    platformUrl: platform?.url,
    capabilities: Object.fromEntries(negotiate(capabilities, platform?.listing().capabilities ?? capabilities)),
    transports,
    paymentHandlers: inPreferredOrder(payment_handlers, leaf),
    excluded,
  };
  return { agreement, release, profiles: [...new Set([root, leaf])], services };
}
