// Looks into a gateway's database from outside, synchronously. With TEST_DATABASE_URL, that is PostgreSQL.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import BetterSqlite3 from "better-sqlite3";
import { onTestFinished } from "vitest";
import {
  freshPostgresDatabaseUrl,
  freshPostgresUrl,
  psql,
  schemaOf,
  TEST_DATABASE_URL,
} from "../../../../packages/store/test/databases.ts";

export { freshPostgresDatabaseUrl, freshPostgresUrl, psql, TEST_DATABASE_URL };

const urls = new Map();

/** On PostgreSQL each data folder stands for one database, so that a gateway and a command meet as on SQLite. */
export function databaseUrlFor(dataDirectory) {
  if (!TEST_DATABASE_URL) return undefined;
  const folder = resolve(dataDirectory);
  if (!urls.has(folder)) {
    urls.set(folder, freshPostgresUrl());
    onTestFinished(() => void urls.delete(folder));
  }
  return urls.get(folder);
}

function querySqlite(dataDirectory, sql) {
  const database = new BetterSqlite3(join(dataDirectory, "tillgate.db"));
  try {
    // As the gateway does, so that what a test deletes leaves nothing for a dump to find.
    database.pragma("secure_delete = ON");
    const statement = database.prepare(sql);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    database.close();
  }
}

function queryPostgres(url, sql) {
  if (!/^\s*(select|with)\b/i.test(sql)) return psql(url, sql);
  return JSON.parse(psql(url, `select coalesce(json_agg(found), '[]') from (${sql}) found`));
}

/** Without a `databaseUrl`, it looks into the data folder's SQLite file. */
export function inspect(dataDirectory, databaseUrl) {
  const query = (sql) => (databaseUrl ? queryPostgres(databaseUrl, sql) : querySqlite(dataDirectory, sql));
  /** The sandbox's own ledger. */
  const ledger = () =>
    query("select body from notes where id like 'sandbox:%' order by created_at, id").map(
      ({ body }) => JSON.parse(body).value,
    );
  return {
    query,
    ledger,
    count: (table) => query(`select count(*) as n from ${table}`)[0].n,
    charges: () => ledger().flatMap(({ state, amount }) => (state === "captured" ? [amount] : [])),
    /** Everything that is stored, as text. On SQLite that is the files' bytes, with their free pages and the log. */
    dump() {
      if (databaseUrl)
        return execFileSync("pg_dump", ["--schema", schemaOf(databaseUrl) ?? "public", databaseUrl], {
          encoding: "utf8",
          maxBuffer: Infinity,
        });
      // Read by another process: closing a file in this one would drop the locks that its SQLite connections hold.
      const files = readdirSync(dataDirectory).filter((name) => name.startsWith("tillgate.db"));
      return execFileSync("cat", files, { cwd: dataDirectory, encoding: "utf8", maxBuffer: Infinity });
    },
  };
}
