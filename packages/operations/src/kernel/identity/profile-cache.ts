// Platforms' profiles: fetched once however many calls wait, and kept within a fixed footprint.

import { ForbiddenUrl, type GuardedClient, ResponseTooLarge } from "@tillgate/outbound";
import { Fault, LIMITS, type PlatformProfile, parseJson, parsePlatformProfile, type Release } from "@tillgate/protocol";
import { LRUCache } from "lru-cache";

/** The specification's floor, whatever the profile's own Cache-Control says. */
const MIN_TTL_MS = 60_000;
/** Bounds how long a key that the platform has withdrawn keeps verifying. */
const MAX_TTL_MS = 3_600_000;
const FAILURE_TTL_MS = 10_000;
const FETCH_TIMEOUT_MS = 5000;
const MAX_FETCHES_AT_ONCE = 100;
const MAX_PROFILES = 1000;
const MAX_CACHED_BYTES = 16 * 1024 * 1024;

interface Entry {
  outcome: PlatformProfile | Fault;
  staleAt: number;
  bytes: number;
}

function explain(error: unknown): Fault {
  const malformed = (content: string): Fault => new Fault("profile_malformed", `The platform's profile ${content}.`);
  if (error instanceof ForbiddenUrl) return new Fault("invalid_profile_url", `The profile URL ${error.message}.`);
  if (error instanceof ResponseTooLarge)
    return malformed(`is larger than the limit of ${LIMITS.profileBytes / 1024} KiB`);
  if (error instanceof Fault) {
    return error.status === 400
      ? malformed(`is not JSON of at most ${LIMITS.nesting} levels and ${LIMITS.members} members`)
      : error;
  }
  if ((error as NodeJS.ErrnoException).code === "ENOTFOUND") {
    return new Fault("invalid_profile_url", "The profile URL's host does not exist.");
  }
  return new Fault("profile_unreachable", "The platform's profile could not be fetched.", { cause: error });
}

export class ProfileCache {
  readonly #client: GuardedClient;
  readonly #served: readonly Release[] | undefined;
  readonly #now: () => number;
  readonly #entries = new LRUCache<string, Entry>({
    max: MAX_PROFILES,
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (entry, url) => entry.bytes + url.length,
  });
  readonly #fetching = new Map<string, Promise<Entry>>();
  readonly #refreshedAt = new LRUCache<string, number>({ max: MAX_PROFILES });

  constructor(client: GuardedClient, now: () => number, served?: readonly Release[]) {
    this.#served = served;
    this.#client = client;
    this.#now = now;
  }

  /** Whether `get` can answer without starting a fetch. */
  has(url: string): boolean {
    return this.#fresh(url) !== undefined || this.#fetching.has(url);
  }

  async get(url: string): Promise<PlatformProfile> {
    const { outcome } = this.#fresh(url) ?? (await this.#fetchOnce(url));
    if (outcome instanceof Fault) throw outcome;
    return outcome;
  }

  /** Looks again for a key that the cached profile lacks: at most once a minute for each origin, as UCP requires. */
  async refresh(url: string): Promise<PlatformProfile> {
    const { origin } = new URL(url);
    const last = this.#refreshedAt.get(origin);
    if (last === undefined || this.#now() - last >= MIN_TTL_MS) {
      this.#refreshedAt.set(origin, this.#now());
      await this.#fetchOnce(url);
    }
    await this.#fetching.get(url);
    return this.get(url);
  }

  #fresh(url: string): Entry | undefined {
    const entry = this.#entries.get(url);
    return entry && entry.staleAt > this.#now() ? entry : undefined;
  }

  #fetchOnce(url: string): Promise<Entry> {
    const running = this.#fetching.get(url);
    if (running) return running;
    if (this.#fetching.size >= MAX_FETCHES_AT_ONCE) {
      throw new Fault("unavailable", "Too many platform profiles are being fetched. Try again shortly.", {
        retryAfter: 2,
      });
    }
    const started = this.#fetch(url)
      // A refresh that fails keeps the good profile: anyone can cause one, by naming an unknown key.
      .catch(
        (error) => this.#fresh(url) ?? { outcome: explain(error), staleAt: this.#now() + FAILURE_TTL_MS, bytes: 0 },
      )
      .then((entry) => {
        this.#entries.set(url, entry);
        this.#fetching.delete(url);
        return entry;
      });
    this.#fetching.set(url, started);
    return started;
  }

  async #fetch(url: string): Promise<Entry> {
    const { status, headers, body } = await this.#client.send(new URL(url), {
      headers: { accept: "application/json", "user-agent": "Tillgate" },
      timeoutMs: FETCH_TIMEOUT_MS,
      maxBytes: LIMITS.profileBytes,
    });
    if (status < 200 || status >= 300) {
      const hint = status >= 300 && status < 400 ? " Redirects are not followed." : "";
      throw new Fault("profile_unreachable", `The profile URL answered HTTP ${status}.${hint}`);
    }
    const maxAge = Number(/\bmax-age=(\d+)/i.exec(String(headers["cache-control"]))?.[1] ?? 0);
    const ttl = Math.min(Math.max(maxAge * 1000, MIN_TTL_MS), MAX_TTL_MS);
    return {
      outcome: parsePlatformProfile(parseJson(body), this.#served),
      staleAt: this.#now() + ttl,
      bytes: body.length,
    };
  }
}
