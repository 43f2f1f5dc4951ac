import { generateKeyPairSync, sign } from "node:crypto";
import { afterAll, expect, it } from "vitest";
import { ThreadVerifier } from "./thread-verifier.ts";

const verifier = new ThreadVerifier();
afterAll(() => verifier.close());

const KINDS = [
  ["sha256", generateKeyPairSync("ec", { namedCurve: "P-256" })],
  ["sha384", generateKeyPairSync("ec", { namedCurve: "P-384" })],
  [null, generateKeyPairSync("ed25519")],
];
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const signed = (hash, data, key) => sign(hash, data, { key, dsaEncoding: "ieee-p1363" });

it("gives each of many jobs at once its own verdict", async () => {
  function verdicts(index) {
    const [hash, { privateKey, publicKey }] = KINDS[index % KINDS.length];
    const data = EVERY_BYTE.subarray(index);
    const signature = signed(hash, data, privateKey);
    return Promise.all([
      verifier.verify(hash, data, publicKey, signature),
      verifier.verify(hash, data.subarray(1), publicKey, signature),
      verifier.verify(hash, data, publicKey, Buffer.from(signature).reverse()),
    ]);
  }
  const all = await Promise.all(Array.from({ length: 30 }, (_, index) => verdicts(index)));
  expect(all).toEqual(Array(30).fill([true, false, false]));
});

it.each([0, 5, 200])("does not accept a signature of %i bytes", async (length) => {
  for (const [hash, { publicKey }] of KINDS) {
    expect(await verifier.verify(hash, EVERY_BYTE, publicKey, Buffer.alloc(length))).toBe(false);
  }
});

it("fails one job of a batch alone", async () => {
  const [hash, { privateKey, publicKey }] = KINDS[0];
  const signature = signed(hash, EVERY_BYTE, privateKey);
  const results = await Promise.allSettled(
    ["no such hash", hash].map((each) => verifier.verify(each, EVERY_BYTE, publicKey, signature)),
  );
  expect(results).toMatchObject([{ status: "rejected" }, { status: "fulfilled", value: true }]);
});
