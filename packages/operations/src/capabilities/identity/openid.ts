// Signing in through the merchant's own OpenID provider. Its address is their setting, so it may be on their own network.
import * as oauth from "oauth4webapi";
import type { Spenders } from "../../kernel/budgets/spenders.ts";
import { chargeStored } from "../../kernel/budgets/storage.ts";
import type { Collection } from "../../kernel/collection.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { takeFrom } from "../../kernel/take.ts";
import type { Customer } from "../../ports/sale.ts";
import { customerBehind, EmailAddress, newCustomerFor, type Subject } from "./customers.ts";
import { ACCOUNT_PATHS } from "./metadata.ts";
import type { OpenIdSettings } from "./settings.ts";

const TIMEOUT_MS = 5000;
const ATTEMPT_MS = 30 * 60_000;
const METADATA_MS = 3_600_000;

interface Attempt {
  /** What the caller needs to go on with afterwards. */
  resume: string;
  nonce: string;
  verifier: string;
  expiresAt: number;
}

export type OpenIdOutcome =
  | { customer: Customer }
  /** The email has an account that this subject has never opened. */
  | { unproven: { email: string; subject: Subject } }
  | { failure: "declined" | "unverified" | "provider_failed" };

export interface OpenIdSignIn {
  /** Where to send the browser. Undefined if the provider does not answer. */
  begin(browser: string, resume: string, spenders: Spenders): Promise<string | undefined>;
  /** Undefined unless this browser began that attempt, and has not finished it. */
  finish(browser: string, answer: URLSearchParams): Promise<(OpenIdOutcome & { resume: string }) | undefined>;
}

export function openIdSignIn(runtime: Runtime, { issuer, clientId, clientSecret }: OpenIdSettings): OpenIdSignIn {
  const { now, log } = runtime;
  const attempts: Collection<Attempt> = runtime.collection("openid-attempts", ATTEMPT_MS);
  const client = { client_id: clientId };
  const redirectUri = runtime.publicUrl + ACCOUNT_PATHS.openidCallback;
  const options = {
    signal: () => AbortSignal.timeout(TIMEOUT_MS),
    [oauth.allowInsecureRequests]: issuer.startsWith("http:"),
  };
  let known: { metadata: Promise<oauth.AuthorizationServer>; staleAt: number } | undefined;

  async function discover(): Promise<oauth.AuthorizationServer> {
    try {
      const url = new URL(issuer);
      return await oauth.processDiscoveryResponse(url, await oauth.discoveryRequest(url, options));
    } catch (error) {
      known = undefined;
      throw error;
    }
  }

  function provider(): Promise<oauth.AuthorizationServer> {
    if (!known || known.staleAt < now()) known = { metadata: discover(), staleAt: now() + METADATA_MS };
    return known.metadata;
  }

  /** Providers disagree on how Basic encodes a secret, so the form is used where it is offered. */
  function authenticationAt({
    token_endpoint_auth_methods_supported: methods,
  }: oauth.AuthorizationServer): oauth.ClientAuth {
    if (clientSecret === undefined) return oauth.None();
    return (methods?.includes("client_secret_post") ? oauth.ClientSecretPost : oauth.ClientSecretBasic)(clientSecret);
  }

  /** The error itself may hold the provider's answer, with its tokens. */
  function report({ message, error, cause }: Error & { error?: string }): undefined {
    const code = error ?? (cause as NodeJS.ErrnoException | undefined)?.code;
    log.error({ issuer, problem: message, code }, "the OpenID provider failed");
  }

  async function identify(
    answer: URLSearchParams,
    state: string,
    { nonce, verifier }: Attempt,
  ): Promise<{ subject: Subject; email: string | undefined }> {
    const server = await provider();
    const callback = oauth.validateAuthResponse(server, client, answer, state);
    const auth = authenticationAt(server);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      auth,
      callback,
      redirectUri,
      verifier,
      options,
    );
    const tokens = await oauth.processAuthorizationCodeResponse(server, client, response, { expectedNonce: nonce });
    const idToken = oauth.getValidatedIdTokenClaims(tokens) as oauth.IDToken;
    const { iss, sub } = idToken;
    const userInfo = async (): Promise<oauth.UserInfoResponse> =>
      oauth.processUserInfoResponse(
        server,
        client,
        sub,
        await oauth.userInfoRequest(server, client, tokens.access_token, options),
      );
    // In the code flow, a provider may keep the email out of the ID token.
    const claims = idToken.email_verified === undefined && server.userinfo_endpoint ? await userInfo() : idToken;
    const isVerified = String(claims.email_verified) === "true";
    return { subject: { iss, sub }, email: isVerified ? EmailAddress.safeParse(claims.email).data : undefined };
  }

  async function outcomeOf(answer: URLSearchParams, state: string, attempt: Attempt): Promise<OpenIdOutcome> {
    if (answer.get("error") === "access_denied") return { failure: "declined" };
    const person = await identify(answer, state, attempt).catch(report);
    if (!person) return { failure: "provider_failed" };
    const { subject, email } = person;
    const returning = await customerBehind(runtime, subject);
    if (returning) return { customer: returning };
    if (email === undefined) return { failure: "unverified" };
    const customer = await newCustomerFor(runtime, subject, email);
    return customer ? { customer } : { unproven: { email, subject } };
  }

  return {
    async begin(browser, resume, spenders) {
      const url = await provider()
        .then(({ authorization_endpoint = "" }) => new URL(authorization_endpoint))
        .catch(report);
      if (!url) return undefined;
      const [state, nonce] = [oauth.generateRandomState(), oauth.generateRandomNonce()];
      const attempt = { resume, nonce, verifier: oauth.generateRandomCodeVerifier(), expiresAt: now() + ATTEMPT_MS };
      const refusal = await chargeStored(runtime.budgets, spenders, attempt);
      if (refusal) throw refusal;
      await attempts.update(`${browser}.${state}`, () => attempt);
      const parameters = {
        response_type: "code",
        client_id: clientId,
        redirect_uri: redirectUri,
        scope: "openid email",
        state,
        nonce,
        code_challenge: await oauth.calculatePKCECodeChallenge(attempt.verifier),
        code_challenge_method: "S256",
      };
      for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
      return url.href;
    },
    async finish(browser, answer) {
      const state = answer.get("state") ?? "";
      const attempt = await takeFrom(runtime, attempts, `${browser}.${state}`);
      if (!attempt || attempt.expiresAt <= now()) return undefined;
      return { ...(await outcomeOf(answer, state, attempt)), resume: attempt.resume };
    },
  };
}
