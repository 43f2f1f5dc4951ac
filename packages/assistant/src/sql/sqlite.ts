// SQLite, in a process of its own: the driver cannot be interrupted, not even by ending a worker thread.
import { fork } from "node:child_process";
import { type Engine, READ_BYTES, type Reading, type Rows } from "./engine.ts";

export interface Query extends Omit<Reading, "signal"> {
  byteLimit: number;
}

function read({ signal, ...reading }: Reading): Promise<Rows> {
  return new Promise((resolve, reject) => {
    const child = fork(new URL("./sqlite-reader.js", import.meta.url), {
      execArgv: [],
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
    child.send({ ...reading, byteLimit: READ_BYTES } satisfies Query);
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
