// The OAuth endpoints that a platform calls itself: for its own token and, in a shop with customers, for theirs.
import { unescape as percentDecode } from "node:querystring";
import {
  type Adapter,
  faultHeaders,
  jsonBody,
  jsonReply,
  on,
  publicDocument,
  READ,
  type Reply,
  type Route,
} from "@tillgate/adapter-kit";
import {
  ACCOUNT_PATHS,
  type Accounts,
  type ClientRequest,
  type Exchange,
  type OAuthAnswer,
  PATHS,
  type Service,
} from "@tillgate/operations";
import { Fault, validate } from "@tillgate/protocol";
import { z } from "zod";

const NO_STORE = { "cache-control": "no-store", pragma: "no-cache" };
const BASIC_CHALLENGE = { "www-authenticate": 'Basic realm="ucp"' };
const CUSTOMER_GRANTS = ["authorization_code", "refresh_token"];

const Field = z.string().optional();
const Credentials = z.object({ client_id: Field, client_secret: Field });
const TokenRequest = Credentials.extend({ grant_type: z.string() });
const CustomerRequest = Credentials.extend({
  client_assertion: Field,
  client_assertion_type: Field,
  grant_type: Field,
  code: Field,
  code_verifier: Field,
  redirect_uri: Field,
  refresh_token: Field,
  scope: Field,
  token: Field,
});

/** OAuth's clients know only its own error format (section 5.2). */
function oauthError(
  status: number,
  error: string,
  error_description: string,
  headers: Record<string, string> = {},
): Reply {
  return jsonReply(status, { error, error_description }, { ...NO_STORE, ...headers });
}

/** The RFC asks for a form, and some platforms send JSON. */
function parametersOf(exchange: Exchange): unknown {
  const isForm = /^application\/x-www-form-urlencoded/i.test(exchange.headers.get("content-type") ?? "");
  if (!isForm) return jsonBody(exchange);
  // Section 3.2: a field without a value counts as left out, and none may come twice.
  const fields = [...new URLSearchParams(Buffer.from(exchange.body).toString())].filter(([, value]) => value !== "");
  const parameters = Object.fromEntries(fields);
  if (Object.keys(parameters).length < fields.length) throw new Fault("invalid_request", "Send each field only once.");
  return parameters;
}

/** Section 2.3.1 form-encodes both halves, and many clients do not, so both readings count. */
function basicCredentials({ headers }: Exchange): [string, string][] | undefined {
  const encoded = /^Basic +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (encoded === undefined) return undefined;
  const [, id = "", secret = ""] = /^([^:]*):(.*)$/s.exec(Buffer.from(encoded, "base64").toString()) ?? [];
  const decoded = (text: string): string => percentDecode(text.replaceAll("+", " "));
  return [
    [decoded(id), decoded(secret)],
    [id, secret],
  ];
}

function secretsIn(
  exchange: Exchange,
  { client_id = "", client_secret }: z.output<typeof Credentials>,
): ClientRequest["secrets"] {
  const basic = basicCredentials(exchange);
  if (basic && client_secret !== undefined)
    throw new Fault("invalid_request", "Send the client's secret in one place only.");
  return client_secret === undefined ? basic : [[client_id, client_secret]];
}

async function forCustomer(
  answer: (request: ClientRequest) => Promise<OAuthAnswer>,
  exchange: Exchange,
  sent: unknown,
): Promise<Reply> {
  const parameters = validate(CustomerRequest, sent);
  const { status, body } = await answer({ parameters, secrets: secretsIn(exchange, parameters) });
  // A public client may be a web page. No cookie counts here, so any origin may read its answer.
  const headers = { ...NO_STORE, "access-control-allow-origin": "*" };
  // Only a client that tried Basic is challenged (section 5.2). Others' libraries would report that, and not the error.
  if (status === 401 && !exchange.headers.has("authorization")) return jsonReply(400, body, headers);
  return jsonReply(status, body, { ...headers, ...(status === 401 && BASIC_CHALLENGE) });
}

async function grant(service: Service, exchange: Exchange): Promise<Reply> {
  const { meter, accounts } = service;
  await meter.countCall(exchange);
  const sent = parametersOf(exchange);
  const request = validate(TokenRequest, sent);
  if (accounts && CUSTOMER_GRANTS.includes(request.grant_type)) return forCustomer(accounts.token, exchange, sent);
  if (request.grant_type !== "client_credentials") {
    const others = accounts ? `grants are ${CUSTOMER_GRANTS.join(", ")} and` : "only grant is";
    return oauthError(400, "unsupported_grant_type", `The ${others} client_credentials.`);
  }

  for (const [id, secret] of secretsIn(exchange, request) ?? []) {
    const token = await service.issueToken(id, secret);
    if (token) return jsonReply(200, token, NO_STORE);
  }
  return oauthError(401, "invalid_client", "The client's id or secret is wrong.", BASIC_CHALLENGE);
}

function linkingRoutes({ meter }: Service, { metadata, revoke }: Accounts): Route[] {
  return [
    ...Object.entries(metadata).map(([path, document]) => on(READ, path, publicDocument(document))),
    on("POST", ACCOUNT_PATHS.revoke, async (exchange) => {
      await meter.countCall(exchange);
      return forCustomer(revoke, exchange, parametersOf(exchange));
    }),
  ];
}

export function oauthEndpoints(service: Service): Adapter {
  return {
    routes: [
      on("POST", PATHS.token, (exchange) => grant(service, exchange)),
      ...(service.accounts ? linkingRoutes(service, service.accounts) : []),
    ],
    refuse: (fault) =>
      oauthError(
        fault.status,
        fault.status < 429 ? "invalid_request" : "temporarily_unavailable",
        fault.message,
        faultHeaders(fault),
      ),
  };
}
