// The one client for URLs that others supply: HTTPS, public addresses, no redirects, bounded time and size.
import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import type { LookupFunction } from "node:net";
import { Agent, type Dispatcher, fetch, request } from "undici";
import { addressKind, ipLiteral } from "./addresses.ts";

/** The URL is not one the gateway will dial. Its message completes "The URL ...". */
export class ForbiddenUrl extends Error {}

export class ResponseTooLarge extends Error {}

export async function readAtMost(
  stream: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  maxBytes: number,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw new ResponseTooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export interface GuardOptions {
  /** Local mode also allows `http:` and loopback. */
  local: boolean;
  resolve?(hostname: string): Promise<LookupAddress[]>;
}

export interface OutboundRequest {
  method?: "GET" | "POST" | "PUT";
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

  checkScheme(url: URL): void {
    if (url.protocol !== "https:" && !(this.#local && url.protocol === "http:"))
      throw new ForbiddenUrl("must use https");
    if (url.username || url.password) throw new ForbiddenUrl("must not hold credentials");
  }

  /** Everything that can be known without DNS. A socket skips the lookup for an IP literal, so that is checked here. */
  check(url: URL): void {
    this.checkScheme(url);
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
    return { status, headers, body: await readAtMost(body, maxBytes) };
  }

  /** For a caller that sets its own limits of time and size. */
  async fetch(url: URL, init: RequestInit): Promise<Response> {
    this.check(url);
    // undici's types are newer than those of Node's own fetch, which cannot use this agent.
    const options = { ...init, redirect: "manual", dispatcher: this.#agent } as Parameters<typeof fetch>[1];
    return (await fetch(url, options)) as unknown as Response;
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}
