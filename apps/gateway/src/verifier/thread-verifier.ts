// Verifies requests' signatures in batches, on one thread. Node's pool wakes a thread for each, which costs a server more.
import type { KeyObject } from "node:crypto";
import { Worker } from "node:worker_threads";
import type { Verifier } from "@tillgate/signing";

/** Bytes go as Latin-1 text, because a small Buffer would be copied with the whole pool that it is cut from. */
export type Job = [hash: string | null, data: string, key: KeyObject, signature: string];
export type Verdict = boolean | Error;

/** A full batch is sent ahead of the end of the turn, so that the two threads work side by side. */
const BATCH_SIZE = 5;

/** The thread starts with the first signature, and runs until `close`. */
export class ThreadVerifier implements Verifier {
  #thread: Worker | undefined;
  readonly #unsent: Job[] = [];
  /** In the order of the jobs, which is also that of their verdicts. */
  readonly #waiting: ((verdict: Verdict) => void)[] = [];

  async verify(hash: string | null, data: Buffer, key: KeyObject, signature: Buffer): Promise<boolean> {
    const verdict = await new Promise<Verdict>((resolve) => {
      this.#waiting.push(resolve);
      const count = this.#unsent.push([hash, data.toString("latin1"), key, signature.toString("latin1")]);
      if (count === BATCH_SIZE) this.#send();
      else if (count === 1) setImmediate(() => this.#send());
    });
    if (typeof verdict !== "boolean") throw verdict;
    return verdict;
  }

  async close(): Promise<void> {
    await this.#thread?.terminate();
  }

  #send(): void {
    if (this.#unsent.length === 0) return;
    this.#thread ??= this.#start();
    this.#thread.postMessage(this.#unsent.splice(0));
  }

  #start(): Worker {
    const thread = new Worker(new URL("./verify-thread.js", import.meta.url), {
      // The program's own flags, such as its loaders, are not for this thread.
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    thread.on("message", (verdicts: Verdict[]) => {
      for (const verdict of verdicts) this.#waiting.shift()?.(verdict);
    });
    // What was sent fails, and the next batch starts another thread.
    thread.on("error", (error) => {
      this.#thread = undefined;
      // A verdict that is still on its way would be taken for a later job's.
      thread.removeAllListeners("message");
      for (const settle of this.#waiting.splice(0, this.#waiting.length - this.#unsent.length)) settle(error);
    });
    return thread;
  }
}
