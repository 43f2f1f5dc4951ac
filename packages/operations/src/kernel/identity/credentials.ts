// Registered platforms' shared secrets: API keys, and OAuth client credentials with the tokens issued for them.
import { Fault } from "@tillgate/protocol";
import { type Collection, collection } from "../collection.ts";
import { newSecret, sameSecret } from "../ids.ts";
import type { CustomerGrant, Runtime } from "../runtime.ts";
import type { RegisteredPlatform } from "./caller.ts";
import { invalidToken } from "./challenges.ts";

const TOKEN_SECONDS = 3600;

export interface AccessToken {
  access_token: string;
  token_type: "Bearer";
  expires_in: number;
}

export function bearerToken(headers: Headers): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

const clientPrefix = (clientId: string): string => `${Buffer.from(clientId).toString("base64url")}.`;

/** Only a digest of this is stored. With the client's secret in it, changing the secret ends every token. */
function tokenKey({ profileUrl, oauth }: RegisteredPlatform, token: string): string {
  return JSON.stringify([profileUrl, oauth?.clientSecret, token]);
}

export class Credentials {
  readonly #runtime: Runtime;
  /** When each token expires. */
  readonly #tokens: Collection<number>;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#tokens = collection(runtime.store, runtime.now, "oauth-tokens", TOKEN_SECONDS * 1000);
  }

  /** RFC 6749 section 4.4. Undefined unless the id and the secret are a registered platform's. */
  async issueToken(clientId: string, clientSecret: string): Promise<AccessToken | undefined> {
    const { platforms, now } = this.#runtime;
    const platform = platforms.find(
      ({ oauth }) => oauth?.clientId === clientId && sameSecret(clientSecret, oauth.clientSecret),
    );
    if (!platform) return undefined;
    const token = clientPrefix(clientId) + newSecret() + newSecret();
    await this.#tokens.update(tokenKey(platform, token), () => now() + TOKEN_SECONDS * 1000);
    return { access_token: token, token_type: "Bearer", expires_in: TOKEN_SECONDS };
  }

  /** What the request's bearer token stands for, if it is no platform's own. Throws if it is no customer's either. */
  async grantIn(headers: Headers): Promise<CustomerGrant | undefined> {
    const token = bearerToken(headers);
    if (token === undefined) return undefined;
    const runtime = this.#runtime;
    const issuer = runtime.hooks.find((module) => module.grantOf);
    if (!issuer || this.#keyHolder(token) || this.#clientNamedBy(token)) return undefined;
    const grant = await issuer.grantOf?.(token, runtime);
    if (!grant) throw invalidToken(runtime, "The token is not known, has expired, or has been revoked.");
    return grant;
  }

  /** The platform whose key or token the request holds. Each one that is offered must be good, and of one platform. */
  async holderOf(headers: Headers, grant?: CustomerGrant): Promise<RegisteredPlatform | undefined> {
    const offered = [headers.get("x-api-key") ?? undefined, grant ? undefined : bearerToken(headers)].filter(
      (secret) => secret !== undefined,
    );
    const holders = await Promise.all(offered.map((secret) => this.#holderOf(secret)));
    if (holders.includes(undefined))
      throw new Fault("unauthorized", "The API key or token is not known, or has expired.");
    if (new Set(holders).size > 1)
      throw new Fault("forbidden", "The API key and the token belong to different platforms.");
    return holders[0];
  }

  #keyHolder(secret: string): RegisteredPlatform | undefined {
    return this.#runtime.platforms.find(({ apiKey }) => apiKey !== undefined && sameSecret(secret, apiKey));
  }

  #clientNamedBy(token: string): RegisteredPlatform | undefined {
    return this.#runtime.platforms.find(({ oauth }) => oauth && token.startsWith(clientPrefix(oauth.clientId)));
  }

  async #holderOf(secret: string): Promise<RegisteredPlatform | undefined> {
    const keyHolder = this.#keyHolder(secret);
    if (keyHolder) return keyHolder;
    const client = this.#clientNamedBy(secret);
    const expiresAt = client && (await this.#tokens.read(tokenKey(client, secret)));
    return expiresAt !== undefined && expiresAt > this.#runtime.now() ? client : undefined;
  }
}
