// Finds a business's authorization server in the three steps of UCP's identity linking.
import * as oauth from "oauth4webapi";
import { z } from "zod";
import { notUcp, UcpError } from "./error.ts";
import type { Http } from "./http.ts";
import { failureIn } from "./refusals.ts";

const ANSWER_BYTES = 256 * 1024;

const Resource = z.object({ resource: z.url(), authorization_servers: z.array(z.url()).min(1) });

export type Requests = oauth.HttpRequestOptions<string, URLSearchParams | undefined>;

/** Has the library send through the guarded client. */
export function requestsThrough(http: Http, isLocal: boolean): Requests {
  return {
    [oauth.allowInsecureRequests]: isLocal,
    async [oauth.customFetch](url, { method, headers, body }) {
      const request = {
        method,
        url: new URL(url),
        headers: new Headers(headers),
        body: Buffer.from(String(body ?? "")),
      };
      const answer = await http.send(request, { maxBytes: ANSWER_BYTES });
      // A business that is busy or down has said nothing about a token.
      if (answer.status === 429 || answer.status >= 500) throw failureIn(answer);
      return new Response(answer.body.length > 0 ? Buffer.from(answer.body) : null, answer);
    },
  };
}

async function issuerOf({ origin }: URL, requests: Requests): Promise<string> {
  const response = await oauth.resourceDiscoveryRequest(new URL(origin), requests);
  if (response.status === 404) return origin;
  // The library wants the resource to be the origin itself, and a business may be below a path of it.
  const { data } = Resource.safeParse(response.ok && (await response.json().catch(() => undefined)));
  if (!data || new URL(data.resource).origin !== origin)
    throw notUcp(`is not protected resource metadata for ${origin}`);
  return data.authorization_servers[0] as string;
}

export async function discoverServer(business: URL, requests: Requests): Promise<oauth.AuthorizationServer> {
  const issuer = await issuerOf(business, requests);
  const url = new URL(issuer);
  const first = await oauth.discoveryRequest(url, { ...requests, algorithm: "oauth2" });
  const response = first.status === 404 ? await oauth.discoveryRequest(url, { ...requests, algorithm: "oidc" }) : first;
  if (response.status === 404)
    throw new UcpError("incompatible", "linking_unsupported", `${issuer} has no authorization server.`);
  const server = await oauth.processDiscoveryResponse(url, response);
  // The library compares the two as URLs, which UCP forbids.
  if (server.issuer !== issuer) throw notUcp(`names the issuer ${server.issuer}, where it must be exactly ${issuer}`);
  if (!URL.canParse(server.authorization_endpoint ?? "")) throw notUcp("names no authorization_endpoint");
  // A customer's browser is sent there.
  oauth.checkProtocol(new URL(server.authorization_endpoint as string), !requests[oauth.allowInsecureRequests]);
  // UCP requires `iss` in every answer, whatever the metadata says.
  return { ...server, authorization_response_iss_parameter_supported: true };
}
