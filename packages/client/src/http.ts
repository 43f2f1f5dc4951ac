// Sends one HTTP request and reads its whole answer, within limits and without following redirects.
import { ForbiddenUrl, GuardedClient, ResponseTooLarge, readAtMost } from "@tillgate/outbound";
import type { HttpRequest, HttpResponse } from "@tillgate/signing";
import { notUcp, UcpError } from "./error.ts";
import { type ConnectOptions, DEFAULTS, type Fetch, isLoopback } from "./options.ts";

const ANSWER_BYTES = 8 * 1024 * 1024;

/** After any other failure, the request may have arrived. */
const NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];

export interface SendOptions {
  signal?: AbortSignal;
  maxBytes?: number;
}

export class Http {
  readonly timeoutMs: number;
  readonly #guard: GuardedClient;
  readonly #fetch: Fetch;

  constructor(business: URL, { fetch, timeoutMs = DEFAULTS.timeoutMs }: ConnectOptions) {
    this.timeoutMs = timeoutMs;
    this.#guard = new GuardedClient({ local: isLoopback(business) });
    this.#fetch = fetch ?? ((url, init) => this.#guard.fetch(new URL(url), init));
  }

  async send(
    { method, url, headers, body }: HttpRequest,
    { signal, maxBytes = ANSWER_BYTES }: SendOptions = {},
  ): Promise<HttpResponse> {
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, this.timeoutMs);
    signal?.addEventListener("abort", abort);
    try {
      signal?.throwIfAborted();
      this.#guard.checkScheme(url);
      const response = await this.#fetch(url.href, {
        method,
        // A digest is of the bytes as they travel, and fetch would decompress them.
        headers: { ...Object.fromEntries(headers), "accept-encoding": "identity" },
        body: body.length > 0 ? Buffer.from(body) : undefined,
        redirect: "manual",
        signal: stop.signal,
      });
      const received = await readAtMost(response.body ?? [], maxBytes);
      return { status: response.status, headers: new Headers([...response.headers]), body: received };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ResponseTooLarge) throw notUcp(`is larger than the limit of ${maxBytes} bytes`);
      throw stop.signal.aborted ? this.#timedOut(url) : unreachable(url, error);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  #timedOut(url: URL): UcpError {
    const message = `${url.href} did not answer within ${this.timeoutMs} ms.`;
    return new UcpError("unreachable", "timeout", message, { uncertain: true });
  }

  close(): Promise<void> {
    return this.#guard.close();
  }
}

function unreachable(url: URL, error: unknown): UcpError {
  // Fetch wraps the reason in a TypeError that says only "fetch failed".
  const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  if (cause instanceof ForbiddenUrl)
    return new UcpError("unreachable", "forbidden_url", `The URL ${url.href} ${cause.message}.`);
  const message = `${url.href} could not be reached: ${cause.message || cause.code}.`;
  const uncertain = !NEVER_CONNECTED.includes(cause.code ?? "");
  return new UcpError("unreachable", "connection_failed", message, { uncertain, cause });
}

/** Undefined for a body that is not JSON. */
export function jsonIn({ body }: { body: Uint8Array }): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

export function getRequest(url: string | URL): HttpRequest {
  return { method: "GET", url: new URL(url), headers: new Headers({ accept: "application/json" }), body: Buffer.of() };
}
