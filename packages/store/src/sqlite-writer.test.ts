import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Conflict } from "@tillgate/operations";
import Sqlite from "better-sqlite3";
import { CompiledQuery, sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { openSqlite } from "./sqlite.ts";
import { SqliteWriter } from "./sqlite-writer.ts";
import { atomically, changeRows } from "./transactions.ts";

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-writer-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "test.db");
}

function openNumbers() {
  const file = scratchFile();
  const database = openSqlite(file);
  const reader = new Sqlite(file).exec("create table numbers (n integer primary key)");
  onTestFinished(() => reader.close());
  return { database, stored: () => reader.prepare("select n from numbers").pluck().all() };
}

const inserting = (...numbers) =>
  numbers.map((n) => CompiledQuery.raw("insert into numbers values (?) on conflict do nothing", [n]));
const outcomeOf = (commit) =>
  commit.then(
    () => "stored",
    (error) => (error instanceof Conflict ? "lost" : error),
  );

it("commits with synchronous=FULL, leaves out a commit that loses, and finishes before it closes", async () => {
  const { database, stored } = openNumbers();
  const level = [CompiledQuery.raw("insert into numbers select 100 + synchronous from pragma_synchronous")];
  const commits = [inserting(1, 2), inserting(3, 2), inserting(3), level].map((each) =>
    outcomeOf(changeRows(database, each)),
  );
  await database.destroy();
  expect(await Promise.all(commits)).toEqual(["stored", "lost", "stored", "stored"]);
  expect(stored()).toEqual([1, 2, 3, 102]);
  await expect(changeRows(database, inserting(4))).rejects.toThrow("closed");
});

it("commits statements on the thread's own connection, unless their group has work that reads", async () => {
  const { database, stored } = openNumbers();
  onTestFinished(() => database.destroy());
  const changesHere = async (on) => (await sql`select total_changes() as n`.execute(on)).rows[0].n;

  await changeRows(database, inserting(1));
  expect([stored(), await changesHere(database)]).toEqual([[1], 0]);

  const group = [
    outcomeOf(changeRows(database, inserting(2))),
    atomically(database, async (transaction) => (await sql`select n from numbers`.execute(transaction)).rows.length),
  ];
  expect([await Promise.all(group), await changesHere(database)]).toEqual([["stored", 2], 1]);
});

it("reports a thread that cannot start and a statement that fails, and goes on afterwards", async () => {
  const file = scratchFile();
  const writer = new SqliteWriter(file, []);
  await expect(writer.commit([inserting(1)])).rejects.toThrow();
  new Sqlite(file).exec("create table numbers (n integer primary key)").close();
  const failing = [...inserting(1), CompiledQuery.raw("insert into nothing_here values (1)")];
  expect(await writer.commit([inserting(2), failing])).toEqual({
    list: 1,
    statement: failing[1],
    error: new Error("SqliteError: no such table: nothing_here"),
  });
  expect(await writer.commit([inserting(1, 2)])).toBeUndefined();
  await writer.close();
});
