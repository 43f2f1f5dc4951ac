// Runs a transaction on a thread with a connection of its own, so that calls go on being served during its fsync.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Statement } from "./statements.ts";

/** The main thread may hold the write lock for as long as an erasure reads. Waiting here holds up only commits. */
const LOCK_TIMEOUT_MS = 30_000;

export interface ThreadSettings {
  file: string;
  pragmas: readonly string[];
  timeout: number;
}

/** `at` is the place of the statement that failed or changed no row: its list, and its index there. Empty for a commit. */
export interface Answer {
  at?: [number, number];
  error?: string;
}

interface Undone {
  list: number;
  statement: Statement | undefined;
  /** Absent if it changed no row. */
  error: Error | undefined;
}

/** The thread starts with the first commit, and keeps the process alive only during one. */
export class SqliteWriter {
  readonly #settings: ThreadSettings;
  #thread: Worker | undefined;

  constructor(file: string, pragmas: readonly string[]) {
    this.#settings = { file, pragmas, timeout: LOCK_TIMEOUT_MS };
  }

  /**
   * Resolves to undefined once every list is on disk. If a statement fails or changes no row, nothing is written. Call it
   * only when the call before has settled.
   */
  async commit(group: readonly (readonly Statement[])[]): Promise<Undone | undefined> {
    this.#thread ??= this.#start();
    const thread = this.#thread;
    thread.postMessage(group.map((statements) => statements.map(({ sql, parameters }) => ({ sql, parameters }))));
    thread.ref();
    const [{ at, error: message }] = (await once(thread, "message")) as [Answer];
    thread.unref();
    const error = message === undefined ? undefined : new Error(message);
    if (at) return { list: at[0], statement: group[at[0]]?.[at[1]], error };
    if (error) throw error;
    return undefined;
  }

  async close(): Promise<void> {
    await this.#thread?.terminate();
  }

  #start(): Worker {
    const thread = new Worker(new URL("./sqlite-thread.js", import.meta.url), {
      workerData: this.#settings,
      // The program's own flags, such as its loaders, are not for this thread.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    // The next commit starts another.
    return thread.on("error", () => {
      this.#thread = undefined;
    });
  }
}
