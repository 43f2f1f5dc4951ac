// Hands jobs to a thread in batches, because waking it for each would cost as much as a small job does.
import { Worker, type WorkerOptions } from "node:worker_threads";

export interface BatchThreadSettings extends Pick<WorkerOptions, "workerData" | "resourceLimits"> {
  /** Gets lists of jobs, and posts lists of results in their order. It runs from its text, so it can use nothing outside itself. */
  body(load: NodeJS.Require): void;
  /** A full batch is sent ahead of the end of the turn, so that the two threads work side by side. */
  batchSize: number;
}

/** The thread starts with the first job, and keeps the process alive only while it has work. */
export class BatchThread<Job, Result> {
  readonly #settings: BatchThreadSettings;
  #thread: Worker | undefined;
  #unsent: Job[] = [];
  /** In the order of the jobs. */
  readonly #waiting: { resolve(result: Result): void; reject(error: Error): void }[] = [];

  constructor(settings: BatchThreadSettings) {
    this.#settings = settings;
  }

  /** Rejects if the thread fails while it has the job. */
  run(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      const count = this.#unsent.push(job);
      if (count === this.#settings.batchSize) this.#send();
      else if (count === 1) setImmediate(() => this.#send());
    });
  }

  async terminate(): Promise<void> {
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
    const { body, workerData, resourceLimits } = this.#settings;
    const thread = new Worker(`(${body})(require)`, { eval: true, execArgv: [], workerData, resourceLimits });
    thread.on("message", (results: Result[]) => {
      for (const result of results) this.#waiting.shift()?.resolve(result);
      if (this.#waiting.length === 0) thread.unref();
    });
    // The next job starts another.
    thread.on("error", (error) => {
      this.#thread = undefined;
      // A result that is still on its way would be taken for a later job's.
      thread.removeAllListeners("message");
      const lost = this.#waiting.splice(0, this.#waiting.length - this.#unsent.length);
      for (const { reject } of lost) reject(new Error(String(error), { cause: error }));
    });
    return thread;
  }
}
