// Recognizes the tool calls that the SDK would only pass on. Setting it up for one costs more than the operation does.
import { SUPPORTED_PROTOCOL_VERSIONS } from "@modelcontextprotocol/server";
import type { Exchange, RpcMessage } from "@tillgate/operations";
import { isObject, type JsonObject } from "@tillgate/protocol";

const hasOnly = (object: JsonObject, ...names: string[]): boolean =>
  Object.keys(object).every((name) => names.includes(name));

/** What a client from before 2026-07-28 sends when it asks for nothing but the result. */
export function isPlainToolCall({ headers }: Exchange, message: RpcMessage): boolean {
  const { id, method, params } = message;
  const version = headers.get("mcp-protocol-version");
  return (
    method === "tools/call" &&
    (typeof id === "string" || Number.isSafeInteger(id)) &&
    hasOnly(message, "jsonrpc", "id", "method", "params") &&
    isObject(params) &&
    hasOnly(params, "name", "arguments") &&
    headers.get("content-type") === "application/json" &&
    (version === null || SUPPORTED_PROTOCOL_VERSIONS.includes(version))
  );
}
