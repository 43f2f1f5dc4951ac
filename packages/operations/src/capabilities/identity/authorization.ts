// The authorization request that a customer's browser brings, and the answer that it takes back to the platform.
// Nothing is stored until the customer agrees: each page carries the request on in its address, and reads it anew.
import OAuth2Server from "@node-oauth/oauth2-server";
import type { Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";
import { type Client, findClient } from "./clients.ts";
import { allowedScopes, linkKey, linksIn } from "./links.ts";
import { SCOPES } from "./scopes.ts";
import { issueCode } from "./tokens.ts";

/** With the page's own path, it stays within the 8 KiB that proxies allow a request's first line. */
const LONGEST_QUERY = 6000;
const S256_CHALLENGE = /^[\w-]{43}$/;
const LOOPBACK_PORT = /^(https?:\/\/(?:127\.0\.0\.1|\[::1\])):\d{1,5}(?=[/?]|$)/;
const SINGLE = [
  "response_type",
  "client_id",
  "redirect_uri",
  "scope",
  "state",
  "code_challenge",
  "code_challenge_method",
];

export interface LinkRequest {
  platform: { name: string; profileUrl: string };
  /** What is asked for, with what this customer has allowed before. */
  scopesFor(customer: Customer): Promise<string[]>;
  /** Each gives the address to send the browser to. */
  allow(customer: Customer): Promise<string>;
  deny(): string;
}

/** `problem` is for a request that names no place where an error could safely be sent. */
export type AuthorizationReading = { authorization: LinkRequest } | { redirect: string } | { problem: string };

/** Exact, but for the port of a loopback address, which an app is given only when it runs (RFC 8252 section 7.3). */
function isRegistered(uri: string, { linking }: Client): boolean {
  const portless = (text: string): string => text.replace(LOOPBACK_PORT, "$1");
  return URL.canParse(uri) && linking.redirectUris.some((registered) => portless(registered) === portless(uri));
}

/** Has the library judge the request, for nobody and without storing its code. It throws the refusal. */
async function judged(query: URLSearchParams): Promise<{ scopes: string[]; challenge: string }> {
  const repeated = SINGLE.find((name) => query.getAll(name).length > 1);
  if (repeated) throw new OAuth2Server.InvalidRequestError(`Repeated parameter: \`${repeated}\``);
  const parameters = Object.fromEntries(SINGLE.map((name) => [name, query.get(name) || undefined]));
  // RFC 7636 reads a challenge without a method as plain, where the library would take it for S256.
  parameters.code_challenge_method ??= "plain";
  const model = {
    getClient: async () => ({ grants: ["authorization_code"], redirectUris: [parameters.redirect_uri] }),
    validateScope: async (_user: object, _client: object, scopes: string[] = []) =>
      scopes.every((scope) => Object.hasOwn(SCOPES, scope)) && scopes,
    saveAuthorizationCode: async (code: object) => code,
  };
  const server = new OAuth2Server({
    model: model as unknown as OAuth2Server.AuthorizationCodeModel,
    requirePKCE: true,
    allowEmptyState: true,
    authenticateHandler: { handle: () => ({}) },
  });
  const request = new OAuth2Server.Request({ method: "GET", headers: {}, query: parameters });
  const { scope = [], codeChallenge = "" } = await server.authorize(request, new OAuth2Server.Response());
  if (!S256_CHALLENGE.test(codeChallenge))
    throw new OAuth2Server.InvalidRequestError("Invalid parameter: `code_challenge`");
  return { scopes: scope, challenge: codeChallenge };
}

export async function readAuthorization(runtime: Runtime, query: URLSearchParams): Promise<AuthorizationReading> {
  const { publicUrl } = runtime;
  if (String(query).length > LONGEST_QUERY) return { problem: `The request is longer than ${LONGEST_QUERY} bytes.` };
  const client = findClient(runtime, query.get("client_id"));
  if (!client) return { problem: "The client_id is not that of a platform with a registered redirect URI." };
  const redirectUri = query.get("redirect_uri") ?? "";
  if (!isRegistered(redirectUri, client)) return { problem: "The redirect_uri is not registered for this client." };

  // Not the library's own redirect, which has no `iss`, and loses the error if the URI has a query.
  function answer(members: Record<string, string>): string {
    const state = query.get("state");
    const added = new URLSearchParams({ ...members, ...(state && { state }), iss: publicUrl });
    return `${redirectUri}${redirectUri.includes("?") ? "&" : "?"}${added}`;
  }

  // RFC 8707. MCP's clients name the endpoint that they call.
  const isOurs = (resource: string): boolean => `${resource}/`.startsWith(`${new URL(publicUrl).origin}/`);
  if (!query.getAll("resource").every(isOurs))
    return { redirect: answer({ error: "invalid_target", error_description: `The resource is ${publicUrl}.` }) };
  const asked = await judged(query).catch((error: unknown) => {
    if (error instanceof OAuth2Server.OAuthError && error.code < 500) return error;
    throw error;
  });
  if (asked instanceof Error) return { redirect: answer({ error: asked.name, error_description: asked.message }) };

  const scopesFor = async (customer: Customer): Promise<string[]> => {
    const earlier = allowedScopes(runtime, await linksIn(runtime).read(linkKey(customer, client.profileUrl)));
    return Object.keys(SCOPES).filter((scope) => earlier.includes(scope) || asked.scopes.includes(scope));
  };
  const allow = async (customer: Customer): Promise<string> => {
    const consent = { customer, platform: client, scopes: await scopesFor(customer), redirectUri };
    return answer({ code: await issueCode(runtime, { ...consent, challenge: asked.challenge }) });
  };
  const platform = { name: client.linking.name, profileUrl: client.profileUrl };
  return { authorization: { platform, scopesFor, allow, deny: () => answer({ error: "access_denied" }) } };
}
