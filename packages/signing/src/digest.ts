// RFC 9530 Content-Digest, over the raw bytes of a body.
import { hash } from "node:crypto";
import { Fault } from "@tillgate/protocol";
import { bytesOf, dictionaryField } from "./fields.ts";
import type { HttpMessage } from "./message.ts";

export function contentDigest(body: Uint8Array): string {
  return `sha-256=:${hash("sha256", body, "base64")}:`;
}

/** UCP requires sha-256. Other algorithms may stand beside it, and are ignored. */
export function checkDigest({ headers, body }: HttpMessage): void {
  // Nearly every signer writes it just as we would.
  if (headers.get("content-digest") === contentDigest(body)) return;
  const claimed = bytesOf(dictionaryField(headers, "Content-Digest", "digest_mismatch").get("sha-256")?.[0]);
  if (!claimed) throw new Fault("digest_mismatch", "The Content-Digest header holds no sha-256 digest.");
  if (!claimed.equals(hash("sha256", body, "buffer"))) {
    throw new Fault("digest_mismatch", "The body does not match its Content-Digest.");
  }
}
