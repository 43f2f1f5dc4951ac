// The merchant's signing keys: made at first start, shared through the store, and changed without a restart.
import { Fault } from "@tillgate/protocol";
import { generateKey, type KeyRing, keyRing, type PrivateJwk } from "@tillgate/signing";
import type { Note } from "../../ports/records/record.ts";
import type { Store } from "../../ports/store.ts";
import { retryingConflicts, successor } from "../revisions.ts";
import { type KeySecrets, type Sealed, seal, secretsIn, unseal } from "./encryption.ts";

export const KEYS_NOTE = "gateway:signing-keys";

/** How long anyone may cache a public document, such as the profile. */
export const PUBLIC_MAX_AGE_SECONDS = 300;
/** A new key signs only once every cached copy of the profile has it. */
const ANNOUNCED_MS = (PUBLIC_MAX_AGE_SECONDS + 10) * 1000;

interface StoredKey extends Sealed {
  kid: string;
  createdAt: number;
  signsFrom: number;
  /** When it leaves the profile, and what it signed stops verifying. */
  retiresAt?: number;
}

export interface KeyView {
  kid: string;
  state: "next" | "signing" | "retiring";
  created_at: string;
  signs_from: string;
  retires_at?: string;
}

const iso = (time: number): string => new Date(time).toISOString();

function unretired(keys: readonly StoredKey[], now: number): StoredKey[] {
  return keys.filter(({ retiresAt = Number.POSITIVE_INFINITY }) => retiresAt > now);
}

/** Keys are kept from the oldest. With none old enough, as after a revocation, the next one takes over at once. */
function signerAmong(keys: readonly StoredKey[], now: number): StoredKey | undefined {
  return keys.findLast(({ signsFrom }) => signsFrom <= now) ?? keys[0];
}

export class SigningKeys {
  readonly #store: Store;
  readonly #now: () => number;
  readonly #secrets: readonly string[];
  #note: Pick<Note<StoredKey[]>, "revision" | "value"> = { revision: 0, value: [] };
  #ring: { kids: string; ring: KeyRing } | undefined;

  private constructor(store: Store, now: () => number, secrets: readonly string[]) {
    this.#store = store;
    this.#now = now;
    this.#secrets = secrets;
  }

  /** Gateways that start at the same moment all end up with the key of the one that stored it first. */
  static async open(store: Store, now: () => number, secrets: KeySecrets): Promise<SigningKeys> {
    const signingKeys = new SigningKeys(store, now, secretsIn(secrets));
    // This reads every key, so a wrong secret stops the start, not the first sale.
    await signingKeys.#change((keys) => keys);
    return signingKeys;
  }

  ring(): KeyRing {
    const keys = unretired(this.#note.value, this.#now());
    const signer = signerAmong(keys, this.#now());
    const ordered = keys.toSorted((a, b) => Number(b === signer) - Number(a === signer));
    const kids = ordered.map(({ kid }) => kid).join();
    if (this.#ring?.kids !== kids) {
      const jwks = ordered.map((key) => unseal(key, this.#secrets));
      this.#ring = { kids, ring: keyRing(jwks as [PrivateJwk]) };
    }
    return this.#ring.ring;
  }

  /** Takes up what another gateway has changed. */
  async reload(): Promise<void> {
    this.#adopt(await this.#read());
  }

  async list(): Promise<KeyView[]> {
    await this.reload();
    const now = this.#now();
    const keys = unretired(this.#note.value, now);
    return keys.map((key) => ({
      kid: key.kid,
      state: key === signerAmong(keys, now) ? "signing" : key.signsFrom > now ? "next" : "retiring",
      created_at: iso(key.createdAt),
      signs_from: iso(key.signsFrom),
      retires_at: key.retiresAt === undefined ? undefined : iso(key.retiresAt),
    }));
  }

  /** The old keys stay published for `graceMs` after the new one has begun to sign. */
  async rotate(graceMs: number): Promise<void> {
    const next = await this.#newKey(this.#now() + ANNOUNCED_MS);
    await this.#change((keys) => [...keys.map((key) => ({ retiresAt: next.signsFrom + graceMs, ...key })), next]);
  }

  /** Removes a key from the profile at once. If it was signing, a key that has never signed takes over. */
  async revoke(kid: string): Promise<void> {
    const now = this.#now();
    const spare = await this.#newKey(now);
    await this.#change((keys) => {
      const revoked = keys.find((key) => key.kid === kid);
      if (!revoked) throw new Fault("not_found", `There is no published key "${kid}".`);
      const kept = keys.filter((key) => key !== revoked);
      const next = keys.at(-1);
      if (revoked === signerAmong(keys, now)) {
        return next && next !== revoked ? [...kept.slice(0, -1), { ...next, signsFrom: now }] : [...kept, spare];
      }
      // Revoking the key that was to come next calls the rotation off.
      return revoked === next
        ? kept.map((key) => (key === kept.at(-1) ? { ...key, retiresAt: undefined } : key))
        : kept;
    });
  }

  async #newKey(signsFrom: number): Promise<StoredKey> {
    const jwk = await generateKey();
    return { kid: jwk.kid, material: jwk, createdAt: this.#now(), signsFrom };
  }

  async #read(): Promise<Note<StoredKey[]> | undefined> {
    return (await this.#store.get("notes", KEYS_NOTE)) as Note<StoredKey[]> | undefined;
  }

  /** A slow read must not bring a revoked key back. */
  #adopt(note: Note<StoredKey[]> | undefined): void {
    if (note && note.revision > this.#note.revision) this.#note = note;
  }

  /**
   * Stores every key under this gateway's secrets, so one that cannot read the others' keys cannot add its own.
   * Any write also drops the keys that have retired.
   */
  #change(change: (keys: StoredKey[]) => StoredKey[]): Promise<void> {
    return retryingConflicts(async () => {
      const note = await this.#read();
      const keys = note ? unretired(note.value, this.#now()) : [await this.#newKey(this.#now())];
      const value = change(keys).map((key) => seal(key, this.#secrets));
      if (note && value.length === keys.length && value.every((key, index) => key === keys[index]))
        return this.#adopt(note);
      const record = { ...successor(KEYS_NOTE, note, this.#now()), value };
      await this.#store.commit([{ kind: "notes", record }]);
      // As it will be read back, without the members that are undefined.
      this.#adopt(JSON.parse(JSON.stringify(record)));
    });
  }
}

/** Builds something that depends on the keys, such as a profile, once for each state of them. */
export function perKeyRing<Value>(keys: () => KeyRing, build: () => Value): () => Value {
  const built = new WeakMap<KeyRing, Value>();
  return () => {
    const ring = keys();
    const value = built.get(ring) ?? build();
    built.set(ring, value);
    return value;
  };
}
