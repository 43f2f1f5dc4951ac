// The business's profiles: one for the newest release, and a leaf for each older one.
import {
  type BusinessProfile,
  COMMON,
  type Jwk,
  NEWEST,
  OLDER,
  type PaymentHandlerEntry,
  type Release,
  type ServiceEntry,
  SHOPPING,
  serviceEntry,
} from "@tillgate/protocol";
import type { PaymentProcessor } from "../ports/payments.ts";
import { embeddedServices } from "../sale/buyer/embedding.ts";
import type { Registry } from "./registry.ts";
import type { Runtime } from "./runtime.ts";

export const PATHS = {
  profile: "/.well-known/ucp",
  agentCard: "/.well-known/agent-card.json",
  rest: "/ucp/v1",
  mcp: "/ucp/mcp",
  a2a: "/ucp/a2a",
  permalink: "/buy",
} as const;

export function profilePath(release: Release): string {
  return release === NEWEST ? PATHS.profile : `${PATHS.profile}/${release.version}`;
}

export function paymentHandlerListing(processors: readonly PaymentProcessor[]): Record<string, PaymentHandlerEntry[]> {
  const listing: Record<string, PaymentHandlerEntry[]> = {};
  for (const { name, ...entry } of processors.flatMap(({ handlers }) => handlers)) {
    listing[name] = [...(listing[name] ?? []), entry];
  }
  return listing;
}

export function businessProfile(runtime: Runtime, registry: Registry, release: Release, keys: Jwk[]): BusinessProfile {
  const { version } = release;
  const { publicUrl } = runtime;
  const leaves = Object.fromEntries(OLDER.map((older) => [older.version, publicUrl + profilePath(older)]));
  const transportsOf = (service: typeof SHOPPING | typeof COMMON): ServiceEntry[] => [
    serviceEntry(release, "rest", publicUrl + PATHS.rest, service),
    serviceEntry(release, "mcp", publicUrl + PATHS.mcp, service),
    serviceEntry(release, "a2a", publicUrl + PATHS.agentCard, service),
  ];
  const capabilities = registry.listing(release);
  // An extension such as AP2 is common too, but adds only to the shopping service's operations.
  const servesCommon = registry
    .contracts()
    .some(({ capability }) => capability.startsWith(`${COMMON}.`) && capability in capabilities);
  const profile = {
    ucp: {
      version,
      ...(release === NEWEST && { supported_versions: leaves }),
      services: {
        [SHOPPING]: [...transportsOf(SHOPPING), ...embeddedServices(runtime, release)],
        ...(servesCommon && { [COMMON]: transportsOf(COMMON) }),
      },
      capabilities,
      payment_handlers: paymentHandlerListing(runtime.processors),
    },
    [release.keyList]: keys,
    // Older releases tell a webhook's receiver to look for the key here, in the root profile.
    signing_keys: keys,
  };
  return release.lower("profile", profile) as typeof profile;
}
