// Runs a transaction on a thread with a connection of its own, so that calls go on being served during its fsync.
import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** The main thread may hold the write lock for as long as an erasure reads. Waiting here holds up only commits. */
const LOCK_TIMEOUT_MS = 30_000;

export interface ThreadSettings {
  file: string;
  pragmas: readonly string[];
  timeout: number;
}

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

export type Answer = { loser: number } | { error: string };

/** The thread starts with the first commit, and keeps the process alive only during one. */
export class SqliteWriter {
  readonly #settings: ThreadSettings;
  #thread: Worker | undefined;

  constructor(file: string, pragmas: readonly string[]) {
    this.#settings = { file, pragmas, timeout: LOCK_TIMEOUT_MS };
  }

  /**
   * Resolves to -1 once every list is on disk. If a statement changes no row, nothing is written, and it resolves to the
   * index of that statement's list. Call it only when the call before has settled.
   */
  async commit(group: readonly (readonly Statement[])[]): Promise<number> {
    this.#thread ??= this.#start();
    const thread = this.#thread;
    thread.postMessage(group.map((statements) => statements.map(({ sql, parameters }) => ({ sql, parameters }))));
    thread.ref();
    const [answer] = (await once(thread, "message")) as [Answer];
    thread.unref();
    if ("error" in answer) throw new Error(answer.error);
    return answer.loser;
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
