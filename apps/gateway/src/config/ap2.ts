// The keys under `ap2`.
import { createPublicKey } from "node:crypto";
import { isObject, type Jwk } from "@tillgate/protocol";
import { verifiesJwts } from "@tillgate/signing";
import { z } from "zod";
import { Flag } from "./values.ts";

function isVerifyingKey(jwk: Jwk): boolean {
  try {
    createPublicKey({ key: jwk, format: "jwk" });
    return verifiesJwts(jwk);
  } catch {
    return false;
  }
}

const PublicKey = z
  .record(z.string(), z.unknown())
  .refine((jwk) => !("d" in jwk), "must be a public key, without d")
  .refine(isVerifyingKey, "must be a P-256, P-384, P-521 or Ed25519 key, as a JWK");

const Issuer = z.strictObject({
  iss: z.string().min(1).describe("The issuer's name, as its tokens have it in `iss`."),
  keys: z.array(PublicKey).min(1).describe("Its public keys, as JWKs."),
  credentials: z
    .array(
      z.string().refine((type) => !type.startsWith("mandate."), "must be a credential's type, and not a mandate's"),
    )
    .default([])
    .describe("The `vct` of each user credential whose holder may sign mandates, such as `com.emvco.dpc`."),
});

const Settings = z.strictObject({
  issuers: z.array(Issuer).default([]).describe("[Whom you trust](ap2.md#who-is-trusted) beside the calling platform."),
  known_as: z
    .array(z.string().min(1))
    .default([])
    .describe("Your other websites, with `https://`, and merchant ids, by which a mandate may name you."),
});

export const Ap2 = z.union([Flag, Settings], {
  // A union's own message would not say which key is wrong.
  error({ input, errors: [, issues = []] }) {
    if (!isObject(input)) return "must be true, false, or have the keys issuers and known_as";
    return issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": ")).join("; ");
  },
});
