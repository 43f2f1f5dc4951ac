// From 2025-11-25, MCP wants a mistake in a tool's input as a result, so that the model can read it and try again.
// UCP wants a JSON-RPC error, and a platform, which speaks UCP, keeps that.
import type { CallToolResult } from "@modelcontextprotocol/server";
import { namesProfile } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { Fault, type FaultCode, type JsonObject } from "@tillgate/protocol";

const FIRST_REVISION = "2025-11-25";

/** What other arguments would mend. Any other fault is for the client's own code, which needs its HTTP status. */
const MISTAKES: readonly FaultCode[] = [
  "invalid_request",
  "request_too_large",
  "idempotency_key_missing",
  "idempotency_conflict",
];

function isGuest({ guests }: Service, { headers }: Exchange, args: JsonObject): boolean {
  const hasSecret = headers.has("x-api-key") || /^bearer /i.test(headers.get("authorization") ?? "");
  return guests && !hasSecret && !headers.has("ucp-agent") && !namesProfile(args);
}

/** Throws any error that is not to be a result. */
export function mistakeAsResult(
  error: unknown,
  service: Service,
  exchange: Exchange,
  args: JsonObject,
): CallToolResult {
  const isMistake = error instanceof Fault && MISTAKES.includes(error.code);
  const revision = exchange.headers.get("mcp-protocol-version") ?? "";
  if (!isMistake || revision < FIRST_REVISION || !isGuest(service, exchange, args)) throw error;
  // No `structuredContent`: clients hold that to the output schema, even beside `isError`.
  return { isError: true, content: [{ type: "text", text: JSON.stringify(error) }] };
}
