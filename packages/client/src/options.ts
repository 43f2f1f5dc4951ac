// What a caller can set, on a connection and on one call.
import { isLoopbackHost } from "@tillgate/outbound";
import type { PrivateJwk } from "@tillgate/signing";
import type { UcpError } from "./error.ts";
import type { PublishedProfile } from "./platform.ts";
import type { TransportName } from "./transports/names.ts";

export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

export interface OAuthClient {
  clientId: string;
  clientSecret: string;
  /** By default `/oauth/token` at the business's origin. */
  tokenUrl?: string;
  scope?: string;
}

/** One try of an operation over one transport. */
export interface Attempt {
  operation: string;
  transport: TransportName;
  error?: UcpError;
}

export interface ConnectOptions {
  /** Your profile's URL, or what `platformProfiles` returned. Without it you are a guest, whom few businesses serve. */
  profile?: string | readonly PublishedProfile[];
  /** Signs every request. Your profile must list its public half. */
  key?: PrivateJwk;
  apiKey?: string;
  oauth?: OAuthClient;
  /** The transports that you will use, the preferred one first. By default REST, MCP, A2A. */
  transports?: readonly TransportName[];
  /** By default the newest release that both sides have. */
  release?: string;
  /** A signed answer is always verified. With this, an answer to a completion must be signed. */
  requireSignedCompletion?: boolean;
  /** For each request. By default 30,000. */
  timeoutMs?: number;
  /** How often to wait and try again, once every transport has failed or the business is busy. By default 3. */
  retries?: number;
  /** The longest `Retry-After` to wait for, and how long to follow a completion in progress. By default 60,000. */
  maxWaitMs?: number;
  /** For a proxy, mTLS or a private network. It replaces the guard against addresses that are not public. */
  fetch?: Fetch;
  onAttempt?(attempt: Attempt): void;
}

export interface CallOptions {
  /** By default a new one. Store your own before the call to repeat it safely after a crash. */
  idempotencyKey?: string;
  /** The access token of the customer for whom you call. Your own proof is then your `key` or `apiKey`. */
  customerToken?: string;
  signal?: AbortSignal;
}

export const DEFAULTS = { timeoutMs: 30_000, retries: 3, maxWaitMs: 60_000 };

/** Only a business on loopback may use `http:`, or name other loopback URLs. */
export function isLoopback(url: URL): boolean {
  return isLoopbackHost(url.hostname);
}
