// JSON Web Signatures whose payload travels apart from them (RFC 7515, appendix F).
import type { SigningKey } from "./keys.ts";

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
