// The composables, under Vue itself.
// @vitest-environment happy-dom
// biome-ignore-all lint/correctness/useHookAtTopLevel: these are not React's hooks
import { afterEach, beforeEach, expect, it, type MockInstance, vi } from "vitest";
import { type App, createApp, createSSRApp, h, KeepAlive, nextTick, reactive, ref } from "vue";
import { renderToString } from "vue/server-renderer";
import { ToolRegistry, toolRegistry } from "../src/index.ts";
import { toolRegistryKey, useToolDiscovery, useToolHistory, useToolProvider, useToolRegistry } from "../src/vue.ts";
import { names, provider, tool } from "./support.ts";

let registry: ToolRegistry, app: App | undefined, warnings: MockInstance;
beforeEach(() => {
  registry = new ToolRegistry();
  warnings = vi.spyOn(console, "warn");
});
afterEach(() => {
  app?.unmount();
  app = undefined;
  expect(registry.getProviders()).toEqual([]);
  expect(warnings).not.toHaveBeenCalled();
  warnings.mockRestore();
});

async function mount(setup) {
  const page = document.createElement("div");
  app = createApp({ setup }).provide(toolRegistryKey, reactive(registry));
  app.mount(page);
  await nextTick();
  return page;
}
const offering = (name) => ({
  setup() {
    useToolProvider("s", provider(tool(name)));
    return () => null;
  },
});

it.each([
  ["a function", (count) => provider(tool("read", { enabled: () => count.value > 0, execute: () => count.value }))],
  ["a getter", (count) => () => provider(tool("read", { enabled: count.value > 0, execute: () => count.value }))],
])("follows state read by %s without registering again", async (_, describe) => {
  const count = ref(0);
  const register = vi.spyOn(registry, "register");
  const subscriber = vi.fn();
  const page = await mount(() => {
    useToolProvider("s", describe(count));
    const tools = useToolDiscovery();
    return () => `${tools.value.length}`;
  });
  registry.subscribe(subscriber);
  expect(page.textContent).toBe("0");
  count.value = 2;
  await nextTick();
  expect(subscriber).toHaveBeenCalledTimes(1);
  expect([page.textContent, await registry.call("s__read")]).toEqual(["1", "2"]);
  expect(register).toHaveBeenCalledTimes(1);
});

it("registers again for new dependencies or scope, and follows a filter", async () => {
  const [label, scope, wanted] = [ref("old"), ref("s"), ref("s")];
  const page = await mount(() => {
    const tools = useToolDiscovery(() => ({ scope: wanted.value }));
    useToolProvider(scope, () => provider(tool("a", { description: label.value })), [label]);
    return () => tools.value.map((definition) => definition.function.description).join();
  });
  const seen = [page.textContent];
  for (const [source, value] of [
    [label, "new"],
    [scope, "t"],
    [wanted, "t"],
  ]) {
    source.value = value;
    await nextTick();
    seen.push(page.textContent);
  }
  expect(seen).toEqual(["[s] old", "[s] new", "", "[t] new"]);
});

it("withdraws the tools of a component that KeepAlive put away", async () => {
  const views = { a: offering("a"), b: offering("b"), none: { render: () => null } };
  const view = ref("a");
  await mount(() => () => h(KeepAlive, () => h(views[view.value])));
  const seen = [names(registry)];
  for (view.value of ["b", "none", "a"]) {
    await nextTick();
    seen.push(names(registry));
  }
  expect(seen).toEqual([["s__a"], ["s__b"], [], ["s__a"]]);
});

it("shows the history", async () => {
  registry.enableHistory();
  const child = offering("a");
  const page = await mount(() => {
    const history = useToolHistory();
    return () => [h(child), history.value.map(({ result }) => result).join()];
  });
  await registry.callBatch([{ name: "s__a" }, { name: "s__a" }]);
  await nextTick();
  expect(page.textContent).toBe("a,a");
});

it("registers nothing on a server, where the default registry is shared", async () => {
  const setup = () => {
    const isDefault = useToolRegistry() === toolRegistry;
    return () => h("p", [h(offering("a")), `${isDefault}`]);
  };
  expect(await renderToString(createSSRApp({ setup }))).toContain("true");
  expect(toolRegistry.getProviders()).toEqual([]);
});
