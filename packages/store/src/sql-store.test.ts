import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, it } from "vitest";
import { storeContract } from "../../contracts/src/index.ts";
import { freshDatabase, freshSqlite } from "../test/databases.ts";
import { migrate, openStore } from "./index.ts";

it.for(storeContract)("$name", async ({ run }) => run({ store: await openStore(await freshDatabase()) }));

it("has SQLite sync every commit to disk, and overwrite what it deletes", async () => {
  const FULL = 2;
  const { rows } = await sql`select * from pragma_synchronous, pragma_secure_delete`.execute(await freshSqlite());
  expect(rows).toEqual([{ synchronous: FULL, secure_delete: 1 }]);
});

it.each([
  [{ remove: true }, false],
  [{ remove: true, isErasure: false }, true],
  [{}, true],
  [{ isErasure: true }, false],
])("after a write with %j, whether SQLite's log holds the old value is %s", async (flags, isLogged) => {
  const database = await freshSqlite();
  const store = await openStore(database);
  const [{ file }] = (await sql`pragma database_list`.execute(database)).rows;
  const record = { id: "note", revision: 1, createdAt: 1, value: "Harbor Road" };
  await store.commit([{ kind: "notes", record }]);
  await store.commit([{ kind: "notes", record: { ...record, revision: 2, value: "" }, ...flags }]);
  expect(readFileSync(`${file}-wal`).includes(record.value)).toBe(isLogged);
});

it("runs each migration once, undoes a failed run whole, and refuses data from a newer version", async () => {
  const database = await freshDatabase();
  const create = (name) => (transaction) => transaction.schema.createTable(name).addColumn("id", "text").execute();
  await migrate(database, "test", [create("one")]);
  await expect(migrate(database, "test", [create("one"), create("two"), create("one")])).rejects.toThrow(
    "already exists",
  );
  await migrate(database, "test", [create("one"), create("two")]);
  await expect(migrate(database, "test", [create("one")])).rejects.toThrow("newer Tillgate");
});
