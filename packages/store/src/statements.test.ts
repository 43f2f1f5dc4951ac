import { Conflict } from "@tillgate/operations";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { freshDatabase } from "../test/databases.ts";
import { atomically, changeRows, culpritOf, prepared, preparedFor } from "./index.ts";

const insert = preparedFor((database, row) =>
  database
    .insertInto("counts")
    .values(row)
    .onConflict((conflict) => conflict.column("id").doNothing()),
);
const takeFrom = prepared((database, id, amount) =>
  database
    .updateTable("counts")
    .set((row) => ({ n: row("n", "-", amount) }))
    .where("id", "=", id)
    .where("n", ">=", amount),
);

async function openCounts() {
  const database = await freshDatabase();
  await sql`create table counts (id text primary key, n integer not null)`.execute(database);
  const stored = async () => {
    const { rows } = await sql`select * from counts order by id`.execute(database);
    return Object.fromEntries(rows.map(({ id, n }) => [id, n]));
  };
  return { database, stored };
}

it("runs a list in order, each statement seeing those before it, and takes values by name in any order", async () => {
  const { database, stored } = await openCounts();
  await changeRows(database, [
    insert(database, { id: "a", n: 5 }),
    takeFrom(database, "a", 2),
    insert(database, { n: 1, id: "b" }),
  ]);
  expect(await stored()).toEqual({ a: 3, b: 1 });
});

it.each([
  ["by itself", changeRows],
  ["within other work", (database, list) => atomically(database, (transaction) => changeRows(transaction, list))],
])("undoes a list %s, and names the statement that changed no row or failed", async (_, run) => {
  const { database, stored } = await openCounts();
  const first = insert(database, { id: "a", n: 1 });
  const [short, wrong] = [takeFrom(database, "a", 2), insert(database, { id: "b", n: null })];
  for (const [list, culprit] of [
    [[short], short],
    [[short, first], short],
    [[first, short], short],
    [[wrong], wrong],
    [[first, wrong, short], wrong],
  ]) {
    const error = await run(database, list).catch((thrown) => thrown);
    expect(culpritOf(error)).toBe(culprit);
    expect([error instanceof Conflict, await stored()]).toEqual([culprit === short, {}]);
  }
  await run(database, [first, takeFrom(database, "a", 1)]);
  expect(await stored()).toEqual({ a: 0 });
});

it("gives what is left to as many lists at once as it covers, and a list that fails costs the others nothing", async () => {
  const { database, stored } = await openCounts();
  await changeRows(database, [insert(database, { id: "stock", n: 7 })]);
  const buy = (id, n) => changeRows(database, [insert(database, { id, n }), takeFrom(database, "stock", 1)]);
  const outcomes = await Promise.allSettled(Array.from({ length: 30 }, (_, n) => buy(`buyer ${n}`, n % 5 ? n : null)));
  const winners = outcomes.flatMap(({ status }, n) => (status === "fulfilled" ? [[`buyer ${n}`, n]] : []));
  expect([winners.length, await stored()]).toEqual([7, { stock: 0, ...Object.fromEntries(winners) }]);
});
