// A real MCP server on loopback, with sessions and a tool `web_search`.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

/** `extend(server)` adds to each session's server. While `state.intercept` is set, it gets every request. */
export async function startMcpServer(extend = (_server) => {}) {
  const sessions = new Map();
  const state = { requests: [], queries: [], servers: [], intercept: undefined };

  async function newSession() {
    const server = new McpServer({ name: "search", version: "1" });
    server.registerTool(
      "web_search",
      { description: "Searches the web", inputSchema: { query: z.string() }, annotations: { readOnlyHint: true } },
      ({ query }) => {
        state.queries.push(query);
        return { content: [{ type: "text", text: `Results for ${query}` }] };
      },
    );
    extend(server);
    state.servers.push(server);
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await server.connect(transport);
    return transport;
  }

  const http = createServer(async (request, response) => {
    state.requests.push(request);
    if (state.intercept) return state.intercept(response);
    const id = request.headers["mcp-session-id"];
    const transport = id ? sessions.get(id) : await newSession();
    if (transport) await transport.handleRequest(request, response);
    else response.writeHead(404).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${http.address().port}/mcp`,
    state,
    forgetSessions: () => sessions.clear(),
    async close() {
      await Promise.all(state.servers.map((server) => server.close()));
      http.close().closeAllConnections();
    },
  };
}
