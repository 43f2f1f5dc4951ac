// Small state that a transport keeps between calls, such as A2A's tasks. It lives in the store, like everything else.

import { type Note, retryingConflicts, type Store, successor } from "../ports/store.ts";
import { digestOf } from "./ids.ts";

export interface Collection<Value> {
  read(key: string): Promise<Value | undefined>;
  /** `change` may be called more than once. Returning its argument writes nothing. */
  update(key: string, change: (value: Value | undefined) => Value, topic?: string): Promise<Value>;
  /** The newest of the values that were written under a topic. */
  about(topic: string, limit: number): Promise<Value[]>;
  /** Tells of each change to one key, until `signal` aborts. */
  watch(key: string, listener: () => void, signal: AbortSignal): void;
}

export function collection<Value>(store: Store, now: () => number, name: string, keptMs: number): Collection<Value> {
  // Keys come from callers and may be secrets, so only their digests are stored.
  const idOf = (key: string): string => `${name}:${digestOf(key)}`;
  const noteOf = async (key: string): Promise<Note<Value> | undefined> =>
    (await store.get("notes", idOf(key))) as Note<Value> | undefined;
  return {
    read: async (key) => (await noteOf(key))?.value,
    update: (key, change, topic) =>
      retryingConflicts(async () => {
        const note = await noteOf(key);
        const value = change(note?.value);
        const group = topic === undefined ? note?.group : idOf(topic);
        const record = { ...successor(idOf(key), note, now()), group, purgeAt: now() + keptMs, value };
        if (value !== note?.value) await store.commit([{ kind: "notes", record }]);
        return value;
      }),
    about: async (topic, limit) =>
      (await store.list("notes", { group: idOf(topic), limit })).map(({ value }) => value as Value),
    watch(key, listener, signal) {
      if (signal.aborted) return;
      const watched = idOf(key);
      const stop = store.watch((kind, id) => kind === "notes" && id === watched && listener());
      signal.addEventListener("abort", stop, { once: true });
    },
  };
}
