// The pipeline's first steps: identify the platform, verify its proof, authorize, rate-limit and negotiate.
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
import { findKey, isSigned, verifyMessage } from "@tillgate/signing";
import type { Exchange } from "../../ports/http.ts";
import type { Registry } from "../registry.ts";
import type { Runtime } from "../runtime.ts";
import { type Caller, PROOFS, type Proof, type RegisteredPlatform } from "./caller.ts";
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

export class Gate {
  readonly #policy: AccessPolicy;
  readonly #profiles: ProfileCache;
  readonly #registry: Registry;
  readonly #runtime: Runtime;
  readonly #credentials: Credentials;
  readonly #registered: ReadonlyMap<string | undefined, RegisteredPlatform>;

  constructor(
    runtime: Runtime,
    registry: Registry,
    policy: AccessPolicy,
    profiles: ProfileCache,
    credentials: Credentials,
  ) {
    this.#runtime = runtime;
    this.#registry = registry;
    this.#policy = policy;
    this.#profiles = profiles;
    this.#credentials = credentials;
    this.#registered = new Map(policy.platforms.map((platform) => [platform.profileUrl, platform]));
  }

  async admit(contract: Contract, exchange: Exchange, profileInArguments: string | undefined): Promise<Caller> {
    const caller = await this.recognize(exchange, profileInArguments);
    const refusal = this.refusalOf(contract, caller);
    if (refusal) throw refusal;
    return caller;
  }

  /** Every step but the one that depends on the operation. */
  async recognize(exchange: Exchange, profileInArguments?: string): Promise<Caller> {
    const { platform, profile, proof } = await this.#identify(exchange, profileInArguments).catch(async (fault) => {
      await this.countAddress(exchange);
      throw fault;
    });

    // Only a proven call spends a platform's quota. Otherwise anyone could use it up by naming the platform.
    const registered = proof === "registered" ? this.#registered.get(platform) : undefined;
    if (proof === "none" || platform === undefined) await this.countAddress(exchange);
    else
      await countPerMinute(this.#runtime.store, "requests", platform, (registered ?? this.#policy).requestsPerMinute);

    if (!profile) return { proof, release: NEWEST, capabilities: this.#registry.offer(NEWEST) };
    const capabilities = this.#registry.negotiate(profile);
    return {
      platform,
      proof,
      release: profile.release,
      capabilities,
      keys: profile.keys,
      webhookUrl: webhookUrlIn(profile, capabilities),
    };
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

  async #identify(exchange: Exchange, profileInArguments: string | undefined): Promise<Identity> {
    const keyHolder = await this.#credentials.holderOf(exchange.headers);
    const platform = claimedProfileUrl(exchange.headers, profileInArguments) ?? keyHolder?.profileUrl;
    const signed = isSigned(exchange.headers);
    if (platform === undefined) {
      if (this.#policy.guests && !signed) return { proof: "none" };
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

    const registered = this.#registered.get(platform);
    const needsFetch = !registered?.profile && !this.#profiles.has(platform);
    const budget = needsFetch && !registered && this.#policy.requestsPerMinute ? FETCHES_PER_MINUTE : undefined;
    if (budget) await countPerMinute(this.#runtime.store, "new profiles", networkOf(exchange.address), budget);
    let profile = registered?.profile ?? (await this.#profiles.get(platform));

    if (signed) {
      const mayBeOutdated = !registered?.profile && !needsFetch;
      await verifyMessage(exchange, {
        now: this.#runtime.now(),
        resolveKey: async (kid) => {
          if (mayBeOutdated && !findKey(profile.keys, kid)) profile = await this.#profiles.refresh(platform);
          return findKey(profile.keys, kid);
        },
      });
    }
    const proven = signed || keyHolder !== undefined;
    return { platform, profile, proof: proven ? (registered ? "registered" : "signed") : "none" };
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
