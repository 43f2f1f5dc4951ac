// Hands one JSON-RPC message to the SDK, in whichever generation of MCP the caller speaks.
import {
  createMcpHandler,
  isLegacyRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Reply, RpcMessage } from "@tillgate/adapter-kit";
import type { Exchange, Service } from "@tillgate/operations";
import { linked } from "@tillgate/operations";
import { uriOf } from "./resources.ts";

export type Dispatch = (exchange: Exchange, message: RpcMessage, server: Server) => Promise<Reply>;

/** The SDK's own fallback would answer with an event stream, which could be neither signed nor read by a bare caller. */
async function serveLegacy(request: Request, parsedBody: RpcMessage, server: Server): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}

export function dispatcher(service: Service): Dispatch {
  const servers = new WeakMap<object, Server>();
  const modern = createMcpHandler(({ requestInfo }) => servers.get(requestInfo as Request) as Server, {
    legacy: "reject",
  });
  service.watch((resource, id) => modern.notify.resourceUpdated(uriOf(resource, id)), service.closing);

  return async (exchange, message, server) => {
    const headers = new Headers(exchange.headers);
    // Real platforms accept only JSON, which is what they get; the SDK would refuse them for not listing streams too.
    headers.set("accept", "application/json, text/event-stream");
    // A subscription lasts until its client leaves or the gateway stops. Any other call runs to its end.
    const listens = message.method === "subscriptions/listen";
    const signal = listens ? linked(exchange.signal, service.closing).signal : undefined;
    const request = new Request(exchange.url, { method: "POST", headers, signal });
    servers.set(request, server);
    // A request's signal follows ours only while the request is alive.
    signal?.addEventListener("abort", () => servers.delete(request));

    const response = (await isLegacyRequest(request, message))
      ? await serveLegacy(request, message, server)
      : await modern.fetch(request, { parsedBody: message });
    const isStream = response.headers.get("content-type")?.startsWith("text/event-stream");
    const body = isStream ? response.body : await response.text();
    return { status: response.status, headers: Object.fromEntries(response.headers), body: body || undefined };
  };
}
