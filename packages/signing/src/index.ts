export { contentDigest } from "./digest.ts";
export { hasWithheld } from "./disclosures.ts";
export { dictionaryField, repeatingField } from "./fields.ts";
export { compact, type DetachedJws, publicPart, signDetached, UNENCODED, verifiesJwts, verifyDetached } from "./jws.ts";
export { isSignedBy, type Jwt, readJwt, signJwt } from "./jwt.ts";
export { type KeyRing, keyRing } from "./key-ring.ts";
export {
  findKey,
  generateKey,
  type PrivateJwk,
  publicHalf,
  type SigningKey,
  signingKey,
  type Verifier,
} from "./keys.ts";
export type { HttpMessage, HttpRequest, HttpResponse } from "./message.ts";
export { lastLinkHash, linksOf, readSdJwt, type SdJwt } from "./sd-jwt.ts";
export { SdJwtDraft } from "./sd-jwt-draft.ts";
export { signMessage, signResponse } from "./sign.ts";
export { isSigned, type VerifyOptions, verifyMessage } from "./verify.ts";
