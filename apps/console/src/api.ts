// Calls to the admin API. The session is an HttpOnly cookie, so no script holds the token after sign-in.
import { forPeople } from "@tillgate/protocol/plain-faults";

/** Hears `ended`, with the `ApiError` as its detail, when the gateway no longer admits the session. */
export const session = new EventTarget();

export class ApiError extends Error {
  readonly status: number;
  /** The fault's, if the gateway itself refused. */
  readonly code: string | undefined;
  constructor(status: number, message: string, code?: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export type Query = Record<string, string | undefined>;

export function withQuery(path: string, query: Query = {}): string {
  const text = String(new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => !!pair[1])));
  return text ? `${path}?${text}` : path;
}

async function refusalOf(response: Response): Promise<ApiError> {
  const { status, headers } = response;
  if (status === 429) return new ApiError(status, `Too many tries. Wait ${headers.get("retry-after")} seconds.`);
  // A proxy's error page is not JSON.
  const fault: { code?: string; content?: string } = await response.json().catch(() => ({}));
  const message = fault.content ?? `The answer was HTTP ${status}. Check the gateway's log, then try again.`;
  return new ApiError(status, forPeople(message), fault.code);
}

export async function send(method: string, path: string, body?: object, idempotencyKey?: string): Promise<Response> {
  const response = await fetch(new URL(`admin/${path}`, location.href), {
    method,
    headers: {
      "Tillgate-Console": "1",
      ...(body && { "Content-Type": "application/json" }),
      ...(idempotencyKey && { "Idempotency-Key": idempotencyKey }),
    },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(0, "The gateway did not answer. Check your connection and that it is running, then try again.");
  });
  if (response.ok) return response;
  const refusal = await refusalOf(response);
  if (refusal.status === 401) session.dispatchEvent(new CustomEvent("ended", { detail: refusal }));
  throw refusal;
}

export async function get<T>(path: string): Promise<T> {
  return (await send("GET", path)).json();
}
