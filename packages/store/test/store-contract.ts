// What every `Store` must do. It knows only the port, so any implementation can run it.
import { Conflict } from "@tillgate/operations";
import { describe, expect, it, vi } from "vitest";

export const note = (id, revision, extra = {}) => ({
  kind: "notes",
  record: { id, revision, createdAt: 1, value: `${id}${revision}`, ...extra },
});

const eventually = (check) => vi.waitFor(check, { timeout: 15_000 });
const ids = (records) => records.map(({ id }) => id);
const times = (count, work) => Array.from({ length: count }, (_, index) => work(index));

/** `open` gives an empty store, and cleans up after the test. */
export function storeContract(open) {
  describe("the Store contract", () => {
    it("gives back what was committed, and nothing for any other id or kind", async () => {
      const store = await open();
      const written = note("a", 1, { createdAt: 2 ** 52, value: { text: "日本\0'😀", list: [1, null] } });
      await store.commit([written]);
      expect(await store.get("notes", "a")).toEqual(written.record);
      for (const id of ["A", "a\0", ""]) expect(await store.get("notes", id)).toBeUndefined();
      expect(await store.get("carts", "a")).toBeUndefined();
    });

    it.each([1, 3])("writes nothing of a commit in which revision %i does not follow revision 1", async (revision) => {
      const store = await open();
      await store.commit([note("b", 1)]);
      await expect(store.commit([note("a", 1), note("b", revision)])).rejects.toBeInstanceOf(Conflict);
      expect([await store.get("notes", "a"), await store.get("notes", "b")]).toEqual([undefined, note("b", 1).record]);
    });

    it("removes a record only at the revision that was seen", async () => {
      const store = await open();
      await store.commit([note("a", 1), note("b", 1)]);
      await expect(store.commit([{ ...note("a", 3), remove: true }])).rejects.toBeInstanceOf(Conflict);
      await store.commit([{ ...note("a", 2), remove: true }]);
      expect(ids(await store.list("notes", { limit: 9 }))).toEqual(["b"]);
    });

    it("lets exactly one of many writers win, whichever order they name the records in", async () => {
      const store = await open();
      for (const revision of [1, 2, 3]) {
        const commit = (value) => {
          const writes = ["a", "b", "c"].map((id) => note(id, revision, { value }));
          return store.commit(value % 2 ? writes : writes.toReversed());
        };
        const results = await Promise.allSettled(times(8, commit));
        expect(results.filter(({ reason }) => reason instanceof Conflict)).toHaveLength(7);
        const winner = results.findIndex(({ status }) => status === "fulfilled");
        expect((await store.list("notes", { limit: 9 })).map(({ value }) => value)).toEqual([winner, winner, winner]);
      }
    });

    it("lists what is due, the longest overdue first", async () => {
      const store = await open();
      await store.commit([
        note("later", 1, { dueAt: 31 }),
        note("b", 1, { dueAt: 30 }),
        note("a", 1, { dueAt: 10, group: "busy" }),
        note("never", 1),
      ]);
      expect(ids(await store.due("notes", 30, 5))).toEqual(["a", "b"]);
      expect(ids(await store.due("notes", 30, 5, ["busy"]))).toEqual(["b"]);
      await store.commit([note("a", 2)]);
      expect(ids(await store.due("notes", 99, 1))).toEqual(["b"]);
    });

    it("lists a group in pages, the newest first", async () => {
      const store = await open();
      const grouped = Object.entries({ a: 2, B: 2, c: 3, d: 1 }).map(([id, createdAt]) =>
        note(id, 1, { createdAt, group: "g" }),
      );
      await store.commit([...grouped, note("other", 1)]);
      const first = await store.list("notes", { group: "g", limit: 2 });
      const second = await store.list("notes", { group: "g", after: first[1], limit: 9 });
      expect(ids([...first, ...second])).toEqual(["c", "a", "B", "d"]);
    });

    it("finds the records that mention a text, in any letter case and without wildcards", async () => {
      const store = await open();
      await store.commit([
        note("a", 1, { value: "Ann_1%!@Example.com" }),
        note("b", 1, { value: "annx1!@example.com" }),
      ]);
      expect(ids(await store.mentioning("notes", "ann_1%!@EXAMPLE.com"))).toEqual(["a"]);
    });

    it("purges what has expired, up to a limit for each kind", async () => {
      const store = await open();
      const cart = { ...note("cart", 1, { purgeAt: 1 }), kind: "carts" };
      await store.commit([
        cart,
        note("kept", 1),
        ...[1, 2, 3, 4].map((purgeAt) => note(`n${purgeAt}`, 1, { purgeAt })),
      ]);
      expect([await store.purge(3, 2), await store.purge(3, 2), await store.purge(3, 2)]).toEqual([3, 1, 0]);
      expect(ids(await store.list("notes", { limit: 9 }))).toEqual(["n4", "kept"]);
    });

    it("never purges a record that has been given longer meanwhile", async () => {
      const store = await open();
      await store.commit(times(30, (n) => note(`n${n}`, 1, { purgeAt: 1 })));
      const extend = (n) => store.commit([note(`n${n}`, 2, { purgeAt: 9 })]).then(() => `n${n}`);
      const results = await Promise.allSettled([...times(5, extend), store.purge(5, 99).then(() => [])]);
      await store.purge(5, 99);
      const extended = results.flatMap(({ value }) => value ?? []);
      expect(ids(await store.list("notes", { limit: 99 })).sort()).toEqual(extended);
    });

    it("tallies each event once, by key, and starts again in the next window", async () => {
      const store = await open();
      const tallies = await Promise.all(times(12, () => store.tally("a", 600_000)));
      expect(tallies.map(({ count }) => count).sort((a, b) => a - b)).toEqual(times(12, (n) => n + 1));
      expect(tallies.every(({ msLeft }) => msLeft > 0 && msLeft <= 600_000)).toBe(true);
      expect((await store.tally("b", 20)).count).toBe(1);
      await eventually(async () => expect((await store.tally("b", 20)).count).toBe(1));
    });

    it("tells a watcher of what was committed, until it stops watching", async () => {
      const store = await open();
      const [early, all] = [[], []];
      const stop = store.watch((kind, id) => early.push(`${kind} ${id}`));
      store.watch((_, id) => all.push(id));
      await store.commit([note("a", 1)]);
      await eventually(() => expect(early).toEqual(["notes a"]));
      stop();
      await expect(store.commit([note("lost", 1), note("a", 1)])).rejects.toBeInstanceOf(Conflict);
      await store.commit([note("b", 1)]);
      await eventually(() => expect([early, all]).toEqual([["notes a"], ["a", "b"]]));
    });
  });
}
