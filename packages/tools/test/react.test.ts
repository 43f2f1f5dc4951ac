// The hooks, under React itself.
// @vitest-environment happy-dom
// biome-ignore-all lint/correctness/noComponentHookFactories: a test defines its component once
import { act, Fragment, createElement as h, StrictMode, Suspense, startTransition, use, useState } from "react";
import { createRoot, type Root } from "react-dom/client";
import { renderToString } from "react-dom/server";
import { afterEach, beforeEach, describe, expect, it, type MockInstance, vi } from "vitest";
import { ToolRegistry, toolRegistry } from "../src/index.ts";
import {
  ToolRegistryContext,
  useToolDiscovery,
  useToolHistory,
  useToolProvider,
  useToolRegistry,
} from "../src/react.ts";
import { failure, names, provider, tool } from "./support.ts";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

function Counter({ label = "count", scope = "s", extra = [] }) {
  const [count, setCount] = useState(0);
  const add = tool("add", { execute: () => setCount(count + 1) });
  const read = tool("read", {
    description: label,
    enabled: count > 0,
    disabledReason: `It is ${count}.`,
    execute: () => count,
  });
  useToolProvider(scope, provider(add, read, ...extra), [label]);
  return null;
}
const List = () =>
  useToolDiscovery({ scope: "s" })
    .map((definition) => definition.function.name)
    .join();
const History = () =>
  useToolHistory()
    .map(({ result }) => result)
    .join();

describe.each([
  ["plain", Fragment],
  ["StrictMode", StrictMode],
])("%s", (_, Mode) => {
  let registry: ToolRegistry, root: Root, page: HTMLElement, warnings: MockInstance;
  const tree = (...children) => h(Mode, null, h(ToolRegistryContext, { value: registry }, ...children));
  const show = (...children) => act(async () => root.render(tree(...children)));
  const call = (name) => act(() => registry.call(name));

  beforeEach(() => {
    registry = new ToolRegistry();
    page = document.createElement("div");
    root = createRoot(page);
    warnings = vi.spyOn(console, "error");
  });
  afterEach(async () => {
    await act(async () => root.unmount());
    expect(registry.getProviders()).toEqual([]);
    expect(warnings).not.toHaveBeenCalled();
    warnings.mockRestore();
  });

  it("answers from the latest render without registering again", async () => {
    const register = vi.spyOn(registry, "register");
    await show(h(List), h(Counter));
    expect(register).toHaveBeenCalledTimes(Mode === StrictMode ? 2 : 1);
    register.mockClear();
    expect(page.textContent).toBe("s__add");
    expect((await failure(await call("s__read"))).details.reason).toBe("It is 0.");
    await call("s__add");
    await call("s__add");
    expect([await call("s__read"), page.textContent]).toEqual(["2", "s__add,s__read"]);
    expect(register).not.toHaveBeenCalled();
  });

  it("registers again for new dependencies, names or scope", async () => {
    await show(h(Counter));
    await show(h(Counter, { label: "total" }));
    expect(registry.getProviders()[0].tools[1].description).toBe("total");
    await show(h(Counter, { label: "total", extra: [tool("more")] }));
    expect(names(registry)).toEqual(["s__add", "s__more"]);
    await show(h(Counter, { label: "total", extra: [tool("more")], scope: "t" }));
    expect(names(registry)).toEqual(["t__add", "t__more"]);
  });

  it("keeps a scope while either of two components has it", async () => {
    const [first, second] = ["first", "second"].map((key) => h(Counter, { key, extra: [tool(key)] }));
    await show([first, second]);
    expect(names(registry)).toContain("s__second");
    await show([first]);
    expect(names(registry)).toContain("s__first");
  });

  it("ignores a render that was never committed", async () => {
    const pending = new Promise(() => {});
    function Slow({ value }) {
      useToolProvider("s", provider(tool("read", { execute: () => value })));
      return value === "new" ? use(pending) : null;
    }
    await show(h(Suspense, null, h(Slow, { value: "old" })));
    await act(async () => startTransition(() => root.render(tree(h(Suspense, null, h(Slow, { value: "new" }))))));
    expect(await call("s__read")).toBe("old");
  });

  it("lets one component provide and discover, in the registry it names", async () => {
    const own = new ToolRegistry();
    function Both() {
      useToolProvider("s", provider(tool("a")), [], own);
      return `${useToolDiscovery({}, own).length} ${useToolRegistry() === registry}`;
    }
    await show(h(Both));
    expect([page.textContent, names(registry)]).toEqual(["1 true", []]);
  });

  it("shows the history", async () => {
    registry.enableHistory();
    await show(h(Counter), h(History));
    await call("s__add");
    await call("s__read");
    expect(page.textContent).toBe("null,1");
  });
});

it("registers nothing on a server, where the default registry is shared", () => {
  const Default = () => `${useToolRegistry() === toolRegistry}`;
  expect(renderToString(h("p", null, h(Counter), h(List), h(History), h(Default)))).toBe("<p>true</p>");
  expect(toolRegistry.getProviders()).toEqual([]);
});
