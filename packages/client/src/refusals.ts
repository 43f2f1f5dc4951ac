// Reads a failure out of an HTTP answer, whichever transport's envelope it came in.
import { isObject, type JsonObject } from "@tillgate/protocol";
import type { HttpResponse } from "@tillgate/signing";
import { UcpError } from "./error.ts";
import { jsonIn } from "./http.ts";

const METHOD_NOT_FOUND = -32601;
const INTERNAL_ERROR = -32603;

/** UCP lets a business answer these with no body. */
const CODES_BY_STATUS: Record<number, string> = {
  401: "unauthorized",
  403: "forbidden",
  404: "not_found",
  409: "idempotency_conflict",
  429: "rate_limited",
  500: "internal_error",
  503: "unavailable",
};

/** By RFC 6750's `error`. */
const CODES_BY_CHALLENGE = new Map([
  ["invalid_token", "identity_required"],
  ["insufficient_scope", "insufficient_scope"],
]);

const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {});
const firstText = (...values: unknown[]): string | undefined => values.find((value) => typeof value === "string");

/** REST's body, the first of its messages, MCP's `error.data`, or the ErrorInfo of A2A 1.0. */
function faultIn(body: JsonObject): JsonObject {
  const { data } = objectIn(body.error);
  if (Array.isArray(data)) return objectIn(data.find((detail) => isObject(detail?.metadata))?.metadata);
  const fault = objectIn(data ?? body);
  return Array.isArray(fault.messages) ? { ...fault, ...objectIn(fault.messages[0]) } : fault;
}

/** RFC 9110 section 10.2.3: seconds, or a date. */
function retryAfterIn(headers: Headers, fault: JsonObject): number | undefined {
  const text = String(headers.get("retry-after") ?? fault.retry_after);
  const seconds = /^\d+$/.test(text) ? Number(text) : Math.ceil((Date.parse(text) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(seconds, 0);
}

/** A 400 or 404 that holds what later releases send with a 200: UCP's envelope and messages, and no resource. */
export function tellsOutcome(response: HttpResponse): boolean {
  if (response.status !== 400 && response.status !== 404) return false;
  const { ucp, messages, id } = objectIn(jsonIn(response));
  return isObject(ucp) && Array.isArray(messages) && id === undefined;
}

/** `namesResource`: the URL holds a resource's id, so a bare 404 is about that and not about the endpoint. */
export function failureIn(response: HttpResponse, namesResource = false): UcpError | undefined {
  const { status, headers } = response;
  const body = objectIn(jsonIn(response));
  const rpcError = body.jsonrpc === "2.0" && isObject(body.error) ? body.error : undefined;
  if (status >= 200 && status < 300 && !rpcError) return undefined;

  const fault = faultIn(body);
  const code = firstText(fault.code);
  const retryAfter = retryAfterIn(headers, fault);
  const said = firstText(fault.content, fault.message, rpcError?.message, fault.detail, fault.error_description);
  const message = said ?? `The business answered HTTP ${status}.`;

  const isRedirect = status >= 300 && status < 400;
  const isAbsent = [404, 405, 501].includes(status) && code === undefined && !(namesResource && status === 404);
  if (isRedirect || isAbsent || rpcError?.code === METHOD_NOT_FOUND) {
    // A 303 is also how a server answers a POST that it has carried out.
    return new UcpError("unreachable", "endpoint_missing", message, { status, uncertain: isRedirect });
  }
  // A business that is only busy says so. Anything else of this class is from a proxy in front of it.
  const isBusy = status === 503 && (code !== undefined || rpcError !== undefined || retryAfter !== undefined);
  if (status > 500 && !isBusy) return new UcpError("unreachable", "bad_gateway", message, { status, uncertain: true });

  const failedInside = rpcError?.code === INTERNAL_ERROR;
  const challenge = headers.get("www-authenticate") ?? "";
  const told = code ?? CODES_BY_CHALLENGE.get(/[ ,]error="?(\w{1,40})/.exec(challenge)?.[1] ?? "");
  return new UcpError("refused", told ?? CODES_BY_STATUS[failedInside ? 500 : status] ?? "refused", message, {
    status,
    retryAfter,
    uncertain: status >= 500 || status === 408 || failedInside,
    path: firstText(fault.path),
    continueUrl: firstText(fault.continue_url),
    scopes: /[ ,]scope="([^"]{1,2000})"/.exec(challenge)?.[1]?.split(" "),
  });
}
