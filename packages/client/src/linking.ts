// Links a customer's account at a business with your platform: UCP's identity linking, on oauth4webapi.
import { type PrivateJwk, signingKey } from "@tillgate/signing";
import * as oauth from "oauth4webapi";
import { notUcp, UcpError } from "./error.ts";
import { Http } from "./http.ts";
import { discoverServer, type Requests, requestsThrough } from "./linking-discovery.ts";
import { type ConnectOptions, isLoopback } from "./options.ts";

export interface LinkingOptions extends Pick<ConnectOptions, "fetch" | "timeoutMs"> {
  /** As the merchant has registered them. */
  clientId: string;
  redirectUri: string;
  /** A key of your profile, for `private_key_jwt`. With neither this nor a secret, you are a public client. */
  key?: PrivateJwk;
  clientSecret?: string;
}

/** Keep it in the customer's own session until they come back. It is plain JSON, and `verifier` is a secret. */
export interface PendingLink {
  issuer: string;
  state: string;
  verifier: string;
  scopes: string[];
}

export interface CustomerTokens {
  accessToken: string;
  /** Store it in place of the one before, which a business may take for stolen if it comes again. */
  refreshToken: string | undefined;
  /** In milliseconds since 1970. */
  expiresAt: number | undefined;
  /** Undefined if the business does not say, which after a refresh means that they are as before. */
  scopes: string[] | undefined;
}

export interface Linking {
  issuer: string;
  /** Those that the business accepts. Its profile lists the ones that its operations need. */
  supportedScopes: readonly string[];
  /** Send the customer to `url`. To add scopes to a link, ask for the missing ones. */
  begin(scopes?: readonly string[]): Promise<{ url: string; pending: PendingLink }>;
  /** `callback` is the address that the customer came back to. Its `state` and `iss` are checked first. */
  finish(callback: string | URL, pending: PendingLink): Promise<CustomerTokens>;
  refresh(refreshToken: string): Promise<CustomerTokens>;
  /** To unlink, give it the refresh token. */
  revoke(token: string): Promise<void>;
  close(): Promise<void>;
}

async function signerOf(jwk: PrivateJwk): Promise<oauth.ClientAuth> {
  const { kid, privateKey } = signingKey(jwk);
  const algorithm = jwk.kty === "EC" ? { name: "ECDSA", namedCurve: String(jwk.crv) } : { name: "Ed25519" };
  const bytes = privateKey.export({ format: "der", type: "pkcs8" });
  return oauth.PrivateKeyJwt({ kid, key: await crypto.subtle.importKey("pkcs8", bytes, algorithm, false, ["sign"]) });
}

/** The strongest method that both sides have. */
async function authenticationAt(
  { token_endpoint_auth_methods_supported: offered = ["client_secret_basic"] }: oauth.AuthorizationServer,
  { key, clientSecret }: LinkingOptions,
): Promise<oauth.ClientAuth> {
  if (key && offered.includes("private_key_jwt")) return signerOf(key);
  if (clientSecret && offered.includes("client_secret_basic")) return oauth.ClientSecretBasic(clientSecret);
  if (clientSecret && offered.includes("client_secret_post")) return oauth.ClientSecretPost(clientSecret);
  if (!key && !clientSecret && offered.includes("none")) return oauth.None();
  const message = `The business authenticates clients by ${offered.join(", ")}, and your options allow none of these.`;
  throw new UcpError("incompatible", "client_authentication_unsupported", message);
}

/** A refusal keeps OAuth's own code, such as `access_denied` or `invalid_grant`. */
async function translating<Result>(step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof oauth.AuthorizationResponseError || error instanceof oauth.ResponseBodyError) {
      const status = "status" in error ? error.status : undefined;
      throw new UcpError("refused", error.error, error.error_description ?? error.error, { status });
    }
    if (error instanceof oauth.WWWAuthenticateChallengeError)
      throw new UcpError("refused", "invalid_client", "The business refuses your credentials.", {
        status: error.status,
      });
    // Without the error itself, whose cause may hold a code or a token.
    if (error instanceof oauth.OperationProcessingError || error instanceof oauth.UnsupportedOperationError)
      throw notUcp(`breaks OAuth: ${error.message}`);
    throw error;
  }
}

function tokensIn(answer: oauth.TokenEndpointResponse, asked?: string[]): CustomerTokens {
  return {
    accessToken: answer.access_token,
    refreshToken: answer.refresh_token,
    expiresAt: answer.expires_in === undefined ? undefined : Date.now() + answer.expires_in * 1000,
    scopes: answer.scope?.split(" ").filter(Boolean) ?? asked,
  };
}

function linkingAt(
  server: oauth.AuthorizationServer,
  auth: oauth.ClientAuth,
  requests: Requests,
  { clientId, redirectUri }: LinkingOptions,
): Omit<Linking, "close"> {
  const client = { client_id: clientId };
  const { issuer, scopes_supported: supportedScopes = [] } = server;

  async function begin(scopes: readonly string[] = []): ReturnType<Linking["begin"]> {
    const unknown = scopes.filter((scope) => !supportedScopes.includes(scope));
    if (unknown.length > 0)
      throw new UcpError("incompatible", "invalid_scope", `The business has no scope ${unknown.join(", ")}.`);
    const [state, verifier] = [oauth.generateRandomState(), oauth.generateRandomCodeVerifier()];
    const parameters = {
      response_type: "code",
      client_id: clientId,
      redirect_uri: redirectUri,
      ...(scopes.length > 0 && { scope: scopes.join(" ") }),
      state,
      code_challenge: await oauth.calculatePKCECodeChallenge(verifier),
      code_challenge_method: "S256",
    };
    const url = new URL(server.authorization_endpoint as string);
    for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
    return { url: url.href, pending: { issuer, state, verifier, scopes: [...scopes] } };
  }

  async function finish(callback: string | URL, pending: PendingLink): Promise<CustomerTokens> {
    if (pending.issuer !== issuer)
      throw new TypeError(`This link was begun at ${pending.issuer}, and not at ${issuer}.`);
    const answer = oauth.validateAuthResponse(server, client, new URL(callback, redirectUri), pending.state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      auth,
      answer,
      redirectUri,
      pending.verifier,
      requests,
    );
    return tokensIn(await oauth.processAuthorizationCodeResponse(server, client, response), pending.scopes);
  }

  async function refresh(refreshToken: string): Promise<CustomerTokens> {
    const response = await oauth.refreshTokenGrantRequest(server, client, auth, refreshToken, requests);
    return tokensIn({
      refresh_token: refreshToken,
      ...(await oauth.processRefreshTokenResponse(server, client, response)),
    });
  }

  // A token that is sent twice ends its link, so calls at once share one request.
  const refreshing = new Map<string, Promise<CustomerTokens>>();
  return {
    issuer,
    supportedScopes,
    begin,
    finish: (callback, pending) => translating(() => finish(callback, pending)),
    refresh(token) {
      const answer = refreshing.get(token) ?? translating(() => refresh(token)).finally(() => refreshing.delete(token));
      refreshing.set(token, answer);
      return answer;
    },
    revoke: (token) =>
      translating(async () =>
        oauth.processRevocationResponse(await oauth.revocationRequest(server, client, auth, token, requests)),
      ),
  };
}

/** Discovers the authorization server of the business at `url`'s origin. Keep the result for all its customers. */
export async function openLinking(url: string | URL, options: LinkingOptions): Promise<Linking> {
  const business = new URL(url);
  const http = new Http(business, options);
  const requests = requestsThrough(http, isLoopback(business));
  try {
    const server = await translating(() => discoverServer(business, requests));
    const auth = await authenticationAt(server, options);
    return { ...linkingAt(server, auth, requests, options), close: () => http.close() };
  } catch (error) {
    await http.close();
    throw error;
  }
}
