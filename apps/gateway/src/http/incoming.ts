// A request as the adapters see it.
import { randomUUID } from "node:crypto";
import type { Exchange } from "@tillgate/operations";

const NO_BODY = new Uint8Array();

/** A caller's own id is kept if it is fit for a log line and a header. hono's `requestId` allows no `.` or `:`. */
export function requestIdOf(offered = ""): string {
  return /^[\w.:-]{1,128}$/.test(offered) ? offered : randomUUID();
}

export class Incoming implements Exchange {
  readonly method: string;
  readonly url: URL;
  readonly path: string;
  readonly headers: Headers;
  readonly address: string;
  readonly requestId: string;
  body: Uint8Array = NO_BODY;
  readonly #request: Request;

  constructor(request: Request, url: URL, path: string, address: string) {
    this.#request = request;
    this.method = request.method;
    this.url = url;
    this.path = path;
    this.headers = request.headers;
    this.address = address;
    this.requestId = requestIdOf(request.headers.get("request-id") ?? undefined);
  }

  /** Only streams need it, and making one is dear. */
  get signal(): AbortSignal {
    return this.#request.signal;
  }
}
