// The thread that `ThreadVerifier` starts. It is JavaScript, because Node.js 20 must load it as it is, also from source.
import { verify } from "node:crypto";
import { parentPort } from "node:worker_threads";

/** @import { Job, Verdict } from "./thread-verifier.ts" */

/** @type {(job: Job) => Verdict} */
function verdictOn([hash, data, key, signature]) {
  try {
    const raw = /** @type {const} */ ({ key, dsaEncoding: "ieee-p1363" });
    return verify(hash, Buffer.from(data, "latin1"), raw, Buffer.from(signature, "latin1"));
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

parentPort?.on("message", (jobs) => parentPort?.postMessage(jobs.map(verdictOn)));
