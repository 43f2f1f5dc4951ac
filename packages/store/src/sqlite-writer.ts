// Hands commits to a thread with a connection of its own, so that calls go on being served during each fsync.
import { createRequire } from "node:module";
import { BatchThread } from "@tillgate/operations";
import { runThread, type Statements, type ThreadSettings, type Verdicts } from "./sqlite-thread.ts";

/** The main thread may hold the write lock for as long as an erasure reads. Waiting here holds up no call but these. */
const LOCK_TIMEOUT_MS = 30_000;

export class SqliteWriter {
  readonly #thread: BatchThread<Statements, Verdicts[number]>;
  #last: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(file: string, pragmas: readonly string[]) {
    const driver = createRequire(import.meta.url).resolve("better-sqlite3");
    this.#thread = new BatchThread({
      body: runThread,
      batchSize: 6,
      workerData: { driver, file, pragmas, timeoutMs: LOCK_TIMEOUT_MS } satisfies ThreadSettings,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
  }

  /** Resolves once the statements are on disk, or to false, with none of them made, if one changed no row. */
  async commit(statements: Statements): Promise<boolean> {
    if (this.#isClosed) throw new Error("The database has been closed.");
    const judged = this.#thread.run(statements);
    this.#last = judged;
    const verdict = await judged;
    if (typeof verdict === "string") throw new Error(verdict);
    return verdict;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([this.#last]);
    await this.#thread.terminate();
  }
}
