// The parts of an HTTP message that signatures are about.

/** What signatures need of `Headers`. */
export type Fields = Pick<Headers, "get" | "has" | "set">;

interface Message {
  headers: Fields;
  /** Empty when the message has none. */
  body: Uint8Array;
}

export interface HttpRequest extends Message {
  method: string;
  headers: Headers;
  /** The URL as the sender addressed it, whatever a proxy has made of it since. */
  url: URL;
}

export interface HttpResponse extends Message {
  status: number;
  headers: Headers;
}

export type HttpMessage = HttpRequest | (Message & { status: number });

const BINDING_HEADERS = ["ucp-agent", "signature-agent", "idempotency-key"];

/** What UCP requires a signature to cover (Overview, "Identity Resolution Algorithm", step 5). */
export function requiredComponents(message: HttpMessage): string[] {
  const body = message.body.length > 0 ? ["content-digest", "content-type"] : [];
  if ("status" in message) return ["@status", ...body];
  const query = message.url.search ? ["@query"] : [];
  const headers = BINDING_HEADERS.filter((name) => message.headers.has(name));
  return ["@method", "@authority", "@path", ...query, ...headers, ...body];
}
