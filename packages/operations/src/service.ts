// Puts the core together: modules, identity and the pipeline, behind the one interface that adapters use.
import { setMaxListeners } from "node:events";
import type { BusinessProfile, Contract, Release } from "@tillgate/protocol";
import { generateKey, type KeyRing, keyRing, type PrivateJwk } from "@tillgate/signing";
import { cart } from "./cart/module.ts";
import { catalogModules } from "./catalog/module.ts";
import { checkout } from "./checkout/module.ts";
import { consent } from "./consent/module.ts";
import { discount } from "./discount/module.ts";
import { businessProfile } from "./discovery.ts";
import { fulfillment } from "./fulfillment/module.ts";
import { type AccessPolicy, Gate } from "./identity/gate.ts";
import { ProfileCache } from "./identity/profile-cache.ts";
import { keptValue } from "./kept.ts";
import { type ChangeListener, changeFeed } from "./live.ts";
import { type MerchantDesk, merchantDesk } from "./merchant.ts";
import type { CapabilityModule } from "./module.ts";
import { type Notebook, notebook } from "./notebook.ts";
import { order } from "./order/module.ts";
import { GuardedClient } from "./outbound/guarded-client.ts";
import { type Answer, type Invocation, Pipeline } from "./pipeline/pipeline.ts";
import { Registry } from "./registry.ts";
import type { Business, Runtime } from "./runtime.ts";
import { runWorkers } from "./workers.ts";

/** How long deliveries under way may take to finish. One that is cut off is simply tried again. */
const DRAIN_MS = 2000;

export interface ServiceOptions extends Omit<Runtime, "extensionsOf" | "platforms"> {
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
  merchant: MerchantDesk;
  /** Tells of changed checkouts and orders until `signal` aborts. */
  watch(listener: ChangeListener, signal: AbortSignal): void;
  notebook<Value>(name: string, keptMs: number): Notebook<Value>;
  /** Aborts when `close` is called. Streams must end then. */
  closing: AbortSignal;
  /** Ends the background work. Calls under way are still served until `drained` resolves. */
  close(drained?: Promise<unknown>): Promise<void>;
}

/** The profile lists only what the shop can do. */
function modulesFor({ shop, processors, extensions }: ServiceOptions): CapabilityModule[] {
  return [
    ...(shop.catalog ? catalogModules(shop.catalog) : []),
    cart,
    checkout(processors),
    fulfillment,
    ...(shop.hasDiscounts ? [discount] : []),
    consent,
    order,
    ...extensions,
  ];
}

export async function startService(options: ServiceOptions): Promise<Service> {
  const { version, local, policy, extensions: _, ...ports } = options;
  const { business, publicUrl, store, now, log } = ports;
  const registry = new Registry(modulesFor(options));
  const runtime: Runtime = {
    ...ports,
    platforms: policy.platforms,
    extensionsOf: (name) => registry.extensionsOf(name),
  };
  const keys = keyRing(
    await keptValue<[PrivateJwk]>(store, "gateway:signing-keys", now(), async () => [await generateKey()]),
  );
  const outbound = new GuardedClient({ local });
  const pipeline = new Pipeline(runtime, registry, new Gate(policy, new ProfileCache(outbound, now), registry, now));

  const closing = new AbortController();
  // Every open stream listens to it.
  setMaxListeners(0, closing.signal);
  const workers = runWorkers(runtime, outbound, keys, closing.signal);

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
    merchant: merchantDesk(runtime),
    watch: changeFeed(store),
    notebook: (name, keptMs) => notebook(store, now, name, keptMs),
    closing: closing.signal,
    async close(drained) {
      closing.abort();
      await drained;
      const cutOff = setTimeout(() => outbound.close(), DRAIN_MS);
      await workers;
      clearTimeout(cutOff);
      await outbound.close();
    },
  };
}
