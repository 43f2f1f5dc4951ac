// Keeps private keys unreadable in the database, for a merchant who sets a secret for that.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import type { PrivateJwk } from "@tillgate/signing";

/** Either the key itself, or its AES-256-GCM nonce, ciphertext and tag. */
export type Material = PrivateJwk | string;

/** The secret is not stretched, so a short one could be guessed from a copy of the database. */
export const MIN_SECRET_LENGTH = 16;

const keyFrom = (secret: string): Buffer => Buffer.from(hkdfSync("sha256", secret, "", "tillgate signing keys", 32));

export function encrypt(jwk: PrivateJwk, secret: string | undefined): Material {
  if (secret === undefined) return jwk;
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyFrom(secret), nonce);
  const ciphertext = Buffer.concat([cipher.update(JSON.stringify(jwk)), cipher.final()]);
  return [nonce, ciphertext, cipher.getAuthTag()].map((part) => part.toString("base64url")).join(".");
}

export function decrypt(material: Material, secret: string | undefined): PrivateJwk {
  if (typeof material !== "string") return material;
  const [nonce, ciphertext, tag] = material.split(".").map((part) => Buffer.from(part, "base64url")) as [
    Buffer,
    Buffer,
    Buffer,
  ];
  try {
    const decipher = createDecipheriv("aes-256-gcm", keyFrom(secret ?? ""), nonce).setAuthTag(tag);
    return JSON.parse(Buffer.concat([decipher.update(ciphertext), decipher.final()]).toString());
  } catch {
    throw new Error("The signing keys are encrypted. Set TILLGATE_KEY_SECRET to the value that they were stored with.");
  }
}
