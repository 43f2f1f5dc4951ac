// Calls to the admin API. The session is an HttpOnly cookie, so no script holds the token after sign-in.

/** Hears `ended` when the gateway no longer knows the session. */
export const session = new EventTarget();

export class ApiError extends Error {
  readonly status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export type Query = Record<string, string | undefined>;

export function withQuery(path: string, query: Query = {}): string {
  const text = String(new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => !!pair[1])));
  return text ? `${path}?${text}` : path;
}

async function refusalOf(response: Response): Promise<string> {
  if (response.status === 429) return `Too many tries. Wait ${response.headers.get("retry-after")} seconds.`;
  // A proxy's error page is not JSON.
  const fault: { content?: string } = await response.json().catch(() => ({}));
  return fault.content ?? `The answer was HTTP ${response.status}. Check the gateway's log, then try again.`;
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
  if (response.status === 401) session.dispatchEvent(new Event("ended"));
  throw new ApiError(response.status, await refusalOf(response));
}

export async function get<T>(path: string): Promise<T> {
  return (await send("GET", path)).json();
}
