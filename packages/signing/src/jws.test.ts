import { generateKeyPairSync, sign } from "node:crypto";
import { jwtVerify } from "jose";
import { describe, expect, it } from "vitest";
import {
  compact,
  isSignedBy,
  readJwt,
  readSdJwt,
  signDetached,
  signingKey,
  signJwt,
  UNENCODED,
  verifyDetached,
} from "./index.ts";

const PAYLOAD = '{"sub":"Zoë"}';
const encoded = (text) => Buffer.from(text).toString("base64url");

describe.each([
  ["ES256", "sha256", generateKeyPairSync("ec", { namedCurve: "P-256" })],
  ["ES384", "sha384", generateKeyPairSync("ec", { namedCurve: "P-384" })],
  ["EdDSA", null, generateKeyPairSync("ed25519")],
])("an %s key", (alg, hash, { privateKey }) => {
  const key = signingKey({ ...privateKey.export({ format: "jwk" }), kid: "ours" });
  const detachedHolds = (jws, payload = PAYLOAD) =>
    verifyDetached(jws, Buffer.from(payload), async (kid) => (kid === key.kid ? key.publicJwk : undefined));
  const holds = async (jwt) => jwt !== undefined && isSignedBy(jwt, key.publicJwk);

  /** The signature is always the key's own and right, so only the header can be the reason to refuse it. */
  async function verdictsOn(members) {
    const header = encoded(JSON.stringify({ alg, kid: key.kid, ...members }));
    const input = Buffer.from(`${header}.${members.b64 === false ? PAYLOAD : encoded(PAYLOAD)}`);
    const signature = sign(hash, input, { key: privateKey, dsaEncoding: "ieee-p1363" }).toString("base64url");
    const token = `${header}.${encoded(PAYLOAD)}.${signature}`;
    return {
      detached: await detachedHolds(`${header}..${signature}`),
      jwt: await holds(readJwt(token)),
      issuer: await holds(readSdJwt(`${token}~`)?.issued),
      keyBinding: await holds(readSdJwt(`${await signJwt({}, key)}~${token}`)?.keyBinding),
    };
  }
  const all = (verdict) => ({ detached: verdict, jwt: verdict, issuer: verdict, keyBinding: verdict });

  it("verifies what names its algorithm", async () => {
    expect(await verdictsOn({})).toEqual(all(true));
  });

  it.each([
    ["an unknown crit", { crit: ["notary"], notary: true }],
    ["an unknown crit beside b64", { b64: false, crit: ["b64", "notary"], notary: true }],
    ["an unencoded payload that is not marked critical", { b64: false }],
    ["another curve's alg", { alg: "ES512" }],
    ["a symmetric alg", { alg: "HS256" }],
    ["the alg none", { alg: "none" }],
    ["no alg", { alg: undefined }],
  ])("refuses %s", async (_, members) => {
    expect(await verdictsOn(members)).toEqual(all(false));
  });

  it("takes an unencoded payload only in a detached JWS", async () => {
    expect(await verdictsOn(UNENCODED)).toEqual({ ...all(false), detached: true });
  });

  it.each([{}, UNENCODED])("signs a detached payload, and no other, under the header %j", async (header) => {
    const jws = compact(await signDetached(PAYLOAD, key, header));
    expect([await detachedHolds(jws), await detachedHolds(jws, "{}")]).toEqual([true, false]);
  });

  it("signs a JWT", async () => {
    const { protectedHeader, payload } = await jwtVerify(await signJwt({ sub: "Zoë" }, key), key.publicJwk);
    expect([protectedHeader, payload]).toEqual([{ alg, kid: "ours", typ: "JWT" }, { sub: "Zoë" }]);
  });
});
