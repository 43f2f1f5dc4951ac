// Verifies in batches, on one thread. Waking a thread of the pool for each signature costs a server a fifth of its time.
import { type KeyObject, sign } from "node:crypto";
import { Worker } from "node:worker_threads";
import { type Engine, raw, threadPool } from "./engine.ts";

/** A full one is sent ahead of the end of the turn, so that the two threads work side by side. */
const BATCH = 3;

/** Bytes go as Latin-1 text, because a small Buffer would be copied with the whole pool that it is cut from. */
type Job = [id: number, hash: string | null, data: string, key: KeyObject, signature: string];
type Result = [id: number, value: boolean | Error];

/** It is started from its own text, so it must use nothing outside itself. */
function runThread(load: NodeJS.Require): void {
  const { parentPort }: typeof import("node:worker_threads") = load("node:worker_threads");
  const { verify }: typeof import("node:crypto") = load("node:crypto");
  function run([id, hash, text, key, signature]: Job): Result {
    const bytesOf = (latin1: string): Buffer => Buffer.from(latin1, "latin1");
    try {
      return [id, verify(hash, bytesOf(text), { key, dsaEncoding: "ieee-p1363" }, bytesOf(signature))];
    } catch (error) {
      return [id, error as Error];
    }
  }
  parentPort?.on("message", (jobs: Job[]) => parentPort.postMessage(jobs.map(run)));
}

const textOf = ({ buffer, byteOffset, length }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, length).toString("latin1");

export class BatchingEngine implements Engine {
  #thread: Worker | undefined;
  #unsent: Job[] = [];
  #nextId = 0;
  readonly #waiting = new Map<number, (value: Result[1]) => void>();

  /** An ES256 signature takes no longer to make than to hand over. An ES384 one would hold up every other call. */
  async sign(hash: string | null, data: Uint8Array, key: KeyObject): Promise<Buffer> {
    return hash === "sha256" ? sign(hash, data, raw(key)) : threadPool.sign(hash, data, key);
  }

  verify(hash: string | null, data: Uint8Array, key: KeyObject, signature: Uint8Array): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      this.#waiting.set(id, (value) => (typeof value === "object" ? reject(value) : resolve(value)));
      const count = this.#unsent.push([id, hash, textOf(data), key, textOf(signature)]);
      if (count === BATCH) this.#send();
      else if (count === 1) setImmediate(() => this.#send());
    });
  }

  #send(): void {
    if (this.#unsent.length === 0) return;
    this.#thread ??= this.#start();
    this.#thread.ref();
    this.#thread.postMessage(this.#unsent);
    this.#unsent = [];
  }

  #start(): Worker {
    const thread = new Worker(`(${runThread})(require)`, {
      eval: true,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    const settle = ([id, value]: Result): void => {
      this.#waiting.get(id)?.(value);
      this.#waiting.delete(id);
    };
    thread.on("message", (results: Result[]) => {
      for (const result of results) settle(result);
      if (this.#waiting.size === 0) thread.unref();
    });
    // The next job starts another.
    thread.on("error", (cause) => {
      this.#thread = undefined;
      for (const id of this.#waiting.keys()) settle([id, new Error("The verifying thread has failed.", { cause })]);
    });
    return thread;
  }
}
