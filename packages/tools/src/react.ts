// React hooks. They use only what preact/compat has too.
import {
  type Context,
  createContext,
  useCallback,
  useContext,
  useInsertionEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
} from "react";
import { liveProvider, toolNames } from "./live.ts";
import { type ToolRegistry, toolRegistry } from "./registry.ts";
import type { HistoryEntry, ToolDefinition, ToolFilter, ToolProvider } from "./types.ts";

const NO_HISTORY: readonly HistoryEntry[] = [];

/** Gives the hooks below it a registry other than `toolRegistry`. */
export const ToolRegistryContext: Context<ToolRegistry> = /* @__PURE__ */ createContext(toolRegistry);

/** `registry` if given, else the context's, else `toolRegistry`. */
export function useToolRegistry(registry?: ToolRegistry): ToolRegistry {
  const inherited = useContext(ToolRegistryContext);
  return registry ?? inherited;
}

/** Offers tools while the component is mounted. `deps` are what descriptions and parameters are made from. */
export function useToolProvider(
  scope: string,
  provider: ToolProvider,
  deps: readonly unknown[] = [],
  registry?: ToolRegistry,
): void {
  const target = useToolRegistry(registry);
  const latest = useRef(provider);
  // Not while rendering, since React may discard a render. This runs before any layout effect can call a tool.
  useInsertionEffect(() => {
    latest.current = provider;
  });
  // Layout effects, so that the tools change with the page and not a frame after it.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the names and `deps` say when `latest` needs registering again
  useLayoutEffect(
    () =>
      target.register(
        scope,
        liveProvider(() => latest.current),
      ),
    [target, scope, toolNames(provider), ...deps],
  );
  useLayoutEffect(() => target.refresh());
}

/** `getTools(filter)`, kept current. It is the same array until the tools change, and empty on a server. */
export function useToolDiscovery(filter?: ToolFilter, registry?: ToolRegistry): ToolDefinition[] {
  const target = useToolRegistry(registry);
  const subscribe = useCallback((notify: () => void) => target.subscribe(notify), [target]);
  // Text compares by value, which React needs of a snapshot.
  const text = useSyncExternalStore(
    subscribe,
    () => JSON.stringify(target.getTools(filter)),
    () => "[]",
  );
  return useMemo(() => JSON.parse(text), [text]);
}

/** `getHistory()`, kept current. It stays empty until the registry's `enableHistory` is called. */
export function useToolHistory(registry?: ToolRegistry): readonly HistoryEntry[] {
  const target = useToolRegistry(registry);
  const subscribe = useCallback((notify: () => void) => target.subscribeHistory(notify), [target]);
  return useSyncExternalStore(
    subscribe,
    () => target.getHistory(),
    () => NO_HISTORY,
  );
}
