// Signing, reading and verifying JSON Web Tokens. Their claims are the caller's to judge.
import { isObject, type JsonObject, type Jwk, parseJson } from "@tillgate/protocol";
import { SignJWT } from "jose";
import { verifyJws } from "./jws.ts";
import type { SigningKey } from "./keys.ts";

const COMPACT = /^([\w-]+)\.([\w-]+)\.[\w-]*$/;

/** Nothing in it can be trusted before `isSignedBy`. */
export interface Jwt {
  token: string;
  header: JsonObject;
  claims: JsonObject;
}

export function signJwt(claims: JsonObject, { algorithm, kid, privateKey }: SigningKey, typ = "JWT"): Promise<string> {
  return new SignJWT(claims).setProtectedHeader({ alg: algorithm.jwa, kid, typ }).sign(privateKey);
}

/** Undefined for anything but a compact JWS of a JSON object. */
export function readJwt(token: string): Jwt | undefined {
  const parts = COMPACT.exec(token)?.slice(1) ?? [];
  try {
    // Not jose's `decodeJwt`, which puts no limit on nesting.
    const [header, claims] = parts.map((part) => parseJson(Buffer.from(part, "base64url")));
    // A critical extension, such as an unencoded payload, would change what the signature means.
    return isObject(header) && isObject(claims) && !("crit" in header) ? { token, header, claims } : undefined;
  } catch {
    return undefined;
  }
}

export function isSignedBy({ token }: Jwt, jwk: Jwk): Promise<boolean> {
  const [header = "", payload = "", signature = ""] = token.split(".");
  return verifyJws({ protected: header, payload, signature }, jwk);
}
