// A kind of record that needs no table of its own, such as A2A's tasks or a module's. Its values are stored as notes.

import type { Note } from "../ports/records/record.ts";
import type { Store, Write } from "../ports/store.ts";
import { digestOf } from "./ids.ts";
import { retryingConflicts, revise, successor } from "./revisions.ts";

/**
 * Begins the name of a collection whose values are about people. Erasing a buyer deletes each value that holds their
 * email or their id as a customer, also once its module is no longer installed.
 */
export const PERSONAL = "personal.";

export interface Collection<Value> {
  read(key: string): Promise<Value | undefined>;
  /** `change` may be called more than once. Returning its argument writes nothing. */
  update(key: string, change: (value: Value | undefined) => Value, topic?: string): Promise<Value>;
  /** The write that `update` would commit, for a handler to `stage` with its answer. */
  prepare(key: string, change: (value: Value | undefined) => Value, topic?: string): Promise<Write>;
  /** The write that deletes a value, or none if there is no such value. */
  prepareRemoval(key: string, options?: Pick<Write, "isErasure">): Promise<Write[]>;
  /** The newest of the values that were written under a topic. */
  about(topic: string, limit: number): Promise<Value[]>;
  /** Tells of each change to one key, until `signal` aborts. */
  watch(key: string, listener: () => void, signal: AbortSignal): void;
}

/** A value is deleted `keptMs` after its last change, or never. */
export function collection<Value>(
  store: Pick<Store, "get" | "commit" | "list" | "watch">,
  now: () => number,
  name: string,
  keptMs?: number,
): Collection<Value> {
  // Keys come from callers and may be secrets, so only their digests are stored.
  const idOf = (key: string): string => `${name}:${digestOf(key)}`;
  const noteOf = async (key: string): Promise<Note<Value> | undefined> =>
    (await store.get("notes", idOf(key))) as Note<Value> | undefined;

  function replacing(note: Note | undefined, key: string, value: Value, topic: string | undefined): Write {
    const group = topic === undefined ? note?.group : idOf(topic);
    const purgeAt = keptMs === undefined ? undefined : now() + keptMs;
    return { kind: "notes", record: { group, purgeAt, value, ...successor(idOf(key), note, now()) } };
  }

  return {
    read: async (key) => (await noteOf(key))?.value,
    update: (key, change, topic) =>
      retryingConflicts(async () => {
        const note = await noteOf(key);
        const value = change(note?.value);
        if (value !== note?.value) await store.commit([replacing(note, key, value, topic)]);
        return value;
      }),
    async prepare(key, change, topic) {
      const note = await noteOf(key);
      return replacing(note, key, change(note?.value), topic);
    },
    async prepareRemoval(key, options) {
      const note = await noteOf(key);
      return note ? [{ kind: "notes", record: revise(note, {}), remove: true, ...options }] : [];
    },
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
