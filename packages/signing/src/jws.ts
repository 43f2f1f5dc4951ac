// JSON Web Signatures whose payload travels apart from them (RFC 7515, appendix F).
import type { Jwk } from "@tillgate/protocol";
import { decodeProtectedHeader } from "jose";
import { type SigningKey, verifyingKey } from "./keys.ts";

export interface DetachedJws {
  protected: string;
  signature: string;
}

const base64url = (text: string): string => Buffer.from(text).toString("base64url");

/** RFC 7797: the payload is signed as it is, without base64. */
export const UNENCODED = { b64: false, crit: ["b64"] };

export function compact(jws: DetachedJws): string {
  return `${jws.protected}..${jws.signature}`;
}

/** Whether the compact `jws` signs `payload`. Its key decides the algorithm. */
export async function verifyDetached(
  jws: string,
  payload: Uint8Array,
  resolveKey: (kid: string) => Promise<Jwk | undefined>,
): Promise<boolean> {
  const [, header, signature] = /^([\w-]+)\.\.([\w-]+)$/.exec(jws) ?? [];
  if (!header || !signature) return false;
  try {
    const { kid, b64 } = decodeProtectedHeader(jws);
    const jwk = await resolveKey(kid ?? "");
    const signed = b64 === false ? payload : Buffer.from(Buffer.from(payload).toString("base64url"));
    const data = Buffer.concat([Buffer.from(`${header}.`), signed]);
    return jwk !== undefined && (await verifyingKey(jwk).verify(data, Buffer.from(signature, "base64url")));
  } catch {
    return false;
  }
}

export async function signDetached(
  payload: string,
  key: SigningKey,
  header: Record<string, unknown> = {},
): Promise<DetachedJws> {
  const encodedHeader = base64url(JSON.stringify({ alg: key.algorithm.jwa, kid: key.kid, ...header }));
  const signature = await key.sign(
    Buffer.from(`${encodedHeader}.${header.b64 === false ? payload : base64url(payload)}`),
  );
  return { protected: encodedHeader, signature: signature.toString("base64url") };
}
