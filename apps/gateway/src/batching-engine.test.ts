import { generateKeyPairSync } from "node:crypto";
import { threadPool as pool } from "@tillgate/signing";
import { expect, it } from "vitest";
import { BatchingEngine } from "./batching-engine.ts";

const batching = new BatchingEngine();
const KINDS = [
  ["sha256", generateKeyPairSync("ec", { namedCurve: "P-256" })],
  ["sha384", generateKeyPairSync("ec", { namedCurve: "P-384" })],
  [null, generateKeyPairSync("ed25519")],
];
const EVERY_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => byte);

it("agrees with the thread pool on each of many jobs at once", async () => {
  async function verdicts(index) {
    const [hash, { privateKey, publicKey }] = KINDS[index % KINDS.length];
    const data = EVERY_BYTE.subarray(index);
    const [ours, theirs] = await Promise.all([batching, pool].map((each) => each.sign(hash, data, privateKey)));
    return Promise.all([
      pool.verify(hash, data, publicKey, ours),
      batching.verify(hash, data, publicKey, theirs),
      batching.verify(hash, data.subarray(1), publicKey, theirs),
      batching.verify(hash, data, publicKey, theirs.toReversed()),
    ]);
  }
  const all = await Promise.all(Array.from({ length: 30 }, (_, index) => verdicts(index)));
  expect(all).toEqual(Array(30).fill([true, true, false, false]));
});

it.each([0, 5, 200])("does not accept a signature of %i bytes", async (length) => {
  for (const [hash, { publicKey }] of KINDS) {
    expect(await batching.verify(hash, EVERY_BYTE, publicKey, new Uint8Array(length))).toBe(false);
  }
});

it("fails one job of a batch alone", async () => {
  const [hash, { privateKey, publicKey }] = KINDS[0];
  const signature = await batching.sign(hash, EVERY_BYTE, privateKey);
  const results = await Promise.allSettled(
    ["no such hash", hash].map((each) => batching.verify(each, EVERY_BYTE, publicKey, signature)),
  );
  expect(results).toMatchObject([{ status: "rejected" }, { status: "fulfilled", value: true }]);
});
