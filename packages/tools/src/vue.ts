// Vue composables. Call them in a component's `setup`.
import {
  computed,
  type InjectionKey,
  inject,
  type MaybeRefOrGetter,
  onActivated,
  onBeforeUnmount,
  onDeactivated,
  onMounted,
  type Ref,
  shallowRef,
  toRaw,
  toValue,
  type WatchSource,
  watch,
} from "vue";
import { isEnabled, reasonOf } from "./availability.ts";
import { liveProvider, toolNames } from "./live.ts";
import { type ToolRegistry, toolRegistry } from "./registry.ts";
import type { AnyTool, HistoryEntry, ToolDefinition, ToolFilter, ToolProvider } from "./types.ts";

/** `provide` a registry under this key to use it instead of `toolRegistry`. */
export const toolRegistryKey: InjectionKey<ToolRegistry> = /* @__PURE__ */ Symbol("toolRegistry");

/** `registry` if given, else the provided one, else `toolRegistry`. */
export function useToolRegistry(registry?: ToolRegistry): ToolRegistry {
  // A reactive proxy cannot reach private fields.
  return toRaw(registry ?? inject(toolRegistryKey, toolRegistry));
}

/** Runs `start` while the component is shown: never on a server, and not while `KeepAlive` has put it away. */
function whileShown(start: () => () => void): void {
  let stop: (() => void) | undefined;
  const show = (): void => {
    stop ??= start();
  };
  const hide = (): void => {
    stop?.();
    stop = undefined;
  };
  onMounted(show);
  onActivated(show);
  onDeactivated(hide);
  onBeforeUnmount(hide);
}

/** Reads a tool's state so that Vue tracks it. The registry reports what it throws. */
function stateOf(tool: AnyTool): unknown {
  try {
    return isEnabled(tool) || reasonOf(tool);
  } catch (error) {
    return error;
  }
}

/** Offers tools while the component is shown. `deps` are what descriptions and parameters are made from. */
export function useToolProvider(
  scope: MaybeRefOrGetter<string>,
  provider: MaybeRefOrGetter<ToolProvider>,
  deps: readonly WatchSource[] = [],
  registry?: ToolRegistry,
): void {
  const target = useToolRegistry(registry);
  const latest = computed(() => toValue(provider));
  whileShown(() => {
    const registration = watch(
      [() => toValue(scope), () => toolNames(latest.value), ...deps],
      (_now, _before, onCleanup) =>
        onCleanup(
          target.register(
            toValue(scope),
            liveProvider(() => latest.value),
          ),
        ),
      { immediate: true },
    );
    const availability = watch(
      () => latest.value.tools.map(stateOf),
      () => target.refresh(),
    );
    return () => {
      availability.stop();
      registration.stop();
    };
  });
}

/** `getTools(filter)`, kept current. It is empty until the component is mounted. */
export function useToolDiscovery(
  filter?: MaybeRefOrGetter<ToolFilter | undefined>,
  registry?: ToolRegistry,
): Readonly<Ref<ToolDefinition[]>> {
  const target = useToolRegistry(registry);
  const changes = shallowRef(0);
  let count = 0;
  whileShown(() => {
    const note = (): void => {
      changes.value = ++count;
    };
    note();
    return target.subscribe(note);
  });
  // Through text, so that an unchanged list renders nothing again.
  const text = computed(() => JSON.stringify(changes.value ? target.getTools(toValue(filter)) : []));
  return computed(() => JSON.parse(text.value));
}

/** `getHistory()`, kept current. It stays empty until the registry's `enableHistory` is called. */
export function useToolHistory(registry?: ToolRegistry): Readonly<Ref<readonly HistoryEntry[]>> {
  const target = useToolRegistry(registry);
  const history = shallowRef<readonly HistoryEntry[]>([]);
  whileShown(() => {
    const read = (): void => {
      history.value = target.getHistory();
    };
    read();
    return target.subscribeHistory(read);
  });
  return history;
}
