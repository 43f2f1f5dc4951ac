// The platforms that customers can link with, as OAuth's clients, and how each proves itself.
import OAuth2Server from "@node-oauth/oauth2-server";
import { Fault, type Jwk } from "@tillgate/protocol";
import { isSignedBy, type Jwt, readJwt } from "@tillgate/signing";
import { z } from "zod";
import type { LinkingClient, RegisteredPlatform } from "../../kernel/identity/caller.ts";
import { newSecret, sameSecret } from "../../kernel/ids.ts";
import { PATHS } from "../../kernel/paths.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { ACCOUNT_PATHS } from "./metadata.ts";

const JWT_BEARER = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer";
const ASSERTION_MS = 3_600_000;
const SKEW_MS = 60_000;

export type Client = RegisteredPlatform & { linking: LinkingClient };

/** Finds a key in a platform's profiles. */
export type KeyFinder = (platform: string, kid: string) => Promise<Jwk | undefined>;

/** A request to the token or the revocation endpoint. */
export interface ClientRequest {
  parameters: Record<string, string | undefined>;
  /** Each reading of the id and the secret that it holds. Absent if it holds no secret. */
  secrets?: (readonly [id: string, secret: string])[];
}

const Assertion = z.object({
  iss: z.string(),
  sub: z.string(),
  aud: z.union([z.string(), z.tuple([z.string()]).transform(([only]) => only)]),
  exp: z.number(),
  nbf: z.number().default(0),
  jti: z.string().min(1),
});

const refusal = (description: string): Error => new OAuth2Server.InvalidClientError(description, { code: 401 });

export function findClient({ platforms }: Runtime, id: unknown): Client | undefined {
  return platforms.find((platform): platform is Client => id !== undefined && platform.linking?.clientId === id);
}

async function isSignedByClient(jwt: Jwt, { profileUrl }: Client, keyOf: KeyFinder): Promise<boolean> {
  const { kid } = jwt.header;
  if (typeof kid !== "string") return false;
  // A client that is told invalid_client may drop its tokens, and a profile that is down is no reason for that.
  const key = await keyOf(profileUrl, kid).catch((cause: Error) => {
    throw new Fault("unavailable", `The client's keys are not at hand. ${cause.message}`, { retryAfter: 10, cause });
  });
  return key !== undefined && isSignedBy(jwt, key);
}

/** RFC 7523, sections 2.2 and 3. */
async function clientBehindAssertion(
  runtime: Runtime,
  keyOf: KeyFinder,
  { client_assertion = "", client_assertion_type }: ClientRequest["parameters"],
): Promise<Client> {
  const { publicUrl, now, collection } = runtime;
  const jwt = client_assertion_type === JWT_BEARER ? readJwt(client_assertion) : undefined;
  const claims = Assertion.safeParse(jwt?.claims).data;
  if (!jwt || !claims) throw refusal("The assertion must be a JWT with iss, sub, one aud, exp and jti.");
  const client = findClient(runtime, claims.iss);
  if (!client || client.linking.isPublic || claims.sub !== claims.iss)
    throw refusal("The assertion's iss and sub must be the id of a confidential client.");
  if (!["", PATHS.token, ACCOUNT_PATHS.revoke].some((path) => claims.aud === publicUrl + path))
    throw refusal(`The assertion's aud must be ${publicUrl}.`);
  const msLeft = claims.exp * 1000 - now();
  if (msLeft < -SKEW_MS || msLeft > ASSERTION_MS + SKEW_MS || claims.nbf * 1000 > now() + SKEW_MS)
    throw refusal("The assertion must be valid now, and for no more than an hour.");
  if (!(await isSignedByClient(jwt, client, keyOf)))
    throw refusal("The assertion must be signed by the key of the platform's profile that its kid names.");

  const use = newSecret();
  const uses = collection<string>("client-assertions", ASSERTION_MS + 2 * SKEW_MS);
  const first = await uses.update(JSON.stringify([claims.iss, claims.jti]), (earlier) => earlier ?? use);
  if (first !== use) throw refusal("The assertion's jti has been used before.");
  return client;
}

function clientBehindSecret(runtime: Runtime, secrets: NonNullable<ClientRequest["secrets"]>): Client {
  for (const [id, secret] of secrets) {
    const client = findClient(runtime, id);
    const actual = client?.linking.clientSecret;
    if (client && actual !== undefined && sameSecret(secret, actual)) return client;
  }
  throw refusal("The client's id or secret is wrong, or the merchant has registered no redirect URI for it.");
}

function publicClient(runtime: Runtime, id: string | undefined): Client {
  const client = findClient(runtime, id);
  if (!client?.linking.isPublic) throw refusal("The client is not known, or must authenticate.");
  return client;
}

export async function authenticate(
  runtime: Runtime,
  keyOf: KeyFinder,
  { parameters, secrets }: ClientRequest,
): Promise<Client> {
  const { client_id: named, client_assertion: assertion } = parameters;
  if (assertion === undefined && !secrets) return publicClient(runtime, named);
  if (assertion !== undefined && secrets)
    throw new OAuth2Server.InvalidRequestError("Send either a secret or an assertion.");
  const client = secrets
    ? clientBehindSecret(runtime, secrets)
    : await clientBehindAssertion(runtime, keyOf, parameters);
  if (named !== undefined && named !== client.linking.clientId) throw refusal("The client_id is another client's.");
  return client;
}
