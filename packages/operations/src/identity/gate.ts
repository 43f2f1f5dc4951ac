// The pipeline's first steps: identify the platform, verify its proof, authorize, rate-limit and negotiate.
import {
  type AccessGroup,
  type Contract,
  Fault,
  LIMITS,
  NEWEST,
  type Offer,
  ORDER,
  type PlatformProfile,
} from "@tillgate/protocol";
import { findKey, isSigned, verifyMessage } from "@tillgate/signing";
import type { Exchange } from "../http/exchange.ts";
import { sameSecret } from "../ids.ts";
import type { Registry } from "../registry.ts";
import { type Caller, PROOFS, type Proof, type RegisteredPlatform } from "./caller.ts";
import type { ProfileCache } from "./profile-cache.ts";
import { claimedProfileUrl } from "./profile-url.ts";
import { networkOf, perMinute, type RateLimit } from "./rate-limits.ts";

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
  readonly #now: () => number;
  readonly #calls: RateLimit;
  readonly #fetches: RateLimit;
  readonly #registered: ReadonlyMap<string, RegisteredPlatform & { quota: RateLimit }>;

  constructor(policy: AccessPolicy, profiles: ProfileCache, registry: Registry, now: () => number) {
    this.#policy = policy;
    this.#profiles = profiles;
    this.#registry = registry;
    this.#now = now;
    this.#calls = perMinute(policy.requestsPerMinute);
    this.#fetches = perMinute(policy.requestsPerMinute && FETCHES_PER_MINUTE, "new profiles");
    this.#registered = new Map(
      policy.platforms.map((platform) => [
        platform.profileUrl,
        { ...platform, quota: perMinute(platform.requestsPerMinute) },
      ]),
    );
  }

  async admit(contract: Contract, exchange: Exchange, profileInArguments: string | undefined): Promise<Caller> {
    const { platform, profile, proof } = await this.#identify(exchange, profileInArguments).catch(async (fault) => {
      await this.countAddress(exchange);
      throw fault;
    });

    // Only a proven call spends a platform's quota. Otherwise anyone could use it up by naming the platform.
    if (proof === "none" || platform === undefined) await this.countAddress(exchange);
    else await (this.#registered.get(platform)?.quota ?? this.#calls).count(platform);

    this.#authorize(contract, proof);
    if (!profile) return { proof, release: NEWEST, capabilities: this.#registry.offer(NEWEST) };
    const capabilities = this.#registry.negotiate(profile);
    return { platform, proof, release: profile.release, capabilities, webhookUrl: webhookUrlIn(profile, capabilities) };
  }

  countAddress({ address }: Exchange): Promise<void> {
    return this.#calls.count(networkOf(address));
  }

  async #identify(exchange: Exchange, profileInArguments: string | undefined): Promise<Identity> {
    const keyHolder = this.#keyHolder(exchange.headers);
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
      throw new Fault("forbidden", "The API key belongs to another platform than the profile that the call names.");
    }

    const registered = this.#registered.get(platform);
    const needsFetch = !registered?.profile && !this.#profiles.has(platform);
    if (needsFetch && !registered) await this.#fetches.count(networkOf(exchange.address));
    let profile = registered?.profile ?? (await this.#profiles.get(platform));

    if (signed) {
      const mayBeOutdated = !registered?.profile && !needsFetch;
      await verifyMessage(exchange, {
        now: this.#now(),
        resolveKey: async (kid) => {
          if (mayBeOutdated && !findKey(profile.keys, kid)) profile = await this.#profiles.refresh(platform);
          return findKey(profile.keys, kid);
        },
      });
    }
    const proven = signed || keyHolder !== undefined;
    return { platform, profile, proof: proven ? (registered ? "registered" : "signed") : "none" };
  }

  #keyHolder(headers: Headers): RegisteredPlatform | undefined {
    const offered = headers.get("x-api-key") ?? /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    if (offered === undefined) return undefined;
    const holder = this.#policy.platforms.find(({ apiKey }) => apiKey !== undefined && sameSecret(offered, apiKey));
    if (!holder) throw new Fault("unauthorized", "The API key is not known.");
    return holder;
  }

  #authorize({ name, access }: Contract, proof: Proof): void {
    if (PROOFS.indexOf(proof) >= PROOFS.indexOf(this.#policy.access[access])) return;
    if (proof === "none")
      throw new Fault("signature_missing", `${name} needs a request signed with a key of your profile.`);
    throw new Fault("profile_not_trusted", `${name} is open only to platforms that the merchant has registered.`);
  }
}
