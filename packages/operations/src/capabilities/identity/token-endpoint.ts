// What a platform asks for without the customer: tokens for a code, new tokens for a refresh token, and their end.
import OAuth2Server from "@node-oauth/oauth2-server";
import type { JsonObject } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import { authenticate, type Client, type ClientRequest, type KeyFinder } from "./clients.ts";
import { ACCESS_SECONDS, lookUp, type Presented, redeem, revoke } from "./tokens.ts";

const { InvalidGrantError, InvalidRequestError, OAuthError, ServerError } = OAuth2Server;

const GRANTS = ["authorization_code", "refresh_token"];

/** The library reads only forms, and takes a request without a length for one without a body. */
const FORM = { "content-type": "application/x-www-form-urlencoded", "content-length": "1" };
/** `lookUp` finds nothing that has run out by the gateway's clock, so the library's own must not judge. */
const NEVER = new Date(8.64e15);

export interface OAuthAnswer {
  status: number;
  body: JsonObject;
}

/** OAuth's refusals are answers. Anything else is thrown as it was, before the library wrapped it. */
function refusalIn(error: unknown): OAuthAnswer {
  if (error instanceof ServerError) throw error.inner ?? error;
  if (!(error instanceof OAuthError)) throw error;
  return { status: error.code, body: { error: error.name, error_description: error.message } };
}

async function tokensFor(
  runtime: Runtime,
  client: Client,
  parameters: ClientRequest["parameters"],
): Promise<JsonObject> {
  let presented: Presented | undefined;
  async function find(kind: "code" | "refresh", text: string): Promise<object | undefined> {
    presented = await lookUp(runtime, kind, text);
    if (!presented) return undefined;
    const { link, grant } = presented;
    const { redirectUri, challenge: codeChallenge } = grant.code;
    const holders = { client: { id: link.platform }, user: link.customer };
    return { ...holders, scope: grant.scopes, redirectUri, codeChallenge, expiresAt: NEVER };
  }
  const model = {
    getClient: async () => ({ id: client.profileUrl, grants: GRANTS }),
    getAuthorizationCode: (code: string) => find("code", code),
    getRefreshToken: (token: string) => find("refresh", token),
    // The old one is spent in the commit that stores the new ones, so neither a crash nor a bad request loses a link.
    revokeAuthorizationCode: async () => true,
    revokeToken: async () => true,
    async saveToken({ scope = [] }: OAuth2Server.Token, holder: OAuth2Server.Client, user: OAuth2Server.User) {
      const tokens = presented && (await redeem(runtime, presented, [...new Set(scope)]));
      if (!tokens) throw new InvalidGrantError("It has been used before, so its tokens have been ended. Link again.");
      return { ...tokens, scope: tokens.scopes, client: holder, user };
    },
  };
  const server = new OAuth2Server({
    model: model as unknown as OAuth2Server.AuthorizationCodeModel,
    requirePKCE: true,
    // `authenticate` has done it, since the library knows no private_key_jwt.
    requireClientAuthentication: { authorization_code: false, refresh_token: false },
  });
  const body = { ...parameters, client_id: "authenticated", client_secret: undefined };
  const response = new OAuth2Server.Response();
  try {
    await server.token(new OAuth2Server.Request({ method: "POST", headers: FORM, query: {}, body }), response);
  } catch (error) {
    // What is wrong once the code has been found is its verifier or its redirect URI, for which UCP and RFC 6749 say this.
    throw presented && error instanceof InvalidRequestError ? new InvalidGrantError(error.message) : error;
  }
  // OAuth has no empty scope.
  return { ...response.body, scope: response.body.scope || undefined, expires_in: ACCESS_SECONDS };
}

export function answerTokenRequest(runtime: Runtime, keyOf: KeyFinder, request: ClientRequest): Promise<OAuthAnswer> {
  return authenticate(runtime, keyOf, request)
    .then(async (client) => ({ status: 200, body: await tokensFor(runtime, client, request.parameters) }))
    .catch(refusalIn);
}

/** RFC 7009. A token says which kind it is, so the hint is not needed. One that is not known is no error. */
async function revokeFor(runtime: Runtime, client: Client, token: string | undefined): Promise<OAuthAnswer> {
  if (token === undefined) throw new InvalidRequestError("Missing parameter: `token`");
  const presented = (await lookUp(runtime, "refresh", token)) ?? (await lookUp(runtime, "access", token));
  if (presented && presented.link.platform !== client.profileUrl)
    throw new InvalidGrantError("The token was issued to another client.");
  if (presented) await revoke(runtime, presented);
  return { status: 200, body: {} };
}

export function answerRevocation(runtime: Runtime, keyOf: KeyFinder, request: ClientRequest): Promise<OAuthAnswer> {
  return authenticate(runtime, keyOf, request)
    .then((client) => revokeFor(runtime, client, request.parameters.token))
    .catch(refusalIn);
}
