// The thread that `SqliteWriter` starts. It is JavaScript, because Node.js 20 must load it as it is, also from source.
import { parentPort, workerData } from "node:worker_threads";
import BetterSqlite3 from "better-sqlite3";

/** @import { Answer, ThreadSettings } from "./sqlite-writer.ts" */
/** @import { Statement } from "./statements.ts" */

/** @type {ThreadSettings} */
const { file, pragmas, timeout } = workerData;
const database = new BetterSqlite3(file, { timeout, fileMustExist: true });
for (const pragma of pragmas) database.pragma(pragma);
// An order's terms touch so many pages that the journal for undoing that one statement would go to a file.
database.pragma("temp_store = MEMORY");

/** @type {Map<string, BetterSqlite3.Statement>} */
const prepared = new Map();

/** @type {(sql: string, parameters?: readonly unknown[]) => BetterSqlite3.RunResult} */
function run(sql, parameters = []) {
  const statement = prepared.get(sql) ?? database.prepare(sql);
  prepared.set(sql, statement);
  return statement.run(parameters);
}

/** @type {(group: Statement[][]) => Answer} */
function commit(group) {
  /** @type {Answer["at"]} */
  let at;
  try {
    run("begin immediate");
    for (const [list, statements] of group.entries()) {
      for (const [index, { sql, parameters }] of statements.entries()) {
        at = [list, index];
        if (run(sql, parameters).changes === 0) return { at };
      }
    }
    at = undefined;
    run("commit");
    return {};
  } catch (error) {
    return { at, error: String(error) };
  } finally {
    if (database.inTransaction) run("rollback");
  }
}

// SQLite's own checkpoint waits for 1,000 pages, and then holds up a commit for as long as ten others take.
const GROUPS_PER_CHECKPOINT = 16;
let groups = 0;

function checkpointIfDue() {
  try {
    if (++groups % GROUPS_PER_CHECKPOINT === 0) database.pragma("wal_checkpoint(passive)");
  } catch {
    // The commits are safe in the write-ahead log, and the next checkpoint takes them along.
  }
}

parentPort?.on("message", (group) => {
  parentPort?.postMessage(commit(group));
  checkpointIfDue();
});
