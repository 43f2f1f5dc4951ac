// Recognizes the tool calls that the SDK would only pass on. Setting it up for one costs more than the operation does.
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  classifyInboundRequest,
  PROTOCOL_VERSION_META_KEY,
  SERVER_INFO_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import type { RpcMessage } from "@tillgate/adapter-kit";
import type { Exchange } from "@tillgate/operations";
import { isObject, type JsonObject } from "@tillgate/protocol";

const STATELESS = "2026-07-28";
const ENVELOPE = [PROTOCOL_VERSION_META_KEY, CLIENT_INFO_META_KEY, CLIENT_CAPABILITIES_META_KEY];

const hasOnly = (value: unknown, names: readonly string[]): value is JsonObject =>
  isObject(value) && Object.keys(value).every((name) => names.includes(name));

/**
 * For a `tools/call` that asks for nothing but its result: what its revision of MCP adds to that result. Undefined for
 * any other, which the SDK must answer or refuse.
 */
export function plainCallAdditions({ headers }: Exchange, message: RpcMessage, server: object): JsonObject | undefined {
  const { id, method, params } = message;
  const isPlain =
    (typeof id === "string" || Number.isSafeInteger(id)) &&
    hasOnly(message, ["jsonrpc", "id", "method", "params"]) &&
    hasOnly(params, ["name", "arguments", "_meta"]) &&
    headers.get("content-type") === "application/json";
  if (!isPlain) return undefined;

  const version = headers.get("mcp-protocol-version");
  if (version === null || SUPPORTED_PROTOCOL_VERSIONS.includes(version)) return "_meta" in params ? undefined : {};
  const isStateless =
    version === STATELESS &&
    headers.get("mcp-method") === method &&
    headers.get("mcp-name") === params.name &&
    hasOnly(params._meta, ENVELOPE) &&
    classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body: message }).kind === "modern";
  return isStateless ? { resultType: "complete", _meta: { [SERVER_INFO_META_KEY]: server } } : undefined;
}
