// The thread that `SqliteWriter` starts. It is JavaScript, because Node.js 20 must load it as it is, also from source.
import { parentPort, workerData } from "node:worker_threads";
import BetterSqlite3 from "better-sqlite3";

/** @import { Answer, Statement, ThreadSettings } from "./sqlite-writer.ts" */

/** @type {ThreadSettings} */
const { file, pragmas, timeout } = workerData;
const database = new BetterSqlite3(file, { timeout, fileMustExist: true });
for (const pragma of pragmas) database.pragma(pragma);

/** @type {Map<string, BetterSqlite3.Statement>} */
const prepared = new Map();

/** @param {Statement} statement */
function changesRow({ sql, parameters }) {
  const statement = prepared.get(sql) ?? database.prepare(sql);
  prepared.set(sql, statement);
  return statement.run(parameters).changes > 0;
}

/** @type {(group: Statement[][]) => Answer} */
function commit(group) {
  try {
    database.exec("begin immediate");
    const loser = group.findIndex((statements) => !statements.every(changesRow));
    database.exec(loser === -1 ? "commit" : "rollback");
    return { loser };
  } catch (error) {
    if (database.inTransaction) database.exec("rollback");
    return { error: String(error) };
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
