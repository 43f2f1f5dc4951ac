// Where the arithmetic of signatures is done.
import { type KeyObject, type SignKeyObjectInput, sign, verify } from "node:crypto";
import { promisify } from "node:util";

export interface Engine {
  sign(hash: string | null, data: Uint8Array, key: KeyObject): Promise<Buffer>;
  verify(hash: string | null, data: Uint8Array, key: KeyObject, signature: Uint8Array): Promise<boolean>;
}

/** RFC 9421 section 3.3.4 and JWS both want r and s side by side, not DER. */
export const rawSignatures = (key: KeyObject): SignKeyObjectInput => ({ key, dsaEncoding: "ieee-p1363" });
const signAsync = promisify(sign);
const verifyAsync = promisify(verify);

export const threadPool: Engine = {
  sign: (hash, data, key) => signAsync(hash, data, rawSignatures(key)),
  verify: (hash, data, key, signature) => verifyAsync(hash, data, rawSignatures(key), signature),
};

/** Node's own thread pool, unless the process chooses another. */
export let engine: Engine = threadPool;

export function useEngine(chosen: Engine): void {
  engine = chosen;
}
