// Verifies in batches, on one thread. Waking a thread of the pool for each signature costs a server a fifth of its time.
import { type KeyObject, sign } from "node:crypto";
import { BatchThread } from "@tillgate/operations";
import { type Engine, rawSignatures, threadPool } from "@tillgate/signing";

/** Bytes go as Latin-1 text, because a small Buffer would be copied with the whole pool that it is cut from. */
type Job = [hash: string | null, data: string, key: KeyObject, signature: string];
type Result = boolean | Error;

/** It is started from its own text, so it must use nothing outside itself. */
function runThread(load: NodeJS.Require): void {
  const { parentPort }: typeof import("node:worker_threads") = load("node:worker_threads");
  const { verify }: typeof import("node:crypto") = load("node:crypto");
  function run([hash, text, key, signature]: Job): Result {
    const bytesOf = (latin1: string): Buffer => Buffer.from(latin1, "latin1");
    try {
      return verify(hash, bytesOf(text), { key, dsaEncoding: "ieee-p1363" }, bytesOf(signature));
    } catch (error) {
      return error as Error;
    }
  }
  parentPort?.on("message", (jobs: Job[]) => parentPort.postMessage(jobs.map(run)));
}

const textOf = ({ buffer, byteOffset, length }: Uint8Array): string =>
  Buffer.from(buffer, byteOffset, length).toString("latin1");

export class BatchingEngine implements Engine {
  readonly #thread = new BatchThread<Job, Result>({
    body: runThread,
    batchSize: 3,
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });

  /** An ES256 signature takes no longer to make than to hand over. An ES384 one would hold up every other call. */
  async sign(hash: string | null, data: Uint8Array, key: KeyObject): Promise<Buffer> {
    return hash === "sha256" ? sign(hash, data, rawSignatures(key)) : threadPool.sign(hash, data, key);
  }

  async verify(hash: string | null, data: Uint8Array, key: KeyObject, signature: Uint8Array): Promise<boolean> {
    const result = await this.#thread.run([hash, textOf(data), key, textOf(signature)]);
    if (typeof result !== "boolean") throw result;
    return result;
  }
}
