// The process that runs one query. It is JavaScript, because Node.js 20 must load it as it is, also from source.
import { isMainThread, Worker, workerData } from "node:worker_threads";
import BetterSqlite3 from "better-sqlite3";

/** @import { Rows } from "./engine.ts" */
/** @import { Query } from "./sqlite.ts" */

/** @type {(query: Query) => Rows} */
function rowsOf({ url, sql, values, rowLimit, byteLimit, timeoutMs }) {
  const database = new BetterSqlite3(url, { readonly: true, fileMustExist: true, timeout: timeoutMs });
  database.pragma("query_only = on");
  const statement = database.prepare(sql);
  // SQLite's own verdict on the compiled statement. A read-only file would not stop VACUUM INTO or ATTACH.
  if (!statement.readonly || !statement.reader) throw new Error("Only a statement that reads rows is allowed.");
  /** @type {Rows} */
  const result = { columns: statement.columns().map(({ name }) => name), rows: [], overflowed: false };
  const rows = statement.raw().safeIntegers();
  let bytes = 0;
  for (const row of /** @type {Iterable<({ length?: number } | null)[]>} */ (rows.iterate(...values))) {
    for (const value of row) bytes += value?.length ?? 8;
    result.overflowed = bytes > byteLimit;
    if (result.overflowed || result.rows.push(row) === rowLimit) break;
  }
  return result;
}

/** @param {Query} query */
function answer(query) {
  // The query blocks this thread, so another one ends the process should the gateway die first.
  new Worker(new URL(import.meta.url), { workerData: query.timeoutMs + 1000 });
  try {
    process.send?.(rowsOf(query));
  } catch (error) {
    process.send?.(/** @type {Error} */ (error).message);
  }
}

if (isMainThread) process.once("message", answer);
else setTimeout(() => process.kill(process.pid, "SIGKILL"), workerData);
