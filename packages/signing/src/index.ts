export { contentDigest } from "./digest.ts";
export { dictionaryField } from "./fields.ts";
export { compact, type DetachedJws, signDetached, UNENCODED } from "./jws.ts";
export { type KeyRing, keyRing } from "./key-ring.ts";
export { findKey, generateKey, type PrivateJwk, type SigningKey, signingKey } from "./keys.ts";
export type { HttpMessage, HttpRequest, HttpResponse } from "./message.ts";
export { signMessage } from "./sign.ts";
export { isSigned, type VerifyOptions, verifyMessage } from "./verify.ts";
