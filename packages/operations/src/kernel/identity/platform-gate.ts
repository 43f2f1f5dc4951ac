// The gate for platforms and guests: who calls, with what proof, and on which terms.
import {
  type AccessGroup,
  type Contract,
  Fault,
  type Jwk,
  LIMITS,
  NEWEST,
  type Offer,
  ORDER,
  type PlatformProfile,
} from "@tillgate/protocol";
import { findKey, isSigned, type Verifier, verifyMessage } from "@tillgate/signing";
import type { Exchange } from "../../ports/http.ts";
import { PROOFS, type Proof } from "../../ports/records/record.ts";
import type { Gate } from "../pipeline/gate.ts";
import type { Invocation } from "../pipeline/invocation.ts";
import type { Registry } from "../registry.ts";
import type { Runtime } from "../runtime.ts";
import type { Caller, RegisteredPlatform } from "./caller.ts";
import type { Credentials } from "./credentials.ts";
import type { ProfileCache } from "./profile-cache.ts";
import { claimedProfileUrl } from "./profile-url.ts";
import { countPerMinute, networkOf } from "./rate-limits.ts";

export interface AccessPolicy {
  /** The least proof that each group of operations needs. */
  access: Record<AccessGroup, Proof>;
  guests: boolean;
  platforms: readonly RegisteredPlatform[];
  /** For each address, and for each proven platform that is not registered. Absent for no limit. */
  requestsPerMinute?: number;
}

interface Identity {
  platform?: string;
  profile?: PlatformProfile;
  proof: Proof;
}

/** A profile fetch comes before any proof, so it has a budget of its own. */
const FETCHES_PER_MINUTE = 60;

function webhookUrlIn({ capabilities }: PlatformProfile, negotiated: Offer): string | undefined {
  const url = capabilities[ORDER]?.find(({ version }) => version === negotiated.get(ORDER)?.version)?.config
    ?.webhook_url;
  return typeof url === "string" && url.length <= LIMITS.urlLength && URL.canParse(url) ? url : undefined;
}

interface Claimant extends Omit<Identity, "proof"> {
  /** Whether it has shown the platform's API key or token. */
  hasSecret?: boolean;
  /** Whether the profile is from the cache, and so may lack a new key. */
  mayBeOutdated?: boolean;
}

type Asking = Pick<Invocation, "exchange" | "profileUrl" | "unnegotiated">;

export class PlatformGate implements Gate<Claimant, Identity> {
  readonly #policy: AccessPolicy;
  readonly #profiles: ProfileCache;
  readonly #registry: Registry;
  readonly #runtime: Runtime;
  readonly #credentials: Credentials;
  readonly #verifier: Verifier | undefined;
  readonly #registered: ReadonlyMap<string | undefined, RegisteredPlatform>;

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
    this.#registered = new Map(policy.platforms.map((platform) => [platform.profileUrl, platform]));
  }

  identify({ exchange, profileUrl }: Asking): Promise<Claimant> {
    return this.#claimant(exchange, profileUrl).catch((fault: unknown) => this.#refuse(exchange, fault));
  }

  async verify({ platform, profile, hasSecret, mayBeOutdated }: Claimant, { exchange }: Asking): Promise<Identity> {
    if (platform === undefined || !profile) return { proof: "none" };
    let current = profile;
    const signed = isSigned(exchange.headers);
    if (signed) {
      const resolveKey = async (kid: string): Promise<Jwk | undefined> => {
        if (mayBeOutdated && !findKey(current.keys, kid)) current = await this.#profiles.refresh(platform);
        return findKey(current.keys, kid);
      };
      await verifyMessage(exchange, { now: this.#runtime.now(), resolveKey, verifier: this.#verifier }).catch(
        (fault: unknown) => this.#refuse(exchange, fault),
      );
    }
    const proven = this.#registered.has(platform) ? "registered" : "signed";
    return { platform, profile: current, proof: signed || hasSecret ? proven : "none" };
  }

  async authorize(identity: Identity, { exchange }: Asking, contract: Contract): Promise<void> {
    await this.#rateLimit(identity, exchange);
    const refusal = this.refusalOf(contract, identity);
    if (refusal) throw refusal;
  }

  negotiate({ platform, profile, proof }: Identity, { unnegotiated }: Asking): Caller {
    if (!profile) return { proof, release: NEWEST, capabilities: this.#registry.openOffer(NEWEST) };
    const shared = this.#registry.negotiate(profile);
    return {
      platform,
      proof,
      release: unnegotiated ? NEWEST : profile.release,
      capabilities: unnegotiated ? this.#registry.openOffer(NEWEST) : shared,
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

  async countAddress({ address }: Exchange): Promise<void> {
    const { requestsPerMinute } = this.#policy;
    if (requestsPerMinute) await countPerMinute(this.#runtime.store, "requests", networkOf(address), requestsPerMinute);
  }

  /** A key of a platform that has called before. */
  async keyOf(platform: string, kid: string): Promise<Jwk | undefined> {
    const listed = this.#registered.get(platform)?.profile;
    if (listed) return findKey(listed.keys, kid);
    const { keys } = await this.#profiles.get(platform);
    return findKey(keys, kid) ?? findKey((await this.#profiles.refresh(platform)).keys, kid);
  }

  /** A call that fails to say or prove who it is from counts against its address. */
  async #refuse(exchange: Exchange, fault: unknown): Promise<never> {
    await this.countAddress(exchange);
    throw fault;
  }

  /** Only a proven call spends a platform's quota. Otherwise anyone could use it up by naming the platform. */
  #rateLimit({ platform, proof }: Identity, exchange: Exchange): Promise<void> {
    if (proof === "none" || platform === undefined) return this.countAddress(exchange);
    const { requestsPerMinute } = this.#registered.get(platform) ?? this.#policy;
    return countPerMinute(this.#runtime.store, "requests", platform, requestsPerMinute);
  }

  async #claimant(exchange: Exchange, profileInArguments: string | undefined): Promise<Claimant> {
    const keyHolder = await this.#credentials.holderOf(exchange.headers);
    const platform = claimedProfileUrl(exchange.headers, profileInArguments) ?? keyHolder?.profileUrl;
    if (platform === undefined) {
      if (this.#policy.guests && !isSigned(exchange.headers)) return {};
      throw new Fault(
        "invalid_profile_url",
        'Name your platform\'s profile in the header UCP-Agent: profile="https://...", or in meta["ucp-agent"].profile.',
      );
    }
    if (keyHolder && keyHolder.profileUrl !== platform) {
      throw new Fault(
        "forbidden",
        "The API key or token belongs to another platform than the profile that the call names.",
      );
    }

    const hasSecret = keyHolder !== undefined;
    const registered = this.#registered.get(platform);
    if (registered?.profile) return { platform, profile: registered.profile, hasSecret };
    const isCached = this.#profiles.has(platform);
    if (!isCached && !registered && this.#policy.requestsPerMinute) {
      await countPerMinute(this.#runtime.store, "new profiles", networkOf(exchange.address), FETCHES_PER_MINUTE);
    }
    return { platform, profile: await this.#profiles.get(platform), hasSecret, mayBeOutdated: isCached };
  }

  /** Why a platform may not use an operation, if it may not. */
  refusalOf({ name, access }: Contract, { platform, proof }: Pick<Caller, "platform" | "proof">): Fault | undefined {
    const registered = proof === "registered" ? this.#registered.get(platform) : undefined;
    if (registered?.access && !registered.access.includes(access)) {
      return new Fault("forbidden", `The merchant has not opened ${name} to this platform.`);
    }
    if (PROOFS.indexOf(proof as Proof) >= PROOFS.indexOf(this.#policy.access[access])) return undefined;
    if (proof === "none")
      return new Fault("signature_missing", `${name} needs a request signed with a key of your profile.`);
    return new Fault("profile_not_trusted", `${name} is open only to platforms that the merchant has registered.`);
  }
}
