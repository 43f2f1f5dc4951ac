// Work that has to wait for something outside the gateway, perhaps for weeks. Each pass reads all of it, so it must be rare.
import type { Note } from "../ports/records/record.ts";
import { Conflict, type Write } from "../ports/store.ts";
import type { Job } from "./module.ts";
import { retryingConflicts, revise, successor } from "./revisions.ts";
import type { Runtime } from "./runtime.ts";

const LOOK_EVERY_MS = 2000;
const PAGE = 100;

type Waiting<Item> = Note<{ item: Item; tryAt: number }>;

export interface Backlog<Item> extends Job {
  /** Adding an id again only replaces its item. */
  add(runtime: Runtime, id: string, item: Item): Promise<void>;
  /** The write that adds an id which is new, and due at once. It is for the commit that gives rise to the work. */
  prepare(runtime: Runtime, id: string, item: Item): Write;
}

/** `finish` is tried every `retryMs`, by one replica at a time, until it gives true. */
export function backlog<Item>(
  group: string,
  retryMs: number,
  finish: (runtime: Runtime, item: Item) => Promise<boolean>,
): Backlog<Item> {
  async function attempt(runtime: Runtime, note: Waiting<Item>): Promise<void> {
    const { store, now, log } = runtime;
    const leased = revise(note, { value: { item: note.value.item, tryAt: now() + retryMs } });
    try {
      await store.commit([{ kind: "notes", record: leased }]);
      const removal: Write = { kind: "notes", record: revise(leased, {}), remove: true };
      if (await finish(runtime, note.value.item)) await store.commit([removal]);
    } catch (err) {
      if (!(err instanceof Conflict)) log.warn({ work: note.id, err }, "work that waits could not be finished yet");
    }
  }

  return {
    everyMs: LOOK_EVERY_MS,
    async run(runtime) {
      let after: Note | undefined;
      do {
        const notes = (await runtime.store.list("notes", { group, after, limit: PAGE })) as Waiting<Item>[];
        for (const note of notes) if (note.value.tryAt <= runtime.now()) await attempt(runtime, note);
        after = notes[PAGE - 1];
      } while (after);
    },
    prepare: ({ now }, name, item) => ({
      kind: "notes",
      record: { group, value: { item, tryAt: now() }, ...successor(`${group}:${name}`, undefined, now()) },
    }),
    add: ({ store, now }, name, item) =>
      retryingConflicts(async () => {
        const id = `${group}:${name}`;
        const value = { item, tryAt: now() + retryMs };
        const record = { group, value, ...successor(id, await store.get("notes", id), now()) };
        await store.commit([{ kind: "notes", record }]);
      }),
  };
}
