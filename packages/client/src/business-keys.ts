// The business's public keys, kept fresh so that a new key is found and a withdrawn one stops counting.
import type { Jwk } from "@tillgate/protocol";
import { findKey } from "@tillgate/signing";
import type { Http } from "./http.ts";
import { fetchProfile, type Profile } from "./profiles.ts";

const KEPT_MS = 5 * 60_000;
/** Anyone can send a webhook with an unknown key id, so that may cause a fetch only this often. */
const COOLDOWN_MS = 60_000;

export class BusinessKeys {
  readonly #http: Http;
  #profiles: readonly Profile[];
  #fetchedAt = Date.now();
  #triedAt = Number.NEGATIVE_INFINITY;
  #refreshing: Promise<void> | undefined;

  constructor(http: Http, profiles: readonly Profile[]) {
    this.#http = http;
    this.#profiles = profiles;
  }

  async find(kid: string): Promise<Jwk | undefined> {
    const known = (): Jwk | undefined =>
      findKey(
        this.#profiles.flatMap(({ keys }) => keys),
        kid,
      );
    if (known() && Date.now() - this.#fetchedAt < KEPT_MS) return known();
    if (Date.now() - this.#triedAt >= COOLDOWN_MS) this.#refreshing = this.#refresh();
    await this.#refreshing;
    return known();
  }

  async #refresh(): Promise<void> {
    this.#triedAt = Date.now();
    try {
      this.#profiles = await Promise.all(this.#profiles.map(({ url }) => fetchProfile(this.#http, url)));
      this.#fetchedAt = Date.now();
    } catch {
      // While its profile is down, the keys that the business last published are the best there is.
    }
  }
}
