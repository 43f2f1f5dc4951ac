// Hands one JSON-RPC message to the SDK, in whichever generation of MCP the caller speaks.
import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Exchange, Reply, RpcMessage } from "@tillgate/operations";

async function serve(request: Request, parsedBody: RpcMessage, server: Server): Promise<Response> {
  if (!(await isLegacyRequest(request, parsedBody))) {
    return createMcpHandler(() => server, { legacy: "reject" }).fetch(request, { parsedBody });
  }
  // The SDK's own fallback would answer with an event stream, which could be neither signed nor read by a bare caller.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}

export async function dispatch(exchange: Exchange, message: RpcMessage, server: Server): Promise<Reply> {
  const headers = new Headers(exchange.headers);
  // Real platforms accept only JSON, which is what they get; the SDK would refuse them for not listing streams too.
  headers.set("accept", "application/json, text/event-stream");
  const response = await serve(
    new Request(exchange.url, { method: "POST", headers, signal: exchange.signal }),
    message,
    server,
  );
  const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
  const body = isStream ? response.body : await response.text();
  return { status: response.status, headers: Object.fromEntries(response.headers), body: body || undefined };
}
