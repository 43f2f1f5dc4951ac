import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Conflict } from "@tillgate/operations";
import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { migrate, openSqlite, openStore } from "./index.ts";

function open() {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-"));
  const database = openSqlite(join(folder, "test.db"));
  onTestFinished(async () => {
    await database.destroy();
    rmSync(folder, { recursive: true });
  });
  return database;
}

const note = (id, revision, extra = {}) => ({
  kind: "notes",
  record: { id, revision, createdAt: 1, value: `${id}${revision}`, ...extra },
});

it("syncs every commit to disk", async () => {
  const FULL = 2;
  expect((await sql`select * from pragma_synchronous`.execute(open())).rows).toEqual([{ synchronous: FULL }]);
});

it.each([1, 3])("writes nothing of a commit in which revision %i does not follow revision 1", async (revision) => {
  const store = await openStore(open());
  await store.commit([note("a", 1)]);
  await expect(store.commit([note("b", 1), note("a", revision)])).rejects.toBeInstanceOf(Conflict);
  expect([await store.get("notes", "a"), await store.get("notes", "b")]).toEqual([note("a", 1).record, undefined]);
});

it("lets one of several writers of a revision win", async () => {
  const store = await openStore(open());
  await store.commit([note("a", 1)]);
  const results = await Promise.allSettled([1, 2, 3].map(() => store.commit([note("a", 2)])));
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected", "rejected"]);
});

it("lists what is due, the longest overdue first", async () => {
  const store = await openStore(open());
  await store.commit([
    note("later", 1, { dueAt: 31 }),
    note("b", 1, { dueAt: 30 }),
    note("a", 1, { dueAt: 10 }),
    note("never", 1),
  ]);
  expect((await store.due("notes", 30, 5)).map(({ id }) => id)).toEqual(["a", "b"]);
  await store.commit([note("a", 2)]);
  expect((await store.due("notes", 99, 1)).map(({ id }) => id)).toEqual(["b"]);
});

it("runs each migration once, undoes a failed run whole, and refuses data from a newer version", async () => {
  const database = open();
  const create = (name) => (transaction) => transaction.schema.createTable(name).addColumn("id", "text").execute();
  await migrate(database, "test", [create("one")]);
  await expect(migrate(database, "test", [create("one"), create("two"), create("one")])).rejects.toThrow(
    "already exists",
  );
  await migrate(database, "test", [create("one"), create("two")]);
  await expect(migrate(database, "test", [create("one")])).rejects.toThrow("newer Tillgate");
});
