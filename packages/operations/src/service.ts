// Puts the core together: modules, identity and the pipeline, behind the one interface that adapters use.
import type { BusinessProfile, Contract, Release } from "@tillgate/protocol";
import { generateKey, type KeyRing, keyRing, type PrivateJwk } from "@tillgate/signing";
import { repeat } from "./background.ts";
import { resumeCompletions } from "./checkout/completion.ts";
import { checkout } from "./checkout/module.ts";
import { businessProfile } from "./discovery.ts";
import { fulfillment } from "./fulfillment/module.ts";
import { type AccessPolicy, Gate } from "./identity/gate.ts";
import { ProfileCache } from "./identity/profile-cache.ts";
import { keptValue } from "./kept.ts";
import type { CapabilityModule } from "./module.ts";
import { order } from "./order/module.ts";
import { GuardedClient } from "./outbound/guarded-client.ts";
import { type Answer, type Invocation, Pipeline } from "./pipeline/pipeline.ts";
import { Registry } from "./registry.ts";
import type { Business, Runtime } from "./runtime.ts";

const RECOVERY_PAUSE_MS = 1000;

export interface ServiceOptions extends Omit<Runtime, "extensionsOf"> {
  /** The gateway's own version. */
  version: string;
  local: boolean;
  policy: AccessPolicy;
  /** The merchant's own capabilities and extensions. */
  extensions: readonly CapabilityModule[];
}

export interface Service extends Pick<ServiceOptions, "version" | "local" | "publicUrl" | "now" | "log"> {
  business: Business;
  /** Whether callers that name no profile are served. */
  guests: boolean;
  keys: KeyRing;
  contracts: readonly Contract[];
  profile(release: Release): BusinessProfile;
  invoke(invocation: Invocation): Promise<Answer>;
  /** Ends the background work. */
  close(): Promise<void>;
}

export async function startService({ version, local, policy, extensions, ...ports }: ServiceOptions): Promise<Service> {
  const { business, publicUrl, store, processors, now, log } = ports;
  const registry = new Registry([checkout(processors), fulfillment, order, ...extensions]);
  const runtime: Runtime = { ...ports, extensionsOf: (capability) => registry.extensionsOf(capability) };
  const keys = keyRing(
    await keptValue<[PrivateJwk]>(store, "gateway:signing-keys", now(), async () => [await generateKey()]),
  );
  const outbound = new GuardedClient({ local });
  const pipeline = new Pipeline(runtime, registry, new Gate(policy, new ProfileCache(outbound, now), registry, now));

  const stopping = new AbortController();
  const background = [repeat(() => resumeCompletions(runtime), RECOVERY_PAUSE_MS, stopping.signal, log)];

  return {
    version,
    local,
    publicUrl,
    now,
    log,
    business,
    guests: policy.guests,
    keys,
    contracts: registry.contracts(),
    profile: (release) => businessProfile(runtime, registry, release, keys.published),
    invoke: (invocation) => pipeline.invoke(invocation),
    async close() {
      stopping.abort();
      await Promise.all(background);
      await outbound.close();
    },
  };
}
