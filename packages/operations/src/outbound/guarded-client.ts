// The one client for URLs that callers supply: HTTPS, public addresses, no redirects, bounded time and size.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import { Agent, type Dispatcher, request } from "undici";
import { addressKind, ipLiteral } from "./addresses.ts";

/** The URL is not one the gateway will dial. Its message completes "The URL ...". */
export class ForbiddenUrl extends Error {}

export class ResponseTooLarge extends Error {}

export interface GuardOptions {
  /** Local mode also allows `http:` and loopback. */
  local: boolean;
  resolve?(hostname: string): Promise<LookupAddress[]>;
}

export interface OutboundRequest {
  method?: "GET" | "POST";
  headers?: Record<string, string>;
  body?: Uint8Array;
  timeoutMs: number;
  /** When absent, the response's body is discarded. */
  maxBytes?: number;
}

export interface OutboundResponse {
  status: number;
  headers: Dispatcher.ResponseData["headers"];
  body: Buffer;
}

export class GuardedClient {
  readonly #local: boolean;
  readonly #agent: Agent;

  constructor({ local, resolve = (hostname) => lookup(hostname, { all: true }) }: GuardOptions) {
    this.#local = local;
    // The socket connects to the very addresses that were checked, so DNS cannot answer differently in between.
    const guardedLookup: LookupFunction = (hostname, _options, callback) => {
      resolve(hostname)
        .then((addresses) => addresses.map((entry) => ({ ...entry, address: this.#allowed(entry.address) })))
        .then(
          (addresses) => callback(null, addresses),
          (error) => callback(error, []),
        );
    };
    this.#agent = new Agent({ connect: { lookup: guardedLookup, autoSelectFamily: true } });
  }

  #allowed(address: string): string {
    const kind = addressKind(address);
    if (kind === "public" || (kind === "loopback" && this.#local)) return address;
    throw new ForbiddenUrl("must lead to a public address");
  }

  /** Everything that can be known without DNS. A socket skips the lookup for an IP literal, so that is checked here. */
  check(url: URL): void {
    if (url.protocol !== "https:" && !(this.#local && url.protocol === "http:"))
      throw new ForbiddenUrl("must use https");
    if (url.username || url.password) throw new ForbiddenUrl("must not hold credentials");
    const address = ipLiteral(url.hostname);
    if (address !== undefined) this.#allowed(address);
  }

  async send(url: URL, { timeoutMs, maxBytes, ...init }: OutboundRequest): Promise<OutboundResponse> {
    this.check(url);
    const signal = AbortSignal.timeout(timeoutMs);
    const { statusCode: status, headers, body } = await request(url, { ...init, dispatcher: this.#agent, signal });
    if (maxBytes === undefined) {
      await body.dump();
      return { status, headers, body: Buffer.alloc(0) };
    }
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > maxBytes) throw new ResponseTooLarge();
      chunks.push(chunk);
    }
    return { status, headers, body: Buffer.concat(chunks) };
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
