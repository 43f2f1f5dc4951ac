import { fileURLToPath } from "node:url";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { ToolRegistry } from "@tillgate/tools";
import { expect, onTestFinished, test, vi } from "vitest";
import { attachServer } from "../src/mcp/index.ts";
import { startMcpServer } from "./mcp-server.ts";

const SECRET = "key-of-the-merchant";
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });
const said = (text) => ({ content: [{ type: "text", text }] });

function attach(settings) {
  const log = { info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const server = attachServer({ name: "web", timeoutMs: 60_000, ...settings }, log);
  onTestFinished(() => server.close());
  const names = async () => (await server.tools()).map(({ name }) => name);
  async function call(name, args = {}, options = {}) {
    const registry = new ToolRegistry();
    registry.register("web", { description: "Attached", tools: await server.tools() });
    return registry.call(`web__${name}`, args, options);
  }
  return { server, names, call, logged: () => JSON.stringify(log.warn.mock.calls) };
}

async function attachHttp(extend, settings = {}) {
  const remote = await startMcpServer(extend);
  onTestFinished(remote.close);
  return { remote, ...attach({ url: remote.url, headers: { authorization: `Bearer ${SECRET}` }, ...settings }) };
}

function skipAMinute() {
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

test("connects on first use, once for all callers, and calls a tool", async () => {
  const { remote, server, call } = await attachHttp(undefined, { access: "signed" });
  expect(remote.state.requests).toEqual([]);
  const [first, second] = await Promise.all([server.tools(), server.tools()]);
  expect(first).toMatchObject([
    { name: "web_search", category: "web", access: "signed", annotations: { readOnlyHint: true } },
  ]);
  expect(second[0]).toBe(first[0]);
  expect(await call("web_search", { query: "mugs" })).toBe("Results for mugs");
  expect((await server.tools())[0]).toBe(first[0]);
  expect(remote.state.servers).toHaveLength(1);
  expect(remote.state.requests[0].headers.authorization).toBe(`Bearer ${SECRET}`);
});

test("follows pages, makes names valid, and leaves out only the faulty tools", async () => {
  const tool = (name, inputSchema = {}) => ({
    name,
    description: "x".repeat(5000),
    inputSchema: { type: "object", ...inputSchema },
  });
  const originals = ["a.b", "a_b", "a__b", "日本", "n".repeat(100), "n".repeat(101), "files/read"];
  const faulty = [tool("dangling", { $ref: "#/nowhere" }), tool("list", { type: "array" }), tool("a_b")];
  const { server, names, call, logged } = await attachHttp(({ server }) => {
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
      params?.cursor ? { tools: originals.map((name) => tool(name)) } : { tools: faulty, nextCursor: "2" },
    );
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => said(params.name));
  });
  const offered = await names();
  expect(offered).toEqual(expect.arrayContaining(["a_b", "files_read"]));
  expect((await Promise.all(offered.map((name) => call(name)))).sort()).toEqual(originals.toSorted());
  expect((await server.tools())[0].description).toHaveLength(2000);
  expect(logged()).toContain("dangling");
});

test("follows a changed list, within the allow-list", async () => {
  const { remote, names } = await attachHttp(undefined, { tools: ["added"] });
  expect(await names()).toEqual([]);
  const [server] = remote.state.servers;
  server.registerTool("added", {}, () => said("new"));
  await eventually(async () => {
    // Again, as the stream for notifications may not have been open yet.
    server.sendToolListChanged();
    expect(await names()).toEqual(["added"]);
  });
});

test("results are bounded text, and errors are failures without the key", async () => {
  const content = [
    { type: "image", mimeType: "image/png", data: "AAAA" },
    { type: "resource_link", name: "Mug", uri: "https://images.example/mug.png" },
    { type: "resource", resource: { uri: "file:///a.pdf", mimeType: "application/pdf", blob: "AAAA" } },
    { type: "text", text: "data:image/png;base64,AAAA" },
  ];
  const { call } = await attachHttp((server) => {
    server.registerTool("draw", {}, () => ({ content }));
    server.registerTool("long", {}, () => said("x".repeat(50_000)));
    server.registerTool("data", {}, () => ({ content: [], structuredContent: { count: 2 } }));
    server.registerTool("refuse", {}, () => ({ ...said(`Bad key ${SECRET}`), isError: true }));
  });
  const drawn = await call("draw");
  expect(drawn).toContain("[image: image/png, 3 bytes, not shown]\n[link: Mug] https://images.example/mug.png");
  expect(drawn).not.toContain("AAAA");
  expect(await call("long")).toHaveLength(16_000);
  expect(await call("data")).toBe('{"count":2}');
  expect(JSON.parse(await call("refuse")).error).toMatchObject({
    code: "EXECUTION_FAILED",
    message: "Bad key [hidden]",
  });
});

test("the caller's signal cancels the call on the server", async () => {
  const caller = new AbortController();
  let running: AbortSignal;
  const { call, names } = await attachHttp((server) =>
    server.registerTool("wait", {}, ({ signal }) => {
      running = signal;
      caller.abort();
      return new Promise(() => {});
    }),
  );
  expect(JSON.parse(await call("wait", {}, { signal: caller.signal })).error.details).toEqual({ cancelled: true });
  await eventually(() => expect(running.aborted).toBe(true));
  expect(await names()).toContain("wait");
});

test("calls outlive an expired session, and each runs once", async () => {
  const { remote, names, call } = await attachHttp();
  await names();
  remote.forgetSessions();
  const results = await Promise.all(["a", "b"].map((query) => call("web_search", { query })));
  expect(results).toEqual(["Results for a", "Results for b"]);
  expect([remote.state.queries.length, remote.state.servers.length]).toEqual([2, 2]);
});

test("a failure is logged without secrets, remembered, and then tried again", async () => {
  const { remote, names, logged } = await attachHttp();
  remote.state.intercept = (response) => response.writeHead(401).end(`Unknown key ${SECRET}`);
  expect(await names()).toEqual([]);
  remote.state.intercept = undefined;
  expect(await names()).toEqual([]);
  expect(remote.state.requests).toHaveLength(1);
  expect(logged()).toContain("401");
  expect(logged()).not.toContain(SECRET);
  skipAMinute();
  expect(await names()).toEqual(["web_search"]);
});

test("a server that hangs is not waited for to the end of its timeout", async () => {
  const { remote, names } = await attachHttp(undefined, { timeoutMs: 3_600_000 });
  remote.state.intercept = () => {};
  expect(await names()).toEqual([]);
  expect(await Promise.race([names(), new Promise(setImmediate)])).toEqual([]);
  expect(remote.state.requests).toHaveLength(1);
});

test("a child gets only its own environment, is started again after a crash, and ends on close", async () => {
  vi.stubEnv("GATEWAY_ONLY", "private");
  onTestFinished(() => void vi.unstubAllEnvs());
  const args = [fileURLToPath(new URL("mcp-stdio-server.mjs", import.meta.url))];
  const { server, names, call } = attach({ command: process.execPath, args, env: { SEARCH_KEY: SECRET } });
  const about = () =>
    eventually(async () => {
      const answer = JSON.parse(await call("about"));
      expect(answer).toHaveProperty("pid");
      return answer;
    });
  const first = await about();
  expect(first.names).toContain("SEARCH_KEY");
  expect(first.names).not.toContain("GATEWAY_ONLY");

  expect(await call("crash")).toContain("unavailable");
  expect(await names()).toEqual([]);
  skipAMinute();
  const { pid } = await about();
  expect(pid).not.toBe(first.pid);
  await server.close();
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect(await names()).toEqual([]);
});

test("a command that does not exist costs only its tools", async () => {
  const { names, logged } = attach({ command: fileURLToPath(new URL("no-such-command", import.meta.url)) });
  expect(await names()).toEqual([]);
  expect(logged()).toContain("ENOENT");
});
