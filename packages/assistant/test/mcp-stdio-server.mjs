// A real MCP server over stdio, which tells of its own process.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";

const server = new McpServer({ name: "child", version: "1" });
server.registerTool("about", {}, () => ({
  content: [{ type: "text", text: JSON.stringify({ pid: process.pid, names: Object.keys(process.env) }) }],
}));
server.registerTool("crash", {}, () => process.exit(1));
await server.connect(new StdioServerTransport());
