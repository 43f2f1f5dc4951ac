// Where the arithmetic of signatures is done. It is never the main thread.
import { type KeyObject, sign, verify } from "node:crypto";
import { promisify } from "node:util";

export interface Engine {
  sign(hash: string | null, data: Uint8Array, key: KeyObject): Promise<Buffer>;
  verify(hash: string | null, data: Uint8Array, key: KeyObject, signature: Uint8Array): Promise<boolean>;
}

/** RFC 9421 section 3.3.4 and JWS both want r and s side by side, not DER. */
const raw = (key: KeyObject) => ({ key, dsaEncoding: "ieee-p1363" }) as const;
const signAsync = promisify(sign);
const verifyAsync = promisify(verify);

/** Node's own thread pool, unless the process chooses another. */
export let engine: Engine = {
  sign: (hash, data, key) => signAsync(hash, data, raw(key)),
  verify: (hash, data, key, signature) => verifyAsync(hash, data, raw(key), signature),
};

export function useEngine(chosen: Engine): void {
  engine = chosen;
}
