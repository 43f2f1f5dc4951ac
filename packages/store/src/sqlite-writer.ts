// Hands commits to a thread with a connection of its own, so that calls go on being served during each fsync.
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { runThread, type Statements, type ThreadSettings, type Verdicts } from "./sqlite-thread.ts";

/** The main thread may hold the write lock for as long as an erasure reads. Waiting here holds up no call but these. */
const LOCK_TIMEOUT_MS = 30_000;
/** Sent ahead of the end of the turn, so that the two threads work side by side. */
const GROUP = 6;

export class SqliteWriter {
  readonly #settings: Omit<ThreadSettings, "driver">;
  #thread: Worker | undefined;
  #unsent: Statements[] = [];
  /** In the order of the commits. */
  readonly #waiting: ((verdict: Verdicts[number]) => void)[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(file: string, pragmas: readonly string[]) {
    this.#settings = { file, pragmas, timeoutMs: LOCK_TIMEOUT_MS };
  }

  /** Resolves once the statements are on disk, or to false, with none of them made, if one changed no row. */
  async commit(statements: Statements): Promise<boolean> {
    if (this.#isClosed) throw new Error("The database has been closed.");
    const judged = new Promise<Verdicts[number]>((resolve) => this.#waiting.push(resolve));
    this.#last = judged;
    const count = this.#unsent.push(statements);
    if (count === GROUP) this.#send();
    else if (count === 1) setImmediate(() => this.#send());
    const verdict = await judged;
    if (typeof verdict === "string") throw new Error(verdict);
    return verdict;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#last;
    await this.#thread?.terminate();
  }

  #send(): void {
    if (this.#unsent.length === 0) return;
    this.#thread ??= this.#start();
    this.#thread.ref();
    this.#thread.postMessage(this.#unsent);
    this.#unsent = [];
  }

  #start(): Worker {
    const workerData: ThreadSettings = {
      ...this.#settings,
      driver: createRequire(import.meta.url).resolve("better-sqlite3"),
    };
    const thread = new Worker(`(${runThread})(require)`, {
      eval: true,
      execArgv: [],
      workerData,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    thread.on("message", (verdicts: Verdicts) => {
      for (const verdict of verdicts) this.#waiting.shift()?.(verdict);
      if (this.#waiting.length === 0) thread.unref();
    });
    // The next commit starts another.
    thread.on("error", (error) => {
      this.#thread = undefined;
      // A verdict that is still on its way would be taken for a later commit's.
      thread.removeAllListeners("message");
      for (const resolve of this.#waiting.splice(0, this.#waiting.length - this.#unsent.length)) resolve(String(error));
    });
    return thread;
  }
}
