// The mirror, against the draft's rules for registering. The checkout's browser tests use Chromium's own.
import { afterEach, expect, it, vi } from "vitest";
import { ToolRegistry } from "../src/index.ts";
import { mirrorToWebMcp } from "../src/webmcp.ts";
import { failure, holding, provider, tool } from "./support.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function browser() {
  const tools = new Map();
  const registerTool = async (offered, { signal }) => {
    if (tools.has(offered.name)) throw new DOMException("Duplicate", "InvalidStateError");
    tools.set(offered.name, offered);
    signal.addEventListener("abort", () => tools.delete(offered.name));
  };
  vi.stubGlobal("document", { modelContext: { registerTool } });
  return tools;
}

it("does nothing without WebMCP", () => {
  const registry = holding(tool("a"));
  const subscribe = vi.spyOn(registry, "subscribe");
  mirrorToWebMcp(registry)();
  expect(subscribe).not.toHaveBeenCalled();
});

it("offers enabled tools, changes only what changed, and withdraws them", async () => {
  const tools = browser();
  const registry = new ToolRegistry();
  const both = provider(tool("a", { annotations: { readOnlyHint: true } }), tool("b", { enabled: false }));
  const remove = registry.register("s", both);
  const stop = mirrorToWebMcp(registry);
  const first = tools.get("s__a");
  expect([...tools.values()]).toMatchObject([
    { description: "[s] Does a", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } },
  ]);

  remove();
  registry.register("s", both);
  registry.updateTool("s__b", { enabled: true });
  expect(await first.execute({}, {})).toBe("a");
  expect(tools.get("s__a")).toBe(first);
  expect((await failure(tools.get("s__b").execute({}, { signal: AbortSignal.abort() }))).details.cancelled).toBe(true);

  registry.updateTool("s__b", { description: "New" });
  await null;
  expect(tools.get("s__b").description).toBe("[s] New");
  registry.updateTool("s__b", { description: "Newer" });
  stop();
  await null;
  expect(tools.size).toBe(0);
});

it("leaves another script's tool alone, and says so", async () => {
  const tools = browser().set("s__a", "theirs");
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const stop = mirrorToWebMcp(holding(tool("a"), tool("b")));
  await vi.waitFor(() => expect(warn).toHaveBeenCalledTimes(1));
  expect(tools.has("s__b")).toBe(true);
  stop();
  expect([...tools.values()]).toEqual(["theirs"]);
});
