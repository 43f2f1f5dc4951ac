// JSON over HTTP with a back end: every request is bounded in time, and repeated only where that is safe.
import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "@tillgate/protocol";
import type { ConnectorContext } from "./settings.ts";

const RETRY_PAUSES_MS = [100, 400];
const RETRY_AFTER_SECONDS = 5;

export interface ApiRequest {
  method: "GET" | "POST" | "PUT" | "DELETE";
  /** Below the back end's URL, with its query. */
  path: string;
  /** What is asked for in place of `path`, made anew for each try, as a signature with a nonce must be. */
  target?(): string;
  /** Text is sent as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  /** Whether sending it twice does no more than sending it once. A GET always is. */
  repeatable?: boolean;
  /** A redirect is then returned like a verdict. It is never followed. */
  returnsRedirect?: boolean;
}

export interface ApiResponse {
  status: number;
  headers: Headers;
  text: string;
  /** Undefined unless the text is JSON. */
  json: unknown;
}

/** Returns any answer that is the back end's own verdict, a 4xx too. Anything else throws the fault `unavailable`. */
export type RemoteApi = (request: ApiRequest) => Promise<ApiResponse>;

/** The cause goes to the merchant's log, and the caller is told to try again. */
export function unreachable(cause: unknown, retryAfter = RETRY_AFTER_SECONDS): Fault {
  return new Fault("unavailable", "The shop is not answering. Try again shortly.", { cause, retryAfter });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function remoteApi(url: string, { timeoutMs }: Pick<ConnectorContext, "timeoutMs">): RemoteApi {
  async function send(request: ApiRequest, signal: AbortSignal): Promise<ApiResponse> {
    const { method, body, headers } = request;
    const response = await fetch(url + (request.target?.() ?? request.path), {
      method,
      headers: {
        accept: "application/json",
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
      body: typeof body === "string" ? body : JSON.stringify(body),
      // A redirect would take the token along.
      redirect: request.returnsRedirect ? "manual" : "error",
      signal,
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, json: parsed(text) };
  }

  return async (request) => {
    // One limit for all the tries, so that a back end which hangs is not waited for three times.
    const signal = AbortSignal.timeout(timeoutMs);
    const pauses = request.method === "GET" || request.repeatable ? RETRY_PAUSES_MS : [];
    const name = `${request.method} ${request.path.split("?")[0]}`;
    for (let tries = 0; ; tries++) {
      const answer = await send(request, signal).catch(
        (cause: unknown) => new Error(`${name} got no answer.`, { cause }),
      );
      if (!(answer instanceof Error) && answer.status < 500 && answer.status !== 429) return answer;
      const asked = answer instanceof Error ? 0 : Math.ceil(Number(answer.headers.get("retry-after")));
      const pause = pauses[tries];
      if (pause === undefined || signal.aborted || asked > 0) {
        const cause = answer instanceof Error ? answer : new Error(`${name} was answered with HTTP ${answer.status}.`);
        throw unreachable(cause, asked > 0 ? Math.min(asked, 300) : undefined);
      }
      await sleep(pause * (0.5 + Math.random()));
    }
  };
}
