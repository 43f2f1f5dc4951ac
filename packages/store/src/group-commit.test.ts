import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { openSqlite } from "./sqlite.ts";
import { atomically } from "./transactions.ts";

it("transactions that come together share a commit, and one that fails takes none of the others with it", async () => {
  const database = openSqlite(":memory:");
  onTestFinished(() => database.destroy());
  await sql`create table numbers (n integer primary key)`.execute(database);
  const transactions = new Set();
  const insert = (...numbers) =>
    atomically(database, async (transaction) => {
      transactions.add(transaction);
      for (const n of numbers) await sql`insert into numbers values (${n})`.execute(transaction);
      return numbers[0];
    }).catch(() => "failed");

  expect([await Promise.all([insert(1), insert(2), insert(3)]), transactions.size]).toEqual([[1, 2, 3], 1]);
  expect(await Promise.all([insert(9, 1), insert(4), insert(5, 4), insert(6)])).toEqual(["failed", 4, "failed", 6]);
  expect((await sql`select n from numbers`.execute(database)).rows.map(({ n }) => n)).toEqual([1, 2, 3, 4, 6]);
});
