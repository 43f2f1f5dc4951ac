export { contentDigest } from "./digest.ts";
export { dictionaryField } from "./fields.ts";
export { type DetachedJws, signDetached } from "./jws.ts";
export { type KeyRing, keyRing } from "./key-ring.ts";
export { findKey, generateKey, type PrivateJwk, type SigningKey, signingKey } from "./keys.ts";
export type { HttpMessage, HttpRequest, HttpResponse } from "./message.ts";
export { signMessage } from "./sign.ts";
export { isSigned, type VerifyOptions, verifyMessage } from "./verify.ts";
