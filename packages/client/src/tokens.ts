// Access tokens by OAuth's client credentials grant (RFC 6749 section 4.4).
import { z } from "zod";
import { notUcp } from "./error.ts";
import { type Http, jsonIn } from "./http.ts";
import type { OAuthClient } from "./options.ts";
import { failureIn } from "./refusals.ts";

const Grant = z.object({ access_token: z.string(), expires_in: z.coerce.number().default(3600) });

/** A token is replaced before it can run out on the way. */
const USED_SHARE = 0.9;

export class Tokens {
  readonly #http: Http;
  readonly #client: OAuthClient;
  readonly #url: URL;
  #token: { value: string; usableUntil: number } | undefined;
  #fetching: Promise<string> | undefined;

  constructor(http: Http, client: OAuthClient, business: URL) {
    this.#http = http;
    this.#client = client;
    this.#url = new URL(client.tokenUrl ?? "/oauth/token", business);
  }

  /** `refused` is a token that the business has just turned down. */
  async get(refused?: string): Promise<string> {
    if (this.#token && this.#token.value !== refused && Date.now() < this.#token.usableUntil) return this.#token.value;
    this.#fetching ??= this.#fetch().finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  async #fetch(): Promise<string> {
    const { clientId, clientSecret, scope } = this.#client;
    const basic = Buffer.from([clientId, clientSecret].map(encodeURIComponent).join(":")).toString("base64");
    const response = await this.#http.send({
      method: "POST",
      url: this.#url,
      headers: new Headers({ authorization: `Basic ${basic}`, "content-type": "application/x-www-form-urlencoded" }),
      body: Buffer.from(String(new URLSearchParams({ grant_type: "client_credentials", ...(scope && { scope }) }))),
    });
    const failure = failureIn(response);
    if (failure) throw failure;
    const { data: grant } = Grant.safeParse(jsonIn(response));
    if (!grant) throw notUcp("to the token request holds no access_token");
    this.#token = { value: grant.access_token, usableUntil: Date.now() + grant.expires_in * 1000 * USED_SHARE };
    return grant.access_token;
  }
}
