// The SQL toolkit on SQLite, and on the servers in TEST_DATABASE_URL and TEST_MARIADB_URL.
import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ToolRegistry } from "@tillgate/tools";
import Sqlite from "better-sqlite3";
import mysql from "mysql2/promise";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { sqlTools } from "../src/sql/index.ts";

const { TEST_DATABASE_URL, TEST_MARIADB_URL } = process.env;
const name = `sql_${randomUUID().slice(0, 8)}`;
const password = randomUUID();
const folder = mkdtempSync(join(tmpdir(), "tillgate-"));
afterAll(() => rmSync(folder, { recursive: true }));

const SEED = `create table stock (id integer primary key, big bigint, price decimal(30, 2));
  insert into stock values (1, 9007199254740993, 12.5), (2, 2, null), (3, 3, null), (4, 4, null);`;
const WRITES = ["delete from stock", "drop table stock", "select 1; delete from stock", "commit; delete from stock"];
const readerUrl = (url, pathname) => Object.assign(new URL(url), { username: name, password, pathname }).href;

const ENGINES = {
  SQLite: {
    async open() {
      const url = join(folder, "shop.db");
      const database = new Sqlite(url).exec(SEED);
      return { url, drop: () => database.close() };
    },
    price: 12.5,
    huge: "zeroblob(5000000)",
    endless: "with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n",
    writes: [
      "delete from stock returning id",
      `vacuum into '${folder}/copy.db'`,
      `attach '${folder}/other.db' as other`,
      "pragma journal_mode = wal",
      "pragma user_version = 2",
    ],
  },
  PostgreSQL: {
    admin: TEST_DATABASE_URL,
    async open() {
      const client = new pg.Client(TEST_DATABASE_URL);
      await client.connect();
      // The account may write, so that it is the transaction that is tested.
      await client.query(`create role ${name} login password '${password}'; create schema ${name} authorization ${name};
        set role ${name}; ${SEED} create sequence ids;
        create function wipe() returns int language sql as 'delete from stock returning id'; reset role`);
      return {
        url: readerUrl(TEST_DATABASE_URL, new URL(TEST_DATABASE_URL).pathname),
        count: async (sql) => (await client.query(sql)).rowCount,
        drop: () => client.query(`drop owned by ${name} cascade; drop role ${name}`).finally(() => client.end()),
      };
    },
    price: "12.50",
    huge: "repeat('x', 5000000)",
    endless: "select set_config('statement_timeout', '0', false), pg_sleep(600)",
    sessions: `select from pg_stat_activity where usename = '${name}'`,
    writes: [
      "with gone as (delete from stock returning id) select * from gone",
      "select wipe()",
      "select nextval('ids')",
      "select * into other from stock",
      "select set_config('transaction_read_only', 'off', false), wipe()",
      "set default_transaction_read_only = off",
      "do $$ begin commit; delete from stock; end $$",
      "copy stock to program 'true'",
      `select lo_export(1, '${folder}/object')`,
    ],
  },
  MariaDB: {
    admin: TEST_MARIADB_URL,
    async open() {
      const client = await mysql.createConnection({ uri: TEST_MARIADB_URL, multipleStatements: true });
      await client.query(`create database ${name}; use ${name}; ${SEED}
        create user ${name} identified by '${password}'; grant select, show view on ${name}.* to ${name}`);
      return {
        url: `${readerUrl(TEST_MARIADB_URL, name)}?multipleStatements=true`,
        count: async (sql) => (await client.query<mysql.RowDataPacket[]>(sql))[0].length,
        drop: () => client.query(`drop user ${name}; drop database ${name}`).finally(() => client.end()),
      };
    },
    price: "12.50",
    huge: "repeat('x', 5000000)",
    endless: "set statement max_statement_time = 0 for select benchmark(1e12, md5('x'))",
    sessions: `select 1 from information_schema.processlist where user = '${name}'`,
    writes: [
      "select 1; select 2",
      "set statement tx_read_only = 0 for delete from stock",
      "begin not atomic commit; set session tx_read_only = 0; delete from stock; commit; end",
      "execute immediate 'truncate stock'",
      `select * from stock into outfile '${folder}/out'`,
      "set password = password('another')",
      "set statement tx_read_only = 0 for set password = password('another')",
      "begin not atomic set session tx_read_only = 0; execute immediate 'set password = password(''another'')'; end",
    ],
  },
};

function toolkit(url, timeoutMs = 20_000) {
  const { tools, close } = sqlTools({ url, maxRows: 3, timeoutMs });
  onTestFinished(close);
  const registry = new ToolRegistry();
  registry.register("sql", { description: "SQL", tools });
  const call = async (tool, args = {}) => JSON.parse(await registry.call(`sql__${tool}`, args));
  return { call, close, query: (sql) => call("query", { sql }) };
}

for (const [title, engine] of Object.entries(ENGINES)) {
  describe.skipIf("admin" in engine && !engine.admin)(title, () => {
    let database: { url: string; count?(sql: string): Promise<number>; drop(): unknown };
    beforeAll(async () => {
      database = await engine.open();
      return database.drop;
    });

    it("lists and describes tables", async () => {
      const { call } = toolkit(database.url);
      expect((await call("list_tables")).rows).toContainEqual(["stock", "table"]);
      const { rows } = await call("describe_table", { table: "stock" });
      expect(rows.map((row) => `${row[0]} ${row[4]}`)).toEqual(["id YES", "big NO", "price NO"]);
      expect((await call("describe_table", { table: "it's" })).error.message).toMatch(/no table/);
    });

    it("keeps numbers exact, and columns of one name apart", async () => {
      const result = await toolkit(database.url).query("select id, big, price, 7 as id from stock where id = 1;");
      expect(result).toEqual({
        columns: ["id", "big", "price", "id"],
        rows: [[1, "9007199254740993", engine.price, 7]],
      });
    });

    it("bounds rows and bytes, and says so", async () => {
      const { query } = toolkit(database.url);
      const rows = [[1], [2], [3]];
      expect(await query("select id from stock order by id limit 3")).toEqual({ columns: ["id"], rows });
      expect(await query("select id from stock order by id")).toMatchObject({
        rows,
        truncated: "There are more than 3 rows.",
      });
      const huge = await query(`select ${engine.huge} as x`);
      expect(huge).toEqual({ columns: ["x"], rows: [], truncated: expect.stringMatching(/bytes/) });
    });

    it("refuses writes, and leaves the data as it was", async () => {
      const { query } = toolkit(database.url);
      for (const sql of [...engine.writes, ...WRITES])
        expect((await query(sql)).error?.code, sql).toBe("EXECUTION_FAILED");
      expect((await query("select count(*) from stock")).rows).toEqual([[4]]);
      expect(readdirSync(folder)).toEqual(["shop.db"]);
    });

    it("stops a query that runs on", async () => {
      expect((await toolkit(database.url, 700).query(engine.endless)).error.code).toBe("TIMEOUT");
      if ("sessions" in engine)
        await vi.waitFor(async () => expect(await database.count(engine.sessions)).toBe(0), 20_000);
    });

    if (title === "SQLite") {
      it("ends its queries when it closes", async () => {
        const { query, close } = toolkit(database.url);
        const answer = query(engine.endless);
        await query("select 1");
        await close();
        expect((await answer).error.message).toBe("The gateway is stopping.");
      });
    }

    if (title === "PostgreSQL") {
      it("keeps no large object", async () => {
        await toolkit(database.url).query("select lo_from_bytea(0, 'x')");
        expect(await database.count(`select from pg_largeobject_metadata where lomowner = '${name}'::regrole`)).toBe(0);
      });
    }

    if (title === "MariaDB") {
      it.each([
        [`grant insert on ${name}.stock to ${name}`, `revoke insert on ${name}.stock from ${name}`],
        [`grant delete on ${name}.* to public`, `revoke delete on ${name}.* from public`],
        [`create role r_${name}; grant r_${name} to ${name}`, `drop role r_${name}`],
      ])("refuses an account that has been given more (%#)", async (grant, revoke) => {
        await database.count(grant);
        onTestFinished(async () => void (await database.count(revoke)));
        expect((await toolkit(database.url).query("select 1")).error?.message).toMatch(/can only SELECT/);
      });
    }

    if ("admin" in engine) {
      it("refuses an account that no transaction could restrain", async () => {
        expect((await toolkit(engine.admin).query("select 1")).error.message).toMatch(/can only SELECT/);
      });

      it("keeps the password out of errors", async () => {
        const quote = title === "MariaDB" ? "`" : '"';
        const { message } = (await toolkit(database.url).query(`select ${quote}${password}${quote}`)).error;
        expect(message).toContain("***");
        expect(message).not.toContain(password);
      });
    }
  });
}
