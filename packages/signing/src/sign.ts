// RFC 9421 section 3.1, covering what UCP requires.
import type { InnerList } from "structured-headers";
import { contentDigest } from "./digest.ts";
import type { SigningKey } from "./keys.ts";
import { type Fields, type HttpMessage, requiredComponents } from "./message.ts";
import { signatureBase, signatureParameters } from "./signature-base.ts";

const LABEL = "sig1";

/** Sets the message's `Content-Digest`, `Signature-Input` and `Signature` headers. */
export async function signMessage(
  message: HttpMessage,
  key: SigningKey,
  now: number,
  alsoCovering: readonly string[] = [],
): Promise<void> {
  const { headers, body } = message;
  if (body.length > 0) headers.set("content-digest", contentDigest(body));
  const input: InnerList = [
    [...requiredComponents(message), ...alsoCovering].map((name) => [name, new Map()]),
    new Map<string, string | number>([
      ["created", Math.floor(now / 1000)],
      ["keyid", key.kid],
    ]),
  ];
  const parameters = signatureParameters(input);
  const signature = await key.sign(signatureBase(message, input, parameters));
  headers.set("signature-input", `${LABEL}=${parameters}`);
  headers.set("signature", `${LABEL}=:${signature.toString("base64")}:`);
}

/** As `signMessage`, for headers that are a plain object with lower-case names. */
export function signResponse(
  status: number,
  fields: Record<string, string>,
  body: Uint8Array,
  key: SigningKey,
  now: number,
): Promise<void> {
  const headers: Fields = {
    get: (name) => fields[name] ?? null,
    has: (name) => name in fields,
    set(name, value) {
      fields[name] = value;
    },
  };
  return signMessage({ status, headers, body }, key, now);
}
