// SQLite, in a process of its own: the driver cannot be interrupted, not even by ending a worker thread.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { type Engine, READ_BYTES, type Reading, type Rows } from "./engine.ts";

/** Text, because the bundled gateway has no file to point at. Its thread ends it should the gateway die first. */
const READER = `
process.once("message", ({ driver, url, sql, values, rowLimit, timeoutMs }) => {
  const watchdog = "setTimeout(() => process.kill(process.pid, 'SIGKILL'), " + (timeoutMs + 1000) + ")";
  new (require("node:worker_threads").Worker)(watchdog, { eval: true });
  try {
    const database = new (require(driver))(url, { readonly: true, fileMustExist: true, timeout: timeoutMs });
    database.pragma("query_only = on");
    const statement = database.prepare(sql);
    // SQLite's own verdict on the compiled statement. A read-only file would not stop VACUUM INTO or ATTACH.
    if (!statement.readonly || !statement.reader) throw new Error("Only a statement that reads rows is allowed.");
    const result = { columns: statement.columns().map(({ name }) => name), rows: [], overflowed: false };
    let bytes = 0;
    for (const row of statement.raw().safeIntegers().iterate(...values)) {
      for (const value of row) bytes += value?.length ?? 8;
      result.overflowed = bytes > ${READ_BYTES};
      if (result.overflowed || result.rows.push(row) === rowLimit) break;
    }
    process.send(result);
  } catch (error) {
    process.send(error.message);
  }
});`;

function read({ signal, ...reading }: Reading): Promise<Rows> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  return new Promise((resolve, reject) => {
    const child = spawn(process.execPath, ["--eval", READER], {
      env: {},
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
      signal,
      killSignal: "SIGKILL",
    });
    let answer: Rows | string = "The process that reads the database ended without an answer.";
    child.on("message", (message: Rows | string) => {
      answer = message;
      child.kill("SIGKILL");
    });
    child.on("error", (error) => {
      answer = error.message;
    });
    child.on("close", () => (typeof answer === "string" ? reject(new Error(answer)) : resolve(answer)));
    child.send({ ...reading, driver });
  });
}

export const sqlite: Engine = {
  dialect: "SQLite",
  tables: `select name, type from sqlite_schema
    where type in ('table', 'view') and name not glob 'sqlite_*' order by name`,
  columnsOf: (table) => ({
    sql: `select name, type, iif("notnull", 'NO', 'YES') as nullable, dflt_value as "default",
        iif(pk, 'YES', 'NO') as primary_key
      from pragma_table_xinfo(?) where hidden <> 1 order by cid`,
    values: [table],
  }),
  read,
};
