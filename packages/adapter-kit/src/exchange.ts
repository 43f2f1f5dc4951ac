// What an adapter receives and returns. The gateway reads the body before, and signs the reply after.

import type { Exchange } from "@tillgate/operations";
import { Fault, parseJson } from "@tillgate/protocol";
import { parseAccept } from "hono/utils/accept";

export interface Reply {
  status: number;
  headers: Record<string, string>;
  /** For more than one `Set-Cookie` header, which cannot be joined as others can. */
  cookies?: readonly string[];
  body?: string | ReadableStream<Uint8Array>;
  /** Asks for the business's signature. A stream cannot have one. */
  signed?: boolean;
}

export function jsonReply(status: number, value: unknown, headers: Record<string, string> = {}): Reply {
  return { status, headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(value) };
}

export class MethodNotAllowed extends Fault {
  readonly allowed: readonly string[];

  constructor(method: string, allowed: readonly string[]) {
    super("method_not_allowed", `${method} is not allowed here. Use ${allowed.join(" or ")}.`);
    this.allowed = allowed;
  }
}

/** For a handler that has something to check before the method. Any other names its methods in its route. */
export function requireMethod({ method }: Exchange, ...allowed: string[]): void {
  if (!allowed.includes(method)) throw new MethodNotAllowed(method, allowed);
}

/** How to get past a 401 (RFC 6750 section 3). An API key is a bearer token too, and either stands in for a signature. */
function challengeFor({ code }: Fault): string {
  if (code === "unauthorized") return 'Bearer realm="ucp", error="invalid_token"';
  return code === "signature_missing" ? 'Signature realm="ucp", Bearer realm="ucp"' : 'Signature realm="ucp"';
}

/** The headers that HTTP asks for beside a fault's status, whatever the body's format. */
export function faultHeaders(fault: Fault): Record<string, string> {
  return {
    ...(fault.retryAfter !== undefined && { "retry-after": String(fault.retryAfter) }),
    ...(fault.status === 401 && { "www-authenticate": challengeFor(fault) }),
    ...(fault.challenge && { "www-authenticate": fault.challenge }),
    ...(fault instanceof MethodNotAllowed && { allow: fault.allowed.join(", ") }),
  };
}

export function faultReply(fault: Fault): Reply {
  return jsonReply(fault.status, fault, faultHeaders(fault));
}

/** Insisting on the media type also keeps web pages out: a browser sends it across origins only after a preflight. */
export function jsonBody({ headers, body }: Exchange): unknown {
  if (!/^application\/(a2a\+)?json\s*(;|$)/i.test(headers.get("content-type") ?? "")) {
    throw new Fault("unsupported_media_type", "The body must be sent as Content-Type: application/json.");
  }
  if ((headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new Fault("unsupported_media_type", "The body must not be compressed.");
  }
  return parseJson(body);
}

/** From the most specific, which decides (RFC 9110 section 12.5.1). hono's `accepts` does not count the last. */
const RANGES_OF_JSON = ["application/json", "application/*", "*/*"];

export function acceptsJson({ headers }: Exchange): boolean {
  const ranges = parseAccept(headers.get("accept")?.toLowerCase() || "*/*");
  const deciding = RANGES_OF_JSON.map((range) => ranges.find(({ type }) => type === range)).find(Boolean);
  return deciding !== undefined && deciding.q > 0;
}

export function decodePathSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new Fault("invalid_request", "The id in the path is not valid percent-encoding.");
  }
}
