// Registering, listing, availability, subscribers and history.
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { ToolRegistry } from "../src/index.ts";
import { failure, holding, names, provider, tool } from "./support.ts";

describe("registering", () => {
  it("lists OpenAI definitions, which a reader cannot change", () => {
    const registry = holding(tool("add", { parameters: z.object({ id: z.string(), count: z.number().default(1) }) }));
    registry.getTools()[0].function.parameters.required = [];
    const properties = { id: { type: "string" }, count: { type: "number", default: 1 } };
    const parameters = { type: "object", properties, required: ["id"] };
    expect(registry.getTools()).toEqual([
      { type: "function", function: { name: "s__add", description: "[s] Does add", parameters } },
    ]);
  });

  it("filters by scope, name, category and state", () => {
    const registry = holding(tool("a", { category: "read" }), tool("off", { enabled: false }));
    registry.register("t", provider(tool("b")));
    expect(names(registry)).toEqual(["s__a", "t__b"]);
    expect(names(registry, { scope: "s", includeDisabled: true })).toEqual(["s__a", "s__off"]);
    expect(names(registry, { name: ["t__b", "s__off"] })).toEqual(["t__b"]);
    expect(names(registry, { category: "read" })).toEqual(["s__a"]);
    expect(names(registry, { name: [] })).toEqual([]);
    expect([registry.has("s__off"), registry.has("s__b"), registry.has("s")]).toEqual([true, false, false]);
  });

  it.each([
    ["a__b", tool("c"), /scope/],
    ["a_", tool("c"), /scope/],
    ["a", tool("_c"), /tool name/],
    ["a", tool("b__c"), /tool name/],
    ["a", tool("b.c"), /tool name/],
    ["a", tool("c\n"), /tool name/],
    ["a", tool("c".repeat(62)), /64 characters/],
    ["a", tool("c", { description: "" }), /description/],
    ["a", tool("c", { execute: undefined }), /execute/],
    ["a", tool("c", { requires: ["x y"] }), /tool name/],
    ["a", tool("c", { timeoutMs: 2 ** 31 }), /timeoutMs/],
    ["a", tool("c", { parameters: z.string() }), /a__c .* object/],
    ["a", tool("c", { parameters: z.object({ at: z.date() }) }), /a__c has unusable/],
    ["a", tool("c", { parameters: { properties: { x: { $ref: "#/$defs/x" } } } }), /leads nowhere/],
    ["a", tool("c", { parameters: { properties: { x: { pattern: "(" } } } }), /regular expression/],
    ["a", tool("ok"), /twice/],
  ])("refuses a whole batch for one mistake (%#)", (scope, faulty, message) => {
    const registry = new ToolRegistry();
    const batch = [
      { scope: "good", ...provider(tool("c".repeat(58))) },
      { scope, ...provider(tool("ok"), faulty) },
    ];
    expect(() => registry.registerBatch(batch)).toThrow(message);
    expect(registry.getProviders()).toEqual([]);
  });

  it("announces a batch once, and its removal once", () => {
    const registry = new ToolRegistry();
    const seen = [];
    registry.subscribe(() => seen.push(names(registry)));
    const remove = registry.registerBatch(["a", "b"].map((scope) => ({ scope, ...provider(tool("x")) })));
    remove();
    remove();
    expect(seen).toEqual([["a__x", "b__x"], []]);
  });

  it("gives a shared scope to the newest registration that remains", () => {
    const registry = new ToolRegistry();
    const [first, , third] = ["a", "b", "c"].map((name) => registry.register("s", provider(tool(name))));
    first();
    expect(names(registry)).toEqual(["s__c"]);
    third();
    expect(names(registry)).toEqual(["s__b"]);
  });

  it("treats the names of Object's members as any other", async () => {
    const registry = new ToolRegistry();
    expect((await failure(registry.call("__proto__"))).code).toBe("TOOL_NOT_FOUND");
    expect(registry.has("constructor__name")).toBe(false);
    registry.register("constructor", provider(tool("toString")));
    expect(await registry.call("constructor__toString")).toBe("toString");
  });

  it("updates a tool, or leaves it as it was", () => {
    const registry = holding(tool("a"));
    const subscriber = vi.fn();
    registry.subscribe(subscriber);
    registry.updateTool("s__a", { version: "2" });
    expect(() => registry.updateTool("s__a", { version: "3", description: "" })).toThrow(/description/);
    expect(() => registry.updateTool("s__b", {})).toThrow(/no tool/);
    expect(registry.getProviders()).toMatchObject([{ scope: "s", tools: [{ version: "2", enabled: true }] }]);
    expect(subscriber).toHaveBeenCalledTimes(1);
  });
});

describe("availability", () => {
  it("follows requirements through scopes and cycles", async () => {
    const registry = holding(tool("a", { requires: ["b"] }), tool("b", { requires: ["a", "t__c"] }));
    expect((await failure(registry.call("s__a"))).details.reason).toBe("It needs t__c, which is not registered.");
    registry.register("t", provider(tool("c", { enabled: false, disabledReason: "Sign in." })));
    expect(await failure(registry.call("s__a"))).toMatchObject({
      code: "TOOL_DISABLED",
      details: { reason: "It needs t__c, which is disabled. Sign in." },
    });
    registry.updateTool("t__c", { enabled: true });
    expect(names(registry)).toEqual(["s__a", "s__b", "t__c"]);
  });

  it("reports a faulty enabled or subscriber, and carries on", () => {
    const errors = new Set();
    const registry = new ToolRegistry({ onError: (error) => errors.add(error.message) });
    const broken = (message) => () => {
      throw new Error(message);
    };
    const later = vi.fn();
    registry.subscribe(broken("subscriber"));
    registry.subscribe(later);
    registry.register(
      "s",
      provider(tool("a", { enabled: broken("state") }), tool("b", { enabled: async () => false }), tool("c")),
    );
    expect(names(registry)).toEqual(["s__c"]);
    expect(later).toHaveBeenCalledTimes(1);
    expect([...errors]).toEqual(["state", "enabled must not be asynchronous.", "subscriber"]);
  });

  it("announces a change of state after a call or a refresh, and only a change", async () => {
    let open = false;
    const registry = holding(tool("a", { enabled: () => open }), tool("open", { execute: () => (open = true) }));
    const subscriber = vi.fn();
    const unsubscribe = registry.subscribe(subscriber);
    registry.refresh();
    expect(subscriber).toHaveBeenCalledTimes(0);
    await registry.call("s__open");
    expect(subscriber).toHaveBeenCalledTimes(1);
    open = false;
    registry.refresh();
    unsubscribe();
    await registry.call("s__open");
    expect(subscriber).toHaveBeenCalledTimes(2);
  });
});

it("keeps the last calls as they were sent, while history is on", async () => {
  const registry = holding(tool("a", { execute: (args) => ++args.n }));
  await registry.call("s__a", { n: 0 });
  expect(registry.getHistory()).toEqual([]);
  registry.enableHistory({ limit: 2 });
  for (const n of [1, 2]) await registry.call("s__a", { n });
  const missing = await registry.call("s__b", '{"n":3}');
  const times = { durationMs: expect.any(Number), timestamp: expect.any(Number) };
  expect(registry.getHistory()).toEqual([
    { qualifiedName: "s__a", args: { n: 2 }, result: "3", success: true, ...times },
    { qualifiedName: "s__b", args: { n: 3 }, result: missing, success: false, ...times },
  ]);
  registry.enableHistory({ limit: 1 });
  expect(registry.getHistory()).toHaveLength(1);
  expect(() => registry.enableHistory({ limit: 0 })).toThrow(/limit/);
  registry.disableHistory();
  await registry.call("s__a", { n: 4 });
  expect(registry.getHistory()).toEqual([]);
});
