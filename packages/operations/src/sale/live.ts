// Tells those who are watching that a checkout or an order has changed.
import type { Kind, Store } from "../ports/store.ts";

export const LIVE_RESOURCES = ["checkout", "order"] as const;
export type LiveResource = (typeof LIVE_RESOURCES)[number];

/** Only the id is told. A watcher reads the resource as any caller does, so its access is checked each time. */
export type ChangeListener = (resource: LiveResource, id: string) => void;

const RESOURCES: Partial<Record<Kind, LiveResource>> = { checkouts: "checkout", orders: "order" };

/** A completion commits many times in a moment, and watchers need to hear only of the result. */
const GATHER_MS = 25;

export function changeFeed(store: Store): (listener: ChangeListener, signal: AbortSignal) => void {
  const listeners = new Set<ChangeListener>();
  const gathering = new Set<string>();
  store.watch((kind, id) => {
    const resource = RESOURCES[kind];
    if (!resource || listeners.size === 0 || gathering.has(id)) return;
    gathering.add(id);
    setTimeout(() => {
      gathering.delete(id);
      for (const listener of listeners) listener(resource, id);
    }, GATHER_MS).unref();
  });
  return (listener, signal) => {
    if (signal.aborted) return;
    listeners.add(listener);
    signal.addEventListener("abort", () => listeners.delete(listener), { once: true });
  };
}
