// Puts the core together: modules, identity and the pipeline, behind the one interface that adapters use.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GuardedClient } from "@tillgate/outbound";
import type { Fault } from "@tillgate/protocol";
import {
  type BusinessProfile,
  type Contract,
  type Delegation,
  type GiftCardPreview,
  type Release,
  releasesOf,
} from "@tillgate/protocol";
import type { KeyRing, Verifier } from "@tillgate/signing";
import { type BackOffice, backOffice } from "./backoffice/back-office.ts";
import { erasuresAfterDispute } from "./backoffice/erasure/orders.ts";
import { followingJobs } from "./backoffice/orders/following.ts";
import { type Insight, recorder } from "./backoffice/reports/insight.ts";
import type { Accounts } from "./capabilities/identity/accounts.ts";
import { assertHooksRun, installedModules, type ModuleChoices } from "./capabilities/installed.ts";
import { businessProfile } from "./capabilities/profile.ts";
import { previewGiftCards } from "./capabilities/split-payments/preview.ts";
import { Pool } from "./kernel/background.ts";
import { openBudgets } from "./kernel/budgets/budgets.ts";
import type { Meter } from "./kernel/budgets/meter.ts";
import type { Business } from "./kernel/business.ts";
import { type Collection, collection } from "./kernel/collection.ts";
import type { Caller } from "./kernel/identity/caller.ts";
import { type AccessToken, Credentials } from "./kernel/identity/credentials.ts";
import { type AccessPolicy, PlatformGate } from "./kernel/identity/platform-gate.ts";
import { ProfileCache } from "./kernel/identity/profile-cache.ts";
import { logCall } from "./kernel/insight/log-line.ts";
import { lazyInstruments } from "./kernel/insight/metrics.ts";
import { watched } from "./kernel/insight/ports.ts";
import type { CallReport } from "./kernel/insight/report.ts";
import { resultOf } from "./kernel/insight/report.ts";
import { type StoreProbe, storeProbe } from "./kernel/insight/store-probe.ts";
import type { KeySecrets } from "./kernel/keys/encryption.ts";
import { SigningKeys } from "./kernel/keys/signing-keys.ts";
import { flagMissingMail } from "./kernel/missing-mail.ts";
import { Admission } from "./kernel/pipeline/admission.ts";
import type { Answer, BuyerLink, Invocation } from "./kernel/pipeline/invocation.ts";
import type { Kernel } from "./kernel/pipeline/kernel.ts";
import { runPipeline } from "./kernel/pipeline/pipeline.ts";
import { Registry } from "./kernel/registry.ts";
import type { Runtime } from "./kernel/runtime.ts";
import { runWorkers } from "./kernel/workers.ts";
import { receiveNotices } from "./payments/notices.ts";
import type { Exchange, HttpRequest, HttpRoute } from "./ports/http.ts";
import { delegationsFor, embeddedBinding, isOwnersToken } from "./sale/buyer/embedding.ts";
import { type FileSender, fileSender } from "./sale/buyer/files.ts";
import { buyerGate, followLink } from "./sale/buyer/gate.ts";
import { type Purchase, purchaseBehind } from "./sale/buyer/purchase.ts";
import { type ChangeListener, changeFeed } from "./sale/live.ts";
import { shippingCountries } from "./sale/shipping-countries.ts";

/** How long work that has lost its caller, or never had one, may take to finish. What is cut off is resumed later. */
const DRAIN_MS = 3000;
const COUNTS_PAUSE_MS = 5000;

export interface ServiceOptions
  extends Omit<
      Runtime,
      "budgets" | "collection" | "extensionsOf" | "hooks" | "offerIn" | "permits" | "platforms" | "keys"
    >,
    KeySecrets,
    ModuleChoices {
  /** The gateway's own version. */
  version: string;
  local: boolean;
  policy: AccessPolicy;
  /** For requests' signatures, in place of Node's thread pool. */
  verifier?: Verifier;
  /** Whether it is flagged that there is no `mailer`. */
  needsMailer?: boolean;
}

export interface Service extends Pick<ServiceOptions, "version" | "local" | "publicUrl" | "texts" | "now" | "log"> {
  business: Business;
  /** Whether callers that name no profile are served. */
  guests: boolean;
  keys(): KeyRing;
  contracts: readonly Contract[];
  /** Whether a release that is served has this operation. No other is advertised. */
  offers(contract: Contract): boolean;
  /** Those of the modules. */
  routes: readonly HttpRoute[];
  profile(release: Release): BusinessProfile;
  invoke(invocation: Invocation): Promise<Answer>;
  /** Refuses a catalog call that there is no room for, before it has been read. It is logged, and in the metrics. */
  shed(call: Pick<CallReport, "requestId" | "operation" | "transport">): Fault | undefined;
  /** Identifies, verifies and rate-limits a caller, as `invoke` does, for a request that is no operation. */
  recognize(exchange: Exchange): Promise<Caller>;
  permits: Runtime["permits"];
  meter: Meter;
  budgets: Runtime["budgets"];
  /** What a host may take over of a cart's or a checkout's page. Undefined if it cannot be embedded. */
  delegationsFor(resource: string): readonly Delegation[] | undefined;
  /** Those that the shop may ship to. Undefined for all, and if it does not say. */
  shippingCountries(): Promise<string[] | undefined>;
  /** Whether a host's token is from the platform that owns the linked resource. */
  vouchesForHost(link: BuyerLink, token: string): Promise<boolean>;
  /** Undefined unless the linked cart or checkout has been bought. */
  purchaseBehind(link: BuyerLink): Promise<Purchase | undefined>;
  sendFile: FileSender;
  /** What the gift cards in a request would pay of the linked checkout. */
  previewGiftCards(link: BuyerLink, exchange: Exchange, request: unknown): Promise<GiftCardPreview>;
  issueToken(clientId: string, clientSecret: string): Promise<AccessToken | undefined>;
  /** Only a shop with customers has them. */
  accounts?: Accounts;
  receivePaymentWebhook(handlerId: string, request: HttpRequest): Promise<void>;
  backOffice: BackOffice;
  insight: Insight;
  /** This process's metrics, in Prometheus's text format. */
  metrics(): Promise<string>;
  probeStore: StoreProbe;
  /** Tells of changed checkouts and orders until `signal` aborts. */
  watch(listener: ChangeListener, signal: AbortSignal): void;
  collection<Value>(name: string, keptMs: number): Collection<Value>;
  /** Aborts when `close` is called. Streams must end then. */
  closing: AbortSignal;
  /** Ends the background work. Calls under way are still served until `drained` resolves. */
  close(drained?: Promise<unknown>): Promise<void>;
}

export async function startService(given: ServiceOptions): Promise<Service> {
  const probeStore = storeProbe(given);
  const metrics = lazyInstruments(given, probeStore);
  const options = {
    ...given,
    shop: watched("shop", given.shop, metrics),
    processors: given.processors.map((processor) => watched("processor", processor, metrics)),
  };
  const {
    version,
    local,
    policy,
    keySecret,
    previousKeySecret,
    verifier,
    mandates,
    authentication,
    permalinks,
    customers,
    extensions,
    ...ports
  } = options;
  const { business, publicUrl, store, now, log } = ports;
  const modules = await installedModules(options);
  const registry = new Registry(modules);
  assertHooksRun(modules);
  const signingKeys = await SigningKeys.open(store, now, { keySecret, previousKeySecret });
  const runtime: Runtime = {
    ...ports,
    keys: () => signingKeys.ring(),
    platforms: policy.platforms,
    budgets: openBudgets(store, now, policy.budgets),
    collection: (name, keptMs) => collection(store, now, name, keptMs),
    permits: (caller, contract) => !gate.refusalOf(contract, caller, caller.customer !== undefined),
    offerIn: (release) => registry.offer(release),
    hooks: modules,
    extensionsOf: (name) => registry.extensionsOf(name),
  };
  await flagMissingMail(runtime, given.needsMailer ?? false);
  const outbound = new GuardedClient({ local });
  const credentials = new Credentials(runtime);
  const gate: PlatformGate = new PlatformGate(
    runtime,
    registry,
    policy,
    new ProfileCache(outbound, now, releasesOf(business).served),
    credentials,
    verifier,
  );
  const accounts =
    customers &&
    (await import("./capabilities/identity/accounts.ts")).openAccounts(runtime, customers, (...key) =>
      gate.keyOf(...key),
    );
  const counts = recorder(store, now);
  const kernel: Kernel = {
    runtime,
    registry,
    admission: new Admission(),
    platformGate: gate,
    buyerGate: buyerGate(runtime, registry, gate.meter),
    bindingOf: (release, resource) => embeddedBinding(runtime, release, resource),
    onReport(report) {
      counts.record(report);
      metrics.call(report.operation, report.transport, resultOf(report), report.ms);
    },
  };
  const calls = new Pool(log);

  const closing = new AbortController();
  // Every open stream listens to it.
  setMaxListeners(0, closing.signal);
  const jobs = [
    ...modules.flatMap((module) => module.backgroundJobs ?? []),
    ...followingJobs(runtime),
    ...erasuresAfterDispute,
    { everyMs: COUNTS_PAUSE_MS, run: counts.write },
  ];
  const workers = runWorkers(runtime, outbound, signingKeys, jobs, closing.signal);

  return {
    version,
    local,
    publicUrl,
    now,
    log,
    business,
    texts: runtime.texts,
    guests: policy.guests,
    keys: runtime.keys,
    contracts: registry.contracts(),
    offers: (contract) => registry.isOffered(contract, releasesOf(business).served),
    routes: modules
      .flatMap((module) => module.httpRoutes ?? [])
      .map((route) => ({ ...route, handle: (request, params) => route.handle({ request, params, runtime }) })),
    profile: (release) => businessProfile(runtime, registry, release, runtime.keys().published),
    invoke(invocation) {
      const answer = runPipeline(kernel, invocation);
      // Its faults are the adapter's to handle.
      calls.add(answer.catch(() => {}));
      return answer;
    },
    shed(call) {
      const fault = kernel.admission.refusalOfBrowsing;
      if (!fault) return undefined;
      logCall(log, { fault, ms: 0, ...call });
      metrics.call(call.operation, call.transport, fault.code, 0);
      return fault;
    },
    recognize: (exchange) => gate.recognize(exchange),
    permits: runtime.permits,
    meter: gate.meter,
    budgets: runtime.budgets,
    delegationsFor: (resource) => delegationsFor(runtime, resource),
    shippingCountries: () => shippingCountries(runtime),
    async vouchesForHost(link, token) {
      const record = await followLink(runtime, link);
      return record !== undefined && isOwnersToken(runtime, record, token, (...key) => gate.keyOf(...key));
    },
    purchaseBehind: (link) => purchaseBehind(runtime, link),
    previewGiftCards: (...question) => previewGiftCards(runtime, ...question),
    sendFile: fileSender(runtime, gate.meter, closing.signal),
    issueToken: (clientId, clientSecret) => credentials.issueToken(clientId, clientSecret),
    accounts,
    receivePaymentWebhook: (handlerId, request) => receiveNotices(runtime, handlerId, request),
    backOffice: backOffice(runtime, signingKeys),
    insight: counts.insight,
    metrics: metrics.text,
    probeStore,
    watch: changeFeed(store),
    collection: runtime.collection,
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
