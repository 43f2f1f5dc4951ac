import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it, onTestFinished } from "vitest";
import { openSqlite } from "./sqlite.ts";
import { SqliteWriter } from "./sqlite-writer.ts";

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-writer-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "test.db");
}

const inserting = (...numbers) => numbers.map((n) => ["insert into numbers values (?) on conflict do nothing", [n]]);

it("commits with synchronous=FULL, leaves out a commit that loses, and finishes before it closes", async () => {
  const file = scratchFile();
  const database = openSqlite(file);
  const reader = new Sqlite(file).exec("create table numbers (n integer primary key)");
  const level = [["insert into numbers select 100 + synchronous from pragma_synchronous", []]];
  const commits = [inserting(1, 2), inserting(3, 2), inserting(3), level].map((each) => database.writer.commit(each));
  await database.destroy();
  expect(await Promise.all(commits)).toEqual([true, false, true, true]);
  expect(reader.prepare("select n from numbers").pluck().all()).toEqual([1, 2, 3, 102]);
  await expect(database.writer.commit(inserting(4))).rejects.toThrow("closed");
  reader.close();
});

it("reports a thread that cannot start and a statement that fails, and goes on afterwards", async () => {
  const file = scratchFile();
  const writer = new SqliteWriter(file, []);
  await expect(writer.commit(inserting(1))).rejects.toThrow();
  new Sqlite(file).exec("create table numbers (n integer primary key)").close();
  await expect(writer.commit([...inserting(1), ["insert into nothing_here values (1)", []]])).rejects.toThrow(
    "no such table",
  );
  expect(await writer.commit(inserting(1))).toBe(true);
  await writer.close();
});
