// What only PostgreSQL has: replicas, and a server that can go away.
import { sql } from "kysely";
import { describe, expect, it, vi } from "vitest";
import { connected, freshPostgresUrl, psql, TEST_DATABASE_URL } from "../../test/databases.ts";
import { relayTo } from "../../test/relay.ts";
import { atomically, openPostgres, openStore, readRows } from "../index.ts";
import { splitPassword } from "./url.ts";

const note = (id, revision, extra = {}) => ({
  kind: "notes",
  record: { id, revision, createdAt: 1, value: id, ...extra },
});

const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 20 });
const storeAt = async (url) => openStore(await connected(openPostgres(url)));
const UNAVAILABLE = { code: "unavailable" };

it.each([
  ["postgres://ann:p%40ss@db/shop?options=-c%20a", "postgres://ann@db/shop?options=-c%20a", "p@ss"],
  ["postgresql://db/shop?password=secret&user=ann", "postgresql://db/shop?user=ann", "secret"],
  ["postgres:///shop", "postgres:///shop", undefined],
])("takes the password out of %s", (text, url, password) => {
  expect(splitPassword(text)).toEqual({ url, password });
});

it.each(["secret", "mysql://ann:secret@db/shop", "postgres://ann:12/secret@db/shop"])(
  "refuses the URL %s without repeating it",
  (text) => {
    expect(() => splitPassword(text)).toThrow(/^it must look like(?!.*secret)/);
  },
);

describe.runIf(TEST_DATABASE_URL)("on PostgreSQL", () => {
  it("commits durably and reads what is committed, whatever the defaults are", async () => {
    const url = new URL(TEST_DATABASE_URL);
    url.searchParams.set("options", "-csynchronous_commit=off -cdefault_transaction_isolation=serializable");
    const { rows } = await sql`select current_setting('synchronous_commit') as sync,
      current_setting('transaction_isolation') as isolation`.execute(await connected(openPostgres(url.href)));
    expect(rows).toEqual([{ sync: "on", isolation: "read committed" }]);
  });

  it("lets replicas migrate at once, count together, and hear each other's commits once", async () => {
    const url = freshPostgresUrl();
    const stores = await Promise.all([url, url, url, url].map(storeAt));
    const tallies = await Promise.all(stores.map((store) => store.tally("key", 600_000)));
    expect(tallies.map(({ count }) => count).sort()).toEqual([1, 2, 3, 4]);

    const heard = [[], []];
    for (const [index, ids] of heard.entries()) stores[index].watch((_, id) => ids.push(id));
    await stores[0].commit([note("a b", 1), { ...note("key", 1), kind: "idempotency_keys" }]);
    await stores[2].commit([note("c", 1)]);
    await eventually(() => expect(heard.map((ids) => ids.toSorted().join())).toEqual(["a b,c", "a b,c"]));
  });

  it("tells the others of its last commits before it closes", async () => {
    const url = freshPostgresUrl();
    const heard = [];
    (await storeAt(url)).watch((_, id) => heard.push(id));
    const database = await openPostgres(url);
    await (await openStore(database)).commit([note("last", 1), note("a\0b", 1)]);
    await database.destroy();
    await eventually(() => expect(heard).toEqual(["last", "a\uFFFDb"]));
  });

  it("lets replicas add to the same tallies in opposite orders, and loses no count", async () => {
    const url = freshPostgresUrl();
    const stores = [await storeAt(url), await storeAt(url)];
    const keys = Array.from({ length: 200 }, (_, n) => `key ${n}`);
    for (let round = 0; round < 5; round++)
      await Promise.all(
        [keys, keys.toReversed()].flatMap((own, index) => own.map((key) => stores[index].tally(key, 600_000))),
      );
    expect(psql(url, "select count, count(*) from tallies group by count")).toBe("10|200\n");
  });

  it("answers the reads of one turn in one transaction, each with its own rows", async () => {
    const database = await connected(openPostgres(freshPostgresUrl()));
    const counting = (to) =>
      sql`select generate_series(1, ${to}::bigint) as n, null as nothing, txid_current() as id`.compile(database);
    const [two, none, one] = await Promise.all([2, 0, 1].map((to) => readRows(database, counting(to))));
    const row = (n) => ({ n, nothing: null, id: one[0].id });
    expect([two, none, one]).toEqual([[row(1), row(2)], [], [row(1)]]);
  });

  it("fails only the read that is at fault", async () => {
    const database = await connected(openPostgres(freshPostgresUrl()));
    const dividing = (by) => readRows(database, sql`select 6 / ${by}::int as n`.compile(database));
    expect(await Promise.allSettled([-1, 0, 2].map(dividing))).toMatchObject([
      { value: [{ n: -6 }] },
      { reason: { message: "division by zero" } },
      { value: [{ n: 3 }] },
    ]);
  });

  it("deletes tallies whose window has ended", async () => {
    const url = freshPostgresUrl();
    const store = await storeAt(url);
    psql(url, "insert into tallies values ('old', 1, 1)");
    await store.tally("new", 600_000);
    expect(psql(url, "select count(*) from tallies")).toBe("1\n");
  });

  it("does not purge a record while a commit is giving it longer", async () => {
    const database = await connected(openPostgres(freshPostgresUrl()));
    const store = await openStore(database);
    await store.commit([note("a", 1, { purgeAt: 1 })]);
    await atomically(database, async (transaction) => {
      await sql`update notes set purge_at = 9`.execute(transaction);
      expect(await store.purge(5, 9)).toBe(0);
    });
    expect(await store.get("notes", "a")).toBeDefined();
  });

  it("runs the loser of a deadlock again", async () => {
    const url = freshPostgresUrl();
    psql(url, "create table counts as select generate_series(0, 1) as id, 0 as n");
    const database = await connected(openPostgres(url));
    let firstLocks = 0;
    const addToBoth = (first) =>
      atomically(database, async (transaction) => {
        await sql`update counts set n = n + 1 where id = ${first}`.execute(transaction);
        firstLocks++;
        await eventually(() => expect(firstLocks).toBeGreaterThan(1));
        await sql`update counts set n = n + 1 where id <> ${first}`.execute(transaction);
      });
    await Promise.all([0, 1].map(addToBoth));
    expect([firstLocks > 2, psql(url, "select n from counts")]).toEqual([true, "2\n2\n"]);
  });

  it("runs a commit again that has lost a deadlock", async () => {
    const url = freshPostgresUrl();
    const database = await connected(openPostgres(url));
    const store = await openStore(database);
    await store.commit([note("a", 1), note("b", 1)]);
    let committing: Promise<void> | undefined;
    await atomically(database, async (transaction) => {
      await sql`set local deadlock_timeout = '1min'`.execute(transaction);
      await sql`update notes set purge_at = 9 where id = 'b'`.execute(transaction);
      committing = store.commit([note("a", 2), note("b", 2)]);
      const waiting = sql`select 1 from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
      await eventually(async () => expect((await waiting.execute(transaction)).rows).toHaveLength(1));
      await sql`update notes set purge_at = 9 where id = 'a'`.execute(transaction);
    });
    await committing;
    expect(psql(url, "select revision from notes")).toBe("2\n2\n");
  });

  it("reports a commit whose answer is lost as unavailable, though it was written", async () => {
    const relay = await relayTo(freshPostgresUrl());
    const store = await storeAt(relay.url);
    relay.state = "losing commits";
    await expect(store.commit([note("a", 1)])).rejects.toMatchObject(UNAVAILABLE);
    expect(await store.get("notes", "a")).toBeDefined();
  });

  it.each(["refusing", "silent"])("is unavailable while the server is %s, and then recovers", async (state) => {
    const url = freshPostgresUrl();
    const relay = await relayTo(url);
    const [store, other] = [await storeAt(relay.url), await storeAt(url)];
    const heard = [];
    store.watch((_, id) => heard.push(id));
    relay.state = state;
    if (state === "refusing") relay.cut();
    const kinds = [(id) => store.commit([note(id, 1)]), (id) => store.get("notes", id), (id) => store.tally(id, 1000)];
    const calls = await Promise.allSettled(Array.from({ length: 30 }, (_, n) => kinds[n % 3](`n${n}`)));
    expect(calls.map(({ reason }) => reason)).toMatchObject(Array(30).fill(UNAVAILABLE));

    relay.state = "open";
    relay.cut();
    await eventually(() => store.commit([note("mine", 1)]));
    await eventually(async () => expect(await store.get("notes", "mine")).toBeDefined());
    let revision = 0;
    await eventually(async () => {
      await other.commit([note("theirs", ++revision)]);
      expect(heard).toContain("theirs");
    });
  });
});
