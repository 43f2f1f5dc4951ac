// Where the authorization server is, and what it says of itself.
import type { JsonObject } from "@tillgate/protocol";
import { PATHS } from "../../kernel/paths.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { SCOPES } from "./scopes.ts";

/** Below the public URL. */
export const ACCOUNT_PATHS = {
  authorize: "/oauth/authorize",
  revoke: "/oauth/revoke",
  signIn: "/oauth/sign-in",
  code: "/oauth/code",
  openid: "/oauth/openid",
  openidCallback: "/oauth/openid/callback",
  signOut: "/oauth/sign-out",
  account: "/account",
} as const;

const AUTH_METHODS = ["private_key_jwt", "client_secret_basic", "client_secret_post", "none"];
const ASSERTION_ALGORITHMS = ["ES256", "ES384", "ES512", "EdDSA", "Ed25519"];

/** RFC 8414's document and RFC 9728's, by their paths. Both put the public URL's own path after the well-known one. */
export function metadataDocuments({ publicUrl, business }: Runtime): Record<string, JsonObject> {
  const scopes_supported = Object.keys(SCOPES);
  const server = {
    issuer: publicUrl,
    authorization_endpoint: publicUrl + ACCOUNT_PATHS.authorize,
    token_endpoint: publicUrl + PATHS.token,
    revocation_endpoint: publicUrl + ACCOUNT_PATHS.revoke,
    scopes_supported,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: ["authorization_code", "refresh_token", "client_credentials"],
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    token_endpoint_auth_signing_alg_values_supported: ASSERTION_ALGORITHMS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_signing_alg_values_supported: ASSERTION_ALGORITHMS,
    authorization_response_iss_parameter_supported: true,
  };
  const resource = {
    resource: publicUrl,
    resource_name: business.name,
    authorization_servers: [publicUrl],
    scopes_supported,
    bearer_methods_supported: ["header"],
  };
  // UCP's platforms begin at the business's domain, where they do not know that path yet.
  const suffixes = ["", publicUrl.slice(new URL(publicUrl).origin.length)];
  return Object.fromEntries(
    suffixes.flatMap((suffix): [string, JsonObject][] => [
      [`/.well-known/oauth-authorization-server${suffix}`, server],
      [`/.well-known/oauth-protected-resource${suffix}`, resource],
    ]),
  );
}
