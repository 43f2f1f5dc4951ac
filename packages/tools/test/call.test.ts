// Results, failures, time and middleware.
import { getEventListeners } from "node:events";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { cacheMiddleware, loggingMiddleware, rateLimitMiddleware, ToolError, ToolRegistry } from "../src/index.ts";
import { failure, gate, holding, provider, tool } from "./support.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const cycle = {};
cycle.self = cycle;
const never = () => new Promise(() => {});
const returning = (value) => holding(tool("a", { execute: () => value })).call("s__a");

it("writes results as text", async () => {
  const values = ["plain", "", { a: [1], b: undefined }, undefined, false, new Date(0)];
  expect(await Promise.all(values.map(returning))).toEqual([
    "plain",
    "",
    '{"a":[1]}',
    "null",
    "false",
    '"1970-01-01T00:00:00.000Z"',
  ]);
});

it.each([cycle, 1n, () => {}, { total: Number.NaN }, { lines: new Map() }, { forgotten: never() }])(
  "fails a result that is not JSON (%#)",
  async (value) => {
    expect(await failure(returning(value))).toMatchObject({
      code: "EXECUTION_FAILED",
      message: expect.stringContaining("not JSON"),
    });
  },
);

it.each([
  [new ToolError("FORBIDDEN", "No.", { why: 1 }), { code: "FORBIDDEN", message: "No.", details: { why: 1 } }],
  [new ToolError("FORBIDDEN", "No.", cycle), { code: "FORBIDDEN", message: "No.", details: null }],
  [new ToolError("toString", "Odd."), { code: "EXECUTION_FAILED", message: "Odd.", details: null }],
  [new Error("Broken."), { code: "EXECUTION_FAILED", message: "Broken.", details: null }],
  [null, { code: "EXECUTION_FAILED", message: "The tool failed.", details: null }],
])("writes what a tool throws (%#)", async (thrown, expected) => {
  expect(await failure(returning(Promise.reject(thrown)))).toEqual(expected);
});

it("passes the caller's context, and leaves no timer or listener", async () => {
  const { signal } = new AbortController();
  const registry = holding(tool("a", { execute: (_, context) => [context.user, context.signal.aborted] }));
  expect(await registry.call("s__a", "", { signal, context: { user: "u", signal: 1 } })).toBe('["u",false]');
  expect([vi.getTimerCount(), getEventListeners(signal, "abort")]).toEqual([0, []]);
});

it("times out by the tool's limit or the registry's, and aborts the signal", async () => {
  const signals = [];
  const execute = (_, { signal }) => signals.push(signal) && never();
  const registry = new ToolRegistry({ timeoutMs: 50 });
  registry.register("s", provider(tool("a", { execute, timeoutMs: 10 }), tool("b", { execute })));
  const results = registry.callBatch([{ name: "s__a" }, { name: "s__b" }], { parallel: true });
  await vi.advanceTimersByTimeAsync(10);
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  await vi.advanceTimersByTimeAsync(40);
  expect(await Promise.all((await results).map(failure))).toMatchObject(
    [10, 50].map((timeoutMs) => ({ code: "TIMEOUT", details: { timeoutMs } })),
  );
});

it("runs a batch in order, past a failure, and starts nothing once cancelled", async () => {
  const controller = new AbortController();
  const execute = vi.fn(() => "ran");
  const registry = holding(tool("a", { execute }), tool("stop", { execute: () => controller.abort() ?? never() }));
  const calls = ["s__none", "s__a", "s__stop", "s__a"].map((name) => ({ name }));
  const [missing, ran, ...rest] = await registry.callBatch(calls, { signal: controller.signal });
  expect([(await failure(missing)).code, ran]).toEqual(["TOOL_NOT_FOUND", "ran"]);
  expect(rest.map((result) => JSON.parse(result).error.details)).toEqual([{ cancelled: true }, { cancelled: true }]);
  expect(execute).toHaveBeenCalledTimes(1);
});

it("runs middleware in order, after validation, until it is removed", async () => {
  const registry = holding(tool("a", { parameters: { additionalProperties: false } }));
  const remove = registry.use(async (_, next) => `1(${await next()})`);
  registry.use(async (_, next) => `2(${await next()})`);
  expect(await registry.call("s__a")).toBe("1(2(a))");
  remove();
  registry.use(() => ({ instead: true }));
  expect(await registry.call("s__a")).toBe('2({"instead":true})');
  expect((await failure(registry.call("s__a", { extra: 1 }))).code).toBe("INVALID_PARAMS");
});

it.each([
  ["TIMEOUT", () => vi.advanceTimersByTime(30_000)],
  ["TOOL_DISABLED", (registry) => registry.updateTool("s__a", { enabled: false })],
  ["TOOL_DISABLED", (registry) => registry.register("s", provider(tool("a")))],
])("does not start a tool after middleware waited too long (%s, %#)", async (code, meanwhile) => {
  const execute = vi.fn();
  const registry = holding(tool("a", { execute }));
  const { open, opened } = gate();
  registry.use((_, next) => opened.then(next));
  const result = registry.call("s__a");
  meanwhile(registry);
  open();
  expect((await failure(result)).code).toBe(code);
  expect(execute).not.toHaveBeenCalled();
});

it("logs outcomes, a timeout too, without arguments", async () => {
  const log = vi.fn();
  const registry = holding(tool("a"), tool("slow", { execute: never, timeoutMs: 5 }));
  registry.use(loggingMiddleware({ log }));
  await registry.call("s__a", { address: "private" });
  await Promise.all([registry.call("s__slow"), vi.advanceTimersByTimeAsync(5)]);
  expect(log.mock.calls.flat()).toEqual([
    { name: "s__a", durationMs: 0, success: true },
    { name: "s__slow", durationMs: 5, success: false, code: "TIMEOUT" },
  ]);
});

it("limits each key in a sliding window, across registries, and forgets the idlest key", async () => {
  const limit = rateLimitMiddleware({ limit: 2, windowMs: 100, maxKeys: 2, key: ({ context }) => context.user });
  const call = (user) => {
    const registry = holding(tool("a"));
    registry.use(limit);
    return registry.call("s__a", {}, { context: { user } });
  };
  await call("x");
  vi.advanceTimersByTime(60);
  expect([await call("x"), await call("y")]).toEqual(["a", "a"]);
  expect(await failure(call("x"))).toMatchObject({ code: "FORBIDDEN", details: { retryAfterMs: 40 } });
  vi.advanceTimersByTime(40);
  expect(await call("x")).toBe("a");
  expect((await failure(call("x"))).details).toEqual({ retryAfterMs: 60 });
  await call("y");
  await call("z");
  expect(await call("x")).toBe("a");
});

describe("the cache", () => {
  function cached(options = {}) {
    let reads = 0;
    const execute = vi.fn(() => ++reads);
    const registry = holding(tool("read", { execute, annotations: { readOnlyHint: true } }), tool("write"));
    const cache = cacheMiddleware({ ttlMs: 100, ...options });
    registry.use(cache);
    return { registry, cache, execute, read: (args?, context?) => registry.call("s__read", args, { context }) };
  }

  it("takes equal arguments as one, and drops the least recently used", async () => {
    const { read } = cached({ maxEntries: 2 });
    const results = [];
    for (const args of [{ a: 1, b: 2 }, { a: "1", b: 2 }, '{"b":2, "a":1}', {}, { a: 1, b: 2 }, { a: "1", b: 2 }])
      results.push(await read(args));
    expect(results).toEqual(["1", "2", "1", "3", "1", "4"]);
  });

  it.each([
    ["its time", () => vi.advanceTimersByTime(100)],
    ["a write", ({ registry }) => registry.call("s__write")],
    ["an update", ({ registry }) => registry.updateTool("s__read", { version: "2" })],
    ["clear", ({ cache }) => cache.clear()],
  ])("forgets after %s", async (_, invalidate) => {
    const setup = cached();
    await setup.read();
    await invalidate(setup);
    expect(await setup.read()).toBe("2");
  });

  it("keeps neither a failure nor a read that a write overtook", async () => {
    const { registry, read, execute } = cached();
    const { open, opened } = gate();
    execute.mockRejectedValueOnce(new Error("Down.")).mockReturnValueOnce(opened);
    expect((await failure(read())).message).toBe("Down.");
    const slow = read();
    await registry.call("s__write");
    open("stale");
    expect([await slow, await read()]).toEqual(["stale", "1"]);
  });

  it("never gives one caller another's result", async () => {
    for (const [key, third] of [
      [undefined, "3"],
      [({ context }) => context.user, "1"],
    ]) {
      const { read } = cached({ key });
      expect([await read({}, { user: "x" }), await read({}, { user: "y" }), await read({}, { user: "x" })]).toEqual([
        "1",
        "2",
        third,
      ]);
    }
  });
});
