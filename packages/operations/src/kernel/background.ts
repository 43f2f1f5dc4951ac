// Work that goes on between calls.
import { Conflict } from "../ports/store.ts";
import type { Logger } from "./runtime.ts";

export interface Loop {
  /** Cuts the pause short. */
  wake(): void;
  /** Resolves once the last run has ended. */
  ended: Promise<void>;
}

/** Runs `task` now and after every pause, until `signal` aborts. */
export function repeat(task: () => Promise<unknown>, pauseMs: number, signal: AbortSignal, log: Logger): Loop {
  let wake = (): void => {};
  signal.addEventListener("abort", () => wake(), { once: true });
  async function run(): Promise<void> {
    while (!signal.aborted) {
      // Made before the task starts, so that a wake during it is not lost.
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      await task().catch((err) => log.error({ err }, "background work failed"));
      const timer = setTimeout(wake, pauseMs).unref();
      await woken;
      clearTimeout(timer);
      // Lets calls and finished attempts have their turn, however often the loop is woken.
      await new Promise(setImmediate);
    }
  }
  return { wake: () => wake(), ended: run() };
}

const POOL_SIZE = 100;

/** Work that runs side by side, so that one call that hangs holds up no other. */
export class Pool {
  readonly #log: Logger;
  readonly #running = new Set<Promise<unknown>>();

  constructor(log: Logger) {
    this.#log = log;
  }

  get room(): number {
    return POOL_SIZE - this.#running.size;
  }

  /** Losing a record to another writer is no failure: that one goes on with it. */
  add(work: Promise<unknown>): void {
    const running = work
      .catch((err) => err instanceof Conflict || this.#log.error({ err }, "background work failed"))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  async settled(): Promise<void> {
    await Promise.all(this.#running);
  }
}

/** Aborts when any of `signals` does, and then holds on to none of them. `AbortSignal.any` leaks on a long-lived one. */
export function linked(...signals: AbortSignal[]): AbortController {
  const controller = new AbortController();
  for (const signal of signals)
    signal.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  if (signals.some(({ aborted }) => aborted)) controller.abort();
  return controller;
}

/** Rejects once the time is up. The work itself is not stopped. */
export async function withinTime<Result>(work: Result | Promise<Result>, ms: number): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`There was no answer within ${ms} ms.`)), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
