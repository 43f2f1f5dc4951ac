// The business's profiles: the root, and a leaf for each other release that it serves.
import {
  type BusinessProfile,
  COMMON,
  handlerOrder,
  type Jwk,
  type Release,
  releasesOf,
  type ServiceEntry,
  SHOPPING,
  serviceEntry,
} from "@tillgate/protocol";
import { PATHS, profilePath } from "../kernel/paths.ts";
import type { Registry } from "../kernel/registry.ts";
import type { Runtime } from "../kernel/runtime.ts";
import { paymentHandlerListing } from "../payments/listing.ts";
import { embeddedServices } from "../sale/buyer/embedding.ts";

export function businessProfile(runtime: Runtime, registry: Registry, release: Release, keys: Jwk[]): BusinessProfile {
  const { version } = release;
  const { publicUrl } = runtime;
  const { served, root } = releasesOf(runtime.business);
  // Newer ones too, or nobody would find them. January's schema has no such member, and allows unknown ones.
  const leaves = release === root ? served.filter((other) => other !== root) : [];
  const links = Object.fromEntries(leaves.map((leaf) => [leaf.version, publicUrl + profilePath(leaf)]));
  const handlers = paymentHandlerListing(runtime, release);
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
      ...(leaves.length > 0 && { supported_versions: links }),
      services: {
        [SHOPPING]: [...transportsOf(SHOPPING), ...embeddedServices(runtime, release)],
        ...(servesCommon && { [COMMON]: transportsOf(COMMON) }),
      },
      capabilities,
      payment_handlers: handlers,
      ...handlerOrder(handlers),
    },
    // A webhook's receiver looks in the root profile, under the name that its own release has for the list.
    ...((release === root || release.keyList === "keys") && { keys }),
    signing_keys: keys,
  };
  return release.lower("profile", profile) as typeof profile;
}
