// The gate for platforms and guests: who calls, with what proof, and on which terms.
import {
  type AccessGroup,
  type Contract,
  Fault,
  FULFILLMENT,
  getOrder,
  type JsonObject,
  type Jwk,
  LIMITS,
  NEWEST,
  type Offer,
  ORDER,
  type PlatformProfile,
  releaseOf,
  releasesOf,
} from "@tillgate/protocol";
import { findKey, isSigned, type Verifier, verifyMessage } from "@tillgate/signing";
import type { Exchange } from "../../ports/http.ts";
import { PROOFS, type Proof } from "../../ports/records/record.ts";
import type { Budget } from "../budgets/budget.ts";
import type { BudgetLimits } from "../budgets/budgets.ts";
import { callBudget, Meter, type MeterLimits } from "../budgets/meter.ts";
import { hostOf, networkOf } from "../budgets/spenders.ts";
import type { Sender } from "../insight/report.ts";
import type { Gate } from "../pipeline/gate.ts";
import type { Invocation } from "../pipeline/invocation.ts";
import type { Registry } from "../registry.ts";
import type { CustomerGrant, Runtime } from "../runtime.ts";
import { type Caller, profilesOf, type RegisteredPlatform } from "./caller.ts";
import { invalidToken } from "./challenges.ts";
import type { Credentials } from "./credentials.ts";
import type { ProfileCache } from "./profile-cache.ts";
import { claimedProfileUrl } from "./profile-url.ts";

export interface AccessPolicy extends MeterLimits {
  /** The least proof that each group of operations needs. */
  access: Record<AccessGroup, Proof>;
  guests: boolean;
  platforms: readonly RegisteredPlatform[];
  budgets: BudgetLimits;
}

interface Identity {
  platform?: string;
  /** The URL that the call names. */
  profileUrl?: string;
  profile?: PlatformProfile;
  proof: Proof;
  /** That of its profile, if it is proven and not registered. */
  host?: string;
  grant?: CustomerGrant;
}

function configIn({ capabilities }: PlatformProfile, negotiated: Offer, name: string): JsonObject | undefined {
  return capabilities[name]?.find(({ version }) => version === negotiated.get(name)?.version)?.config;
}

function webhookUrlIn(profile: PlatformProfile, negotiated: Offer): string | undefined {
  const url = configIn(profile, negotiated, ORDER)?.webhook_url;
  return typeof url === "string" && url.length <= LIMITS.urlLength && URL.canParse(url) ? url : undefined;
}

interface Claimant extends Pick<Identity, "platform" | "profileUrl" | "profile" | "grant"> {
  /** Whether it has shown the platform's API key or token. */
  hasSecret?: boolean;
  /** Whether the profile is from the cache, and so may lack a new key. */
  mayBeOutdated?: boolean;
}

type Asking = Pick<Invocation, "exchange" | "profileUrl" | "unnegotiated">;

export class PlatformGate implements Gate<Claimant, Identity> {
  readonly meter: Meter;
  readonly #policy: AccessPolicy;
  readonly #profiles: ProfileCache;
  readonly #registry: Registry;
  readonly #runtime: Runtime;
  readonly #credentials: Credentials;
  readonly #verifier: Verifier | undefined;
  /** By each of their profile URLs. */
  readonly #registered: ReadonlyMap<string | undefined, RegisteredPlatform>;
  readonly #ownLimits: ReadonlyMap<string, Budget>;

  constructor(
    runtime: Runtime,
    registry: Registry,
    policy: AccessPolicy,
    profiles: ProfileCache,
    credentials: Credentials,
    verifier: Verifier | undefined,
  ) {
    this.#runtime = runtime;
    this.#registry = registry;
    this.#policy = policy;
    this.#profiles = profiles;
    this.#credentials = credentials;
    this.#verifier = verifier;
    this.#registered = new Map(
      policy.platforms.flatMap((platform) => profilesOf(platform).map(({ profileUrl }) => [profileUrl, platform])),
    );
    this.#ownLimits = new Map(
      policy.platforms.map((each) => [each.profileUrl, callBudget(runtime.budgets, each.requestsPerMinute)]),
    );
    this.meter = new Meter(runtime.budgets, policy, (exchange) => this.#provesRegistered(exchange).catch(() => false));
  }

  identify({ exchange, profileUrl }: Asking): Promise<Claimant> {
    return this.#claimant(exchange, profileUrl).catch((fault: unknown) => this.#refuse(exchange, fault));
  }

  verify(claimant: Claimant, { exchange }: Asking): Promise<Identity> {
    return this.#identity(claimant, exchange).catch((fault: unknown) => this.#refuse(exchange, fault));
  }

  senderOf(identity: Identity): Sender {
    return identity;
  }

  async authorize(identity: Identity, { exchange }: Asking, contract: Contract): Promise<void> {
    await this.#rateLimit(identity, exchange);
    const refusal = this.refusalOf(contract, identity, identity.grant !== undefined);
    if (refusal) throw refusal;
  }

  negotiate(
    { platform, profileUrl, profile, proof, host, grant }: Identity,
    { exchange, unnegotiated }: Asking,
  ): Caller {
    const network = networkOf(exchange.address);
    const spenders = proof === "registered" ? undefined : host === undefined ? [network] : [host, network];
    const acceptLanguage = exchange.headers.get("accept-language") ?? undefined;
    const { served } = releasesOf(this.#runtime.business);
    if (!profile) {
      const release = unnegotiated ? NEWEST : served[0];
      return { proof, spenders, acceptLanguage, release, capabilities: this.#registry.openOffer(release) };
    }
    const shared = this.#registry.negotiate(profile);
    const registered = this.#registered.get(platform);
    return {
      platform,
      profileUrl,
      otherProfiles: registered?.otherProfiles,
      dialect: registered?.dialect,
      proof,
      customer: grant?.customer,
      scopes: grant?.scopes,
      linkId: grant?.linkId,
      spenders,
      release: unnegotiated ? NEWEST : releaseOf(profile.release.version, served),
      capabilities: unnegotiated ? this.#registry.openOffer(NEWEST) : shared,
      acceptLanguage,
      supportsMultiGroup: configIn(profile, shared, FULFILLMENT)?.supports_multi_group === true,
      keys: profile.keys,
      webhookUrl: webhookUrlIn(profile, shared),
    };
  }

  /** The same steps for a request that is no operation, and so needs no access. */
  async recognize(exchange: Exchange): Promise<Caller> {
    const identity = await this.verify(await this.identify({ exchange }), { exchange });
    await this.#rateLimit(identity, exchange);
    return this.negotiate(identity, { exchange });
  }

  /** A key of a platform that has called before. */
  async keyOf(platform: string, kid: string): Promise<Jwk | undefined> {
    const registered = this.#registered.get(platform);
    for (const { profileUrl, profile } of registered ? profilesOf(registered) : [{ profileUrl: platform }]) {
      const key = profile ? findKey(profile.keys, kid) : await this.#fetchedKey(profileUrl, kid);
      if (key) return key;
    }
    return undefined;
  }

  async #fetchedKey(profileUrl: string, kid: string): Promise<Jwk | undefined> {
    const { keys } = await this.#profiles.get(profileUrl);
    return findKey(keys, kid) ?? findKey((await this.#profiles.refresh(profileUrl)).keys, kid);
  }

  /** A call that fails to say or prove who it is from counts against its address. */
  async #refuse(exchange: Exchange, fault: unknown): Promise<never> {
    await this.meter.countCall(exchange);
    throw fault;
  }

  /** Only a proven call spends a platform's quota. Otherwise anyone could use it up by naming the platform. */
  async #rateLimit({ platform, proof, host }: Identity, exchange: Exchange): Promise<void> {
    if (proof !== "registered" || platform === undefined) {
      return this.meter.countCall(exchange, host === undefined ? undefined : [host]);
    }
    this.meter.exempt(exchange);
    return this.#ownLimits.get(platform)?.spend([platform]);
  }

  async #identity(claimant: Claimant, exchange: Exchange): Promise<Identity> {
    const { platform, profileUrl, profile, hasSecret, mayBeOutdated, grant } = claimant;
    if (profileUrl === undefined || !profile) return { proof: "none" };
    let current = profile;
    const signed = isSigned(exchange.headers);
    if (signed) {
      const resolveKey = async (kid: string): Promise<Jwk | undefined> => {
        if (mayBeOutdated && !findKey(current.keys, kid)) current = await this.#profiles.refresh(profileUrl);
        return findKey(current.keys, kid);
      };
      await verifyMessage(exchange, { now: this.#runtime.now(), resolveKey, verifier: this.#verifier });
    }
    if (!signed && !hasSecret) return { platform, profileUrl, profile, proof: "none", grant };
    if (this.#registered.has(platform)) return { platform, profileUrl, profile: current, proof: "registered", grant };
    return { platform, profileUrl, profile: current, proof: "signed", host: hostOf(profileUrl) };
  }

  /** It fetches no stranger's profile. */
  async #provesRegistered(exchange: Exchange): Promise<boolean> {
    const named = claimedProfileUrl(exchange.headers, undefined);
    if (named !== undefined && !this.#registered.has(named)) return false;
    return (await this.#identity(await this.#claimant(exchange, undefined), exchange)).proof === "registered";
  }

  async #claimant(exchange: Exchange, profileInArguments: string | undefined): Promise<Claimant> {
    const grant = await this.#credentials.grantIn(exchange.headers);
    const keyHolder = await this.#credentials.holderOf(exchange.headers, grant);
    const profileUrl =
      claimedProfileUrl(exchange.headers, profileInArguments) ?? keyHolder?.profileUrl ?? grant?.platform;
    if (profileUrl === undefined) {
      if (this.#policy.guests && !isSigned(exchange.headers)) return {};
      throw new Fault(
        "invalid_profile_url",
        'Name your platform\'s profile in the header UCP-Agent: profile="https://...", or in meta["ucp-agent"].profile.',
      );
    }
    const registered = this.#registered.get(profileUrl);
    const platform = registered?.profileUrl ?? profileUrl;
    if (keyHolder && keyHolder.profileUrl !== platform) {
      throw new Fault(
        "forbidden",
        "The API key or token belongs to another platform than the profile that the call names.",
      );
    }
    if (grant && grant.platform !== platform)
      throw invalidToken(this.#runtime, "The customer's token was issued to another platform.");

    const hasSecret = keyHolder !== undefined || grant?.isConfidential;
    const copy = registered && profilesOf(registered).find((each) => each.profileUrl === profileUrl)?.profile;
    if (copy) return { platform, profileUrl, profile: copy, hasSecret, grant };
    const isCached = this.#profiles.has(profileUrl);
    // A fetch comes before any proof, so only the address can pay for it.
    if (!isCached && !registered) {
      await this.#runtime.budgets.new_profiles_per_minute.spend([networkOf(exchange.address)]);
    }
    return {
      platform,
      profileUrl,
      profile: await this.#profiles.get(profileUrl),
      hasSecret,
      mayBeOutdated: isCached,
      grant,
    };
  }

  /** Why a platform may not use an operation, if it may not. */
  refusalOf(
    { name, access }: Contract,
    { platform, proof }: Pick<Caller, "platform" | "proof">,
    hasCustomer = false,
  ): Fault | undefined {
    const registered = proof === "registered" || hasCustomer ? this.#registered.get(platform) : undefined;
    if (registered?.access && !registered.access.includes(access)) {
      return new Fault("forbidden", `The merchant has not opened ${name} to this platform.`);
    }
    // A customer's token opens only their own orders, and is proof enough for those. A module may not ask whose.
    if (hasCustomer && name === getOrder.name) return undefined;
    if (PROOFS.indexOf(proof as Proof) >= PROOFS.indexOf(this.#policy.access[access])) return undefined;
    if (proof === "none")
      return new Fault("signature_missing", `${name} needs a request signed with a key of your profile.`);
    return new Fault("profile_not_trusted", `${name} is open only to platforms that the merchant has registered.`);
  }
}
