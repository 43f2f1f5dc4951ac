// The body of the thread that commits to SQLite. It is started from its own text, so it must use nothing outside itself.
import type BetterSqlite3 from "better-sqlite3";

export interface ThreadSettings {
  /** The path of better-sqlite3. */
  driver: string;
  file: string;
  pragmas: readonly string[];
  timeoutMs: number;
}

/** Each statement must change a row, or the commit is not made. */
export type Statements = [sql: string, parameters: readonly unknown[]][];

/** For each commit, in order: true if it is on disk, false if it lost a race, or what went wrong. */
export type Verdicts = (boolean | string)[];

export function runThread(load: NodeJS.Require): void {
  const { parentPort, receiveMessageOnPort, workerData }: typeof import("node:worker_threads") =
    load("node:worker_threads");
  const { driver, file, pragmas, timeoutMs }: ThreadSettings = workerData;
  const port = parentPort as NonNullable<typeof parentPort>;
  const database: BetterSqlite3.Database = new (load(driver))(file, { timeout: timeoutMs, fileMustExist: true });
  for (const pragma of pragmas) database.pragma(pragma);

  const statements = new Map<string, BetterSqlite3.Statement>();
  function changesRow([sql, parameters]: Statements[number]): boolean {
    const statement = statements.get(sql) ?? database.prepare(sql);
    statements.set(sql, statement);
    return statement.run(parameters).changes > 0;
  }

  /** A lost race is rare, so the group is then simply written again without the loser. */
  function commit(group: Statements[]): Verdicts {
    const losers = new Set<Statements>();
    for (;;) {
      database.exec("begin immediate");
      const loser = group.find((each) => !losers.has(each) && !each.every(changesRow));
      database.exec(loser ? "rollback" : "commit");
      if (!loser) return group.map((each) => !losers.has(each));
      losers.add(loser);
    }
  }

  // SQLite's own checkpoint waits for 1,000 pages, and then holds up a commit for as long as ten others take.
  const GROUPS_PER_CHECKPOINT = 16;
  let groups = 0;
  function checkpointIfDue(): void {
    try {
      if (++groups % GROUPS_PER_CHECKPOINT === 0) database.pragma("wal_checkpoint(passive)");
    } catch {
      // The commits are safe in the write-ahead log, and the next checkpoint takes them along.
    }
  }

  port.on("message", (first: Statements[]) => {
    // All that came during the last fsync shares the next.
    const group = first;
    for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) group.push(...next.message);
    try {
      port.postMessage(commit(group));
    } catch (error) {
      if (database.inTransaction) database.exec("rollback");
      port.postMessage(group.map(() => String(error)));
    }
    checkpointIfDue();
  });
}
