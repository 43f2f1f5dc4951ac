// JSON-RPC as the Embedded Protocol uses it: reading a call, and writing the reply in the session's release.
import type { Message } from "../types.ts";

export type Members = Record<string, unknown>;

export interface Call {
  /** A notification has none. */
  id?: string | number;
  method: unknown;
  params: Members;
}

export const isMembers = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const UNRECOVERABLE = ["security_error", "invalid_state_error", "not_supported_error", "window_open_rejected_error"];

/** A handler throws it to answer with a code of its choice. The business sees the message. */
export class EmbeddedError extends Error {
  override readonly name = "EmbeddedError";
  readonly code: string;
  readonly severity: "recoverable" | "unrecoverable";

  constructor(code: string, message: string, severity?: "recoverable" | "unrecoverable") {
    super(message);
    this.code = code;
    this.severity = severity ?? (UNRECOVERABLE.includes(code) ? "unrecoverable" : "recoverable");
  }
}

export const RPC = { parse: -32700, request: -32600, method: -32601, params: -32602 } as const;

/** The message itself is at fault. */
export class RpcError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

export const invalidParams = (problem: string): RpcError => new RpcError(RPC.params, `Invalid params: ${problem}.`);

/** Undefined for a response, and for what is not JSON-RPC: a page's other scripts post to its parent too. */
export function readCall(data: unknown): Call | RpcError | undefined {
  let message = data;
  try {
    if (typeof data === "string") message = JSON.parse(data);
  } catch {
    return new RpcError(RPC.parse, "Parse error.");
  }
  if (!isMembers(message) || message.jsonrpc !== "2.0" || "result" in message || "error" in message) return undefined;
  const { id, method, params } = message;
  if (id === undefined || typeof id === "string" || typeof id === "number") {
    return { id, method, params: isMembers(params) ? params : {} };
  }
  return new RpcError(RPC.request, "Invalid request: an id is a string or a number.");
}

export function messageOf({ code, message, severity }: EmbeddedError): Message {
  return { type: "error", code, content: message, severity };
}

/** Those of an error response that can be shown. */
export function messagesIn(error: unknown): Message[] {
  const messages = isMembers(error) && Array.isArray(error.messages) ? error.messages : [];
  return messages.filter((each) => isMembers(each) && typeof each.content === "string");
}

/** Through JSON, which drops what is unset and unwraps a framework's proxies: `postMessage` cannot clone those. */
export const plain = (members: Members): Members => JSON.parse(JSON.stringify(members));

export type Outcome = Members | EmbeddedError | RpcError;

export function reply(version: string, id: Call["id"] | null, outcome: Outcome): object {
  const head = { jsonrpc: "2.0", id };
  // Before this release a result has no `ucp`, and every failure is a JSON-RPC error.
  const enveloped = version >= "2026-04-08";
  if (outcome instanceof EmbeddedError && enveloped) {
    return { ...head, result: { ucp: { version, status: "error" }, messages: [messageOf(outcome)] } };
  }
  if (outcome instanceof Error) return { ...head, error: { code: outcome.code, message: outcome.message } };
  return { ...head, result: enveloped ? { ucp: { version, status: "success" }, ...outcome } : outcome };
}

/** What the business is told of something thrown. The text of an unexpected error stays with the host. */
export function failureOf(error: unknown, report: (error: unknown) => void): EmbeddedError | RpcError {
  if (error instanceof EmbeddedError || error instanceof RpcError) return error;
  // So that a handler can simply await a PaymentRequest or a passkey prompt.
  if (error instanceof Error && error.name === "AbortError") return canceled();
  report(error);
  return new EmbeddedError("unknown_error", "The host could not handle the request.");
}

export const canceled = (): EmbeddedError => new EmbeddedError("abort_error", "The buyer canceled.");
