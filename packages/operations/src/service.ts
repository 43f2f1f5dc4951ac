// Puts the core together: modules, identity and the pipeline, behind the one interface that adapters use.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GuardedClient } from "@tillgate/outbound";
import { type BusinessProfile, type Contract, type Delegation, PERMALINK, type Release } from "@tillgate/protocol";
import type { KeyRing } from "@tillgate/signing";
import { type BackOffice, backOffice } from "./backoffice/back-office.ts";
import { type Insight, recorder } from "./backoffice/reports/insight.ts";
import { ap2 } from "./capabilities/ap2/module.ts";
import { cart } from "./capabilities/cart/module.ts";
import { catalogModules } from "./capabilities/catalog/module.ts";
import { checkout } from "./capabilities/checkout/module.ts";
import { consent } from "./capabilities/consent/module.ts";
import { discount } from "./capabilities/discount/module.ts";
import { fulfillment } from "./capabilities/fulfillment/module.ts";
import { order } from "./capabilities/order/module.ts";
import { Pool } from "./kernel/background.ts";
import { type Collection, collection } from "./kernel/collection.ts";
import { businessProfile, PATHS } from "./kernel/discovery.ts";
import type { Caller } from "./kernel/identity/caller.ts";
import { type AccessToken, Credentials } from "./kernel/identity/credentials.ts";
import { type AccessPolicy, Gate } from "./kernel/identity/gate.ts";
import { ProfileCache } from "./kernel/identity/profile-cache.ts";
import { lazyInstruments } from "./kernel/insight/metrics.ts";
import { watched } from "./kernel/insight/ports.ts";
import { resultOf } from "./kernel/insight/report.ts";
import { SigningKeys } from "./kernel/keys/signing-keys.ts";
import type { CapabilityModule } from "./kernel/module.ts";
import { type Answer, type Invocation, Pipeline } from "./kernel/pipeline/pipeline.ts";
import { Registry } from "./kernel/registry.ts";
import type { Business, Runtime } from "./kernel/runtime.ts";
import { runWorkers } from "./kernel/workers.ts";
import { receiveNotices } from "./payments/notices.ts";
import type { Exchange, HttpRequest } from "./ports/http.ts";
import { type BuyerLink, followLink } from "./sale/buyer/admission.ts";
import { delegationsFor, isOwnersToken } from "./sale/buyer/embedding.ts";
import { type ChangeListener, changeFeed } from "./sale/live.ts";

/** How long work that has lost its caller, or never had one, may take to finish. What is cut off is resumed later. */
const DRAIN_MS = 3000;

export interface ServiceOptions extends Omit<Runtime, "extensionsOf" | "platforms" | "keys"> {
  /** The gateway's own version. */
  version: string;
  local: boolean;
  policy: AccessPolicy;
  /** Whether the AP2 mandates extension is offered. */
  mandates: boolean;
  /** Whether the permalink capability is offered. */
  permalinks?: boolean;
  /** When set, the signing keys are stored encrypted under it. */
  keySecret?: string;
  /** The merchant's own capabilities and extensions. */
  extensions: readonly CapabilityModule[];
}

export interface Service extends Pick<ServiceOptions, "version" | "local" | "publicUrl" | "now" | "log"> {
  business: Business;
  /** Whether callers that name no profile are served. */
  guests: boolean;
  keys(): KeyRing;
  contracts: readonly Contract[];
  profile(release: Release): BusinessProfile;
  invoke(invocation: Invocation): Promise<Answer>;
  /** Identifies, verifies and rate-limits a caller, as `invoke` does, for a request that is no operation. */
  recognize(exchange: Exchange): Promise<Caller>;
  permits(caller: Pick<Caller, "platform" | "proof">, contract: Contract): boolean;
  /** Counts a request that is no operation against its address's rate limit. */
  countRequest(exchange: Exchange): Promise<void>;
  /** What a host may take over of a cart's or a checkout's page. Undefined if it cannot be embedded. */
  delegationsFor(resource: string): readonly Delegation[] | undefined;
  /** Whether a host's token is from the platform that owns the linked resource. */
  vouchesForHost(link: BuyerLink, token: string): Promise<boolean>;
  issueToken(clientId: string, clientSecret: string): Promise<AccessToken | undefined>;
  receivePaymentWebhook(handlerId: string, request: HttpRequest): Promise<void>;
  backOffice: BackOffice;
  insight: Insight;
  /** This process's metrics, in Prometheus's text format. */
  metrics(): Promise<string>;
  /** Tells of changed checkouts and orders until `signal` aborts. */
  watch(listener: ChangeListener, signal: AbortSignal): void;
  collection<Value>(name: string, keptMs: number): Collection<Value>;
  /** Aborts when `close` is called. Streams must end then. */
  closing: AbortSignal;
  /** Ends the background work. Calls under way are still served until `drained` resolves. */
  close(drained?: Promise<unknown>): Promise<void>;
}

/** The profile lists only what the shop can do. */
function modulesFor(options: ServiceOptions): CapabilityModule[] {
  const { shop, processors, mandates, permalinks, publicUrl, extensions } = options;
  return [
    ...(shop.catalog ? catalogModules(shop.catalog) : []),
    cart,
    checkout(processors),
    fulfillment,
    ...(shop.hasDiscounts ? [discount] : []),
    consent,
    ...(mandates ? [ap2] : []),
    order,
    ...(permalinks ? [{ name: PERMALINK, config: { endpoint: publicUrl + PATHS.permalink } }] : []),
    ...extensions,
  ];
}

export async function startService(given: ServiceOptions): Promise<Service> {
  const metrics = lazyInstruments(given);
  const options = {
    ...given,
    shop: watched("shop", given.shop, metrics),
    processors: given.processors.map((processor) => watched("processor", processor, metrics)),
  };
  const { version, local, policy, keySecret, mandates: _mandates, extensions: _extensions, ...ports } = options;
  const { business, publicUrl, store, now, log } = ports;
  const registry = new Registry(modulesFor(options));
  const keeper = await SigningKeys.open(store, now, keySecret);
  const runtime: Runtime = {
    ...ports,
    keys: () => keeper.ring(),
    platforms: policy.platforms,
    extensionsOf: (name) => registry.extensionsOf(name),
  };
  const outbound = new GuardedClient({ local });
  const credentials = new Credentials(runtime);
  const gate = new Gate(runtime, registry, policy, new ProfileCache(outbound, now), credentials);
  const counts = recorder(store, now);
  const pipeline = new Pipeline(runtime, registry, gate, (report) => {
    counts.record(report);
    metrics.call(report.operation, report.transport, resultOf(report), report.ms);
  });
  const calls = new Pool(log);

  const closing = new AbortController();
  // Every open stream listens to it.
  setMaxListeners(0, closing.signal);
  const workers = runWorkers(runtime, outbound, keeper, counts, closing.signal);

  return {
    version,
    local,
    publicUrl,
    now,
    log,
    business,
    guests: policy.guests,
    keys: runtime.keys,
    contracts: registry.contracts(),
    profile: (release) => businessProfile(runtime, registry, release, runtime.keys().published),
    invoke(invocation) {
      const answer = pipeline.invoke(invocation);
      // Its faults are the adapter's to handle.
      calls.add(answer.catch(() => {}));
      return answer;
    },
    recognize: (exchange) => gate.recognize(exchange),
    permits: (caller, contract) => !gate.refusalOf(contract, caller),
    countRequest: (exchange) => gate.countAddress(exchange),
    delegationsFor: (resource) => delegationsFor(runtime, resource),
    async vouchesForHost(link, token) {
      const record = await followLink(runtime, link);
      return record !== undefined && isOwnersToken(runtime, record, token, (...key) => gate.keyOf(...key));
    },
    issueToken: (clientId, clientSecret) => credentials.issueToken(clientId, clientSecret),
    receivePaymentWebhook: (handlerId, request) => receiveNotices(runtime, handlerId, request),
    backOffice: backOffice(runtime, keeper),
    insight: counts.insight,
    metrics: metrics.text,
    watch: changeFeed(store),
    collection: (name, keptMs) => collection(store, now, name, keptMs),
    closing: closing.signal,
    async close(drained) {
      closing.abort();
      await drained;
      const finished = Promise.all([calls.settled(), workers]);
      await Promise.race([finished, sleep(DRAIN_MS, undefined, { ref: false })]);
      // Deliveries that this cuts off get a moment to record it, and so are due again sooner than their lease.
      await outbound.close();
      await Promise.race([finished, sleep(DRAIN_MS / 10, undefined, { ref: false })]);
      metrics.stop();
      const written = counts.write().catch((err: unknown) => log.error({ err }, "the latest counts were lost"));
      await Promise.race([written, sleep(DRAIN_MS, undefined, { ref: false })]);
    },
  };
}
