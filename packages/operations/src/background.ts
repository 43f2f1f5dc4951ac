// Work that goes on between calls.
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "./runtime.ts";

/** Runs `task` now and after every pause until `signal` aborts. Resolves once the last run has ended. */
export async function repeat(
  task: () => Promise<void>,
  pauseMs: number,
  signal: AbortSignal,
  log: Logger,
): Promise<void> {
  while (!signal.aborted) {
    await task().catch((err) => log.error({ err }, "background work failed"));
    await sleep(pauseMs, undefined, { signal, ref: false }).catch(() => {});
  }
}
