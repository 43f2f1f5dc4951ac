// Identity linking, as far as it shows without a customer: the metadata, and what must be refused to a made-up client.
import { randomUUID } from "node:crypto";
import { IDENTITY_LINKING } from "@tillgate/protocol";
import { z } from "zod";
import { objectOr } from "../bindings.ts";
import type { ValidProfile } from "../discovery.ts";
import { after, type Check, must, shaped, should, sinceAugust } from "../verdict.ts";
import type { Received, Wire } from "../wire.ts";

/** RFC 2606 keeps this name from ever being anyone's. */
const NOWHERE = "https://tillgate-check.invalid/callback";

const Resource = z.object({ resource: z.url(), authorization_servers: z.tuple([z.url()], z.url()) });
const listing = (value: string): z.ZodType<string[]> =>
  z.array(z.string()).refine((values) => values.includes(value), `must list ${value}`);
const Metadata = z.object({
  issuer: z.string(),
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  revocation_endpoint: z.url(),
  scopes_supported: z.array(z.string()),
  response_types_supported: listing("code"),
  code_challenge_methods_supported: listing("S256"),
  token_endpoint_auth_methods_supported: z.array(z.string()).min(1),
  authorization_response_iss_parameter_supported: z.literal(true),
});
type Metadata = z.output<typeof Metadata>;

/** The authorization server of one business. Each of its documents is fetched once. */
export class AuthorizationServer {
  readonly business: ValidProfile;
  readonly origin: string;
  #resource?: Promise<Received>;
  #metadata?: Promise<Metadata>;

  constructor(business: ValidProfile, origin: string) {
    this.business = business;
    this.origin = origin;
  }

  resource(): Promise<Received> {
    this.#resource ??= this.business.wire.get(`${this.origin}/.well-known/oauth-protected-resource`);
    return this.#resource;
  }

  metadata(): Promise<Metadata> {
    this.#metadata ??= this.#discover();
    return this.#metadata;
  }

  async #discover(): Promise<Metadata> {
    const { wire } = this.business;
    const named = Resource.safeParse((await after("linking.resource", this.resource())).json).data;
    const issuer = named?.authorization_servers[0] ?? this.origin;
    const { origin, pathname } = new URL(issuer);
    const address = `${origin}/.well-known/oauth-authorization-server${pathname.replace(/\/$/, "")}`;
    const { status, json } = await wire.get(address);
    must(status === 200, `${address} answers HTTP ${status}.`);
    const metadata = shaped(Metadata, json, "The authorization server's metadata");
    must(metadata.issuer === issuer, `The metadata's issuer is ${metadata.issuer}, and not exactly ${issuer}.`);
    for (const endpoint of [metadata.authorization_endpoint, metadata.token_endpoint, metadata.revocation_endpoint]) {
      const objection = wire.objectionTo(endpoint);
      must(!objection, `${objection}`);
    }
    return metadata;
  }
}

/** That of the newest release that offers identity linking, if one does. */
export function authorizationServersIn(profiles: ValidProfile[], { origin }: URL): AuthorizationServer[] {
  // Before April, the capability had no scopes and other rules.
  const business = profiles.find(
    ({ profile, release }) => release.pages[IDENTITY_LINKING] && profile.ucp.capabilities[IDENTITY_LINKING]?.length,
  );
  return business ? [new AuthorizationServer(business, origin)] : [];
}

function postAsStranger(wire: Wire, endpoint: string, fields: Record<string, string>): Promise<Received> {
  const headers = new Headers({
    accept: "application/json",
    authorization: `Basic ${Buffer.from(`${randomUUID()}:${randomUUID()}`).toString("base64")}`,
    "content-type": "application/x-www-form-urlencoded",
  });
  return wire.send({
    method: "POST",
    url: new URL(endpoint),
    headers,
    body: Buffer.from(String(new URLSearchParams(fields))),
  });
}

const refusesClient = ({ status, json }: Received): boolean =>
  [400, 401].includes(status) && objectOr(json).error === "invalid_client";

export const LINKING_CHECKS: Check<AuthorizationServer>[] = [
  {
    id: "linking.resource",
    fix: "Serve /.well-known/oauth-protected-resource with your resource and its authorization_servers.",
    async run(server) {
      const { status, json } = await server.resource();
      should(status !== 404, "There is no protected resource metadata.");
      must(status === 200, `The protected resource metadata answers HTTP ${status}.`);
      const { resource } = shaped(Resource, json, "The protected resource metadata");
      must(new URL(resource).origin === server.origin, `The metadata is that of another resource, ${resource}.`);
    },
  },
  {
    id: "linking.metadata",
    fix: "Serve RFC 8414's metadata with your exact issuer, the three endpoints, S256 alone, iss, and a method that needs no shared secret.",
    async run(server) {
      const metadata = await server.metadata();
      must(!metadata.code_challenge_methods_supported.includes("plain"), "The metadata offers plain PKCE.");
      should(
        metadata.token_endpoint_auth_methods_supported.some((method) =>
          /^(private_key_jwt|tls_client_auth)$/.test(method),
        ),
        "The token endpoint takes neither private_key_jwt nor tls_client_auth.",
      );
    },
  },
  {
    id: "linking.scopes",
    fix: "List your scopes under config.scopes, each with a description, and all of them in scopes_supported.",
    async run(server) {
      const { scopes_supported, issuer } = await after("linking.metadata", server.metadata());
      const { profile, release } = server.business;
      const Config = z.object({
        scopes: z.record(z.string(), z.looseObject({})),
        providers: z.record(z.string(), z.array(z.looseObject({}))).optional(),
      });
      const config = shaped(Config, profile.ucp.capabilities[IDENTITY_LINKING]?.[0]?.config, "The capability's config");
      const scopes = Object.entries(config.scopes);
      for (const [scope] of scopes) must(scopes_supported.includes(scope), `scopes_supported lacks ${scope}.`);
      const listsItself = Object.values(config.providers ?? {}).some((ways) =>
        ways.some(({ auth_url }) => auth_url === issuer),
      );
      must(!(sinceAugust(release) && listsItself), "config.providers lists the business's own authorization server.");
      for (const [scope, { description }] of scopes) should(description, `The scope ${scope} has no description.`);
    },
  },
  {
    id: "linking.redirect",
    fix: "Show an error of your own, and do not redirect, unless the redirect_uri is exactly one of that client's.",
    async run(server) {
      const url = new URL((await after("linking.metadata", server.metadata())).authorization_endpoint);
      const request = { response_type: "code", client_id: randomUUID(), redirect_uri: NOWHERE, state: randomUUID() };
      const pkce = { code_challenge: "A".repeat(43), code_challenge_method: "S256" };
      for (const [name, value] of Object.entries({ ...request, ...pkce })) url.searchParams.set(name, value);
      const { status, headers } = await server.business.wire.get(url.href, { accept: "text/html" });
      must(!headers.get("location")?.startsWith(NOWHERE), "A made-up client's redirect_uri is redirected to.");
      should(status < 500, `To a made-up client, the authorization endpoint answers HTTP ${status}.`);
    },
  },
  {
    id: "linking.client",
    fix: "Refuse a client that fails to authenticate with invalid_client, at the token and the revocation endpoint.",
    async run(server) {
      const { token_endpoint, revocation_endpoint } = await after("linking.metadata", server.metadata());
      const { wire } = server.business;
      const code = { code: randomUUID(), code_verifier: "A".repeat(43), redirect_uri: NOWHERE };
      const token = await postAsStranger(wire, token_endpoint, { grant_type: "authorization_code", ...code });
      must(
        refusesClient(token),
        `The token endpoint answers a made-up client HTTP ${token.status}, not invalid_client.`,
      );
      const revoked = await postAsStranger(wire, revocation_endpoint, { token: randomUUID() });
      const answered = `The revocation endpoint answers a made-up client HTTP ${revoked.status}, not invalid_client.`;
      must(![404, 405].includes(revoked.status) && revoked.status < 500, answered);
      should(refusesClient(revoked), answered);
    },
  },
];
