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
  /** The write that adds it, to be tried at once, for the commit that gives rise to it. */
  prepare(runtime: Runtime, id: string, item: Item): Promise<Write>;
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
      const removal: Write = { kind: "notes", record: revise(leased, {}), remove: true, isErasure: false };
      if (await finish(runtime, note.value.item)) await store.commit([removal]);
    } catch (err) {
      if (!(err instanceof Conflict)) log.warn({ work: note.id, err }, "work that waits could not be finished yet");
    }
  }

  async function waiting({ store, now }: Runtime, name: string, item: Item, waitMs: number): Promise<Write> {
    const id = `${group}:${name}`;
    const value = { item, tryAt: now() + waitMs };
    return { kind: "notes", record: { group, value, ...successor(id, await store.get("notes", id), now()) } };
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
    prepare: (runtime, name, item) => waiting(runtime, name, item, 0),
    add: (runtime, name, item) =>
      retryingConflicts(async () => runtime.store.commit([await waiting(runtime, name, item, retryMs)])),
  };
}
