// Keeps private keys unreadable in the database, for a merchant who sets a secret for that, and lets the secret change.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import type { PrivateJwk } from "@tillgate/signing";

export interface KeySecrets {
  /** When set, the signing keys are stored encrypted under it. */
  keySecret?: string;
  /** While the secret is being changed, the one that other replicas may still have. */
  previousKeySecret?: string;
}

/**
 * A key has a copy under each secret of the gateway that last wrote it. Replicas that go from the old secret to both,
 * and then from both to the new one, can therefore always read what the others have written.
 */
export interface Sealed {
  /** Either the key itself, or its AES-256-GCM nonce, ciphertext and tag. */
  material: PrivateJwk | string;
  /** The copy under the new secret, while `material` is under the previous one. */
  nextMaterial?: string;
}

/** The secret is not stretched, so a short one could be guessed from a copy of the database. */
const MIN_SECRET_LENGTH = 16;

const keyFrom = (secret: string): Buffer => Buffer.from(hkdfSync("sha256", secret, "", "tillgate signing keys", 32));

function encrypt(jwk: PrivateJwk, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyFrom(secret), nonce);
  const ciphertext = Buffer.concat([cipher.update(JSON.stringify(jwk)), cipher.final()]);
  return [nonce, ciphertext, cipher.getAuthTag()].map((part) => part.toString("base64url")).join(".");
}

/** Undefined unless the copy is encrypted under that secret. */
function decrypt(copy: Sealed["material"] | undefined, secret: string | undefined): PrivateJwk | undefined {
  if (typeof copy !== "string" || secret === undefined) return undefined;
  const [nonce, ciphertext, tag] = copy.split(".").map((part) => Buffer.from(part, "base64url")) as [
    Buffer,
    Buffer,
    Buffer,
  ];
  try {
    const decipher = createDecipheriv("aes-256-gcm", keyFrom(secret), nonce).setAuthTag(tag);
    return JSON.parse(Buffer.concat([decipher.update(ciphertext), decipher.final()]).toString());
  } catch {
    return undefined;
  }
}

const openWith = ({ material, nextMaterial }: Sealed, secret: string | undefined): PrivateJwk | undefined =>
  decrypt(material, secret) ?? decrypt(nextMaterial, secret);

/** The secrets that keys are stored under, the older first. Throws for a setting that cannot be meant. */
export function secretsIn({ keySecret, previousKeySecret }: KeySecrets): string[] {
  if (keySecret === undefined && previousKeySecret !== undefined) {
    throw new Error("TILLGATE_KEY_SECRET_PREVIOUS is set without TILLGATE_KEY_SECRET. Set that to the new secret.");
  }
  for (const [name, secret] of [
    ["TILLGATE_KEY_SECRET", keySecret],
    ["TILLGATE_KEY_SECRET_PREVIOUS", previousKeySecret],
  ]) {
    if (secret !== undefined && secret.length < MIN_SECRET_LENGTH) {
      throw new Error(`${name} must have at least ${MIN_SECRET_LENGTH} characters.`);
    }
  }
  return [...new Set([previousKeySecret, keySecret])].filter((secret) => secret !== undefined);
}

export function unseal(key: Sealed, secrets: readonly string[]): PrivateJwk {
  if (typeof key.material !== "string") return key.material;
  const jwk = secrets.map((secret) => openWith(key, secret)).find(Boolean);
  if (jwk) return jwk;
  throw new Error(
    "The signing keys are encrypted. Set TILLGATE_KEY_SECRET to the value that they were stored with. To change it, " +
      "put that value in TILLGATE_KEY_SECRET_PREVIOUS, and the new one in TILLGATE_KEY_SECRET. The keys are unchanged.",
  );
}

/** The key under these secrets and no other. It is returned as it came if that is so already. */
export function seal<Key extends Sealed>(key: Key, secrets: readonly string[]): Key {
  const jwk = unseal(key, secrets);
  const [first, second] = secrets;
  if (first === undefined) return key;
  const isNextRight = second === undefined ? key.nextMaterial === undefined : decrypt(key.nextMaterial, second);
  if (isNextRight && decrypt(key.material, first)) return key;
  // A slip in it would otherwise take away the copy that the replicas with the old secret read.
  if (second !== undefined && key.nextMaterial !== undefined && !openWith(key, first)) {
    throw new Error(
      "TILLGATE_KEY_SECRET_PREVIOUS is not a secret that the signing keys are stored with. Correct it, or remove it " +
        "if every replica has the new secret. The keys are unchanged.",
    );
  }
  return { ...key, material: encrypt(jwk, first), nextMaterial: second && encrypt(jwk, second) };
}
