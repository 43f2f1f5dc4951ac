// The MCP binding, through the official SDK.
import { AsyncLocalStorage } from "node:async_hooks";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { type CallToolResult, ErrorCode, McpError } from "@modelcontextprotocol/sdk/types.js";
import { isObject } from "@tillgate/protocol";
import { notUcp, UcpError } from "../error.ts";
import { jsonIn } from "../http.ts";
import { failureIn } from "../refusals.ts";
import type { Wire, WireOptions } from "../wire.ts";
import { reconnecting, type Transport } from "./transport.ts";

/** The SDK takes one fetch for all calls, and each call has its own key and signal. */
const calling = new AsyncLocalStorage<WireOptions>();

/** A handshake that is refused with any other status fails over MCP itself, and another transport may do. */
const ABOUT_THE_CALLER = [401, 403, 422, 424, 429, 503];

/** An error that came in an event stream, where only the SDK has seen it. */
function fromSdk(error: unknown): unknown {
  if (error instanceof UcpError) return error;
  if (!(error instanceof McpError)) return notUcp("is not an MCP result", error);
  // UCP gives -32001 and -32000 other meanings than the SDK does, and says which in the data.
  const { code, message, data } = error;
  const isSdksOwn = code === ErrorCode.RequestTimeout && isObject(data) && "timeout" in data;
  if (isSdksOwn) return new UcpError("unreachable", "timeout", message, { uncertain: true });
  const body = Buffer.from(JSON.stringify({ jsonrpc: "2.0", error: { code, message, data } }));
  return failureIn({ status: 200, headers: new Headers(), body });
}

function answerIn({ structuredContent, content, isError }: CallToolResult, resource: string): unknown {
  const text = content.find((block) => block.type === "text")?.text ?? "";
  const answer = structuredContent ?? jsonIn({ body: Buffer.from(text) });
  const isUcp = isObject(answer) && ("ucp" in answer || "messages" in answer || resource in answer);
  // Servers built on the SDK turn any exception of a tool into this.
  if (isError && !isUcp) throw new UcpError("refused", "tool_error", text || "The tool failed.", { uncertain: true });
  // The examples of 2026-01-23 hold the whole answer under the resource's name.
  const nested = isObject(answer) ? answer[resource] : undefined;
  return isObject(nested) && "ucp" in nested ? nested : answer;
}

export function mcpTransport(wire: Wire, endpoint: string): Transport {
  const { http, profileUrl } = wire.context;

  async function fetch(url: string | URL, init?: RequestInit): Promise<Response> {
    // Nothing is subscribed to, so the stream that the SDK opens for notifications would only hold a socket.
    if (init?.method === "GET") return new Response(null, { status: 405 });
    return wire.fetch(url, init, calling.getStore() ?? {});
  }

  const connection = reconnecting(async () => {
    const client = new Client({ name: "@tillgate/client", version: "1" });
    const transport = new StreamableHTTPClientTransport(new URL(endpoint), { fetch });
    await client.connect(transport, { timeout: http.timeoutMs }).catch((cause) => {
      if (cause instanceof UcpError && cause.kind === "refused" && ABOUT_THE_CALLER.includes(cause.status ?? 0))
        throw cause;
      throw new UcpError("unreachable", "handshake_failed", `The MCP handshake failed: ${cause.message}`, { cause });
    });
    return { client, transport };
  });

  return {
    async send({ operation: { name, resource }, id, payload, ...options }) {
      const { client, transport } = await connection.get();
      const meta = { "ucp-agent": profileUrl && { profile: profileUrl }, "idempotency-key": options.idempotencyKey };
      const params = { name, arguments: { meta, id, [resource]: payload } };
      // Longer than the request's own limit: this one catches only a stream that ended without the result.
      const limits = { timeout: http.timeoutMs + 1000 };
      const result = await calling
        .run(options, () => client.callTool(params, undefined, limits))
        .catch((cause) => {
          options.signal?.throwIfAborted();
          const error = fromSdk(cause);
          // MCP answers 404 for a session that has ended, and some servers 400. The next call starts a new one.
          const status = error instanceof UcpError && transport.sessionId ? error.status : undefined;
          if (status === 404 || status === 400) connection.forget();
          throw status === 404 ? new UcpError("unreachable", "session_ended", "The MCP session has ended.") : error;
        });
      return answerIn(result as CallToolResult, resource);
    },
    async close() {
      // A session that cannot be ended runs out by itself.
      const ending = connection.current()?.then(({ transport }) => transport.terminateSession());
      await ending?.catch(() => {});
    },
  };
}
