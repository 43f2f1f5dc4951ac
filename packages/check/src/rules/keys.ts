// What the keys in a profile must be.
import { createPublicKey } from "node:crypto";
import { type Jwk, ORDER } from "@tillgate/protocol";
import { findKey } from "@tillgate/signing";
import { objectsIn } from "../bindings.ts";
import type { Published, ValidProfile } from "../discovery.ts";
import { type Check, must, should, sinceAugust } from "../verdict.ts";

const PRIVATE_MEMBERS = ["d", "p", "q", "dp", "dq", "qi", "oth", "k"];
/** The vocabulary is open, so a key on any other curve is passed over. */
const CURVES: unknown[] = ["P-256", "P-384", "Ed25519"];

function imports(key: Jwk): boolean {
  try {
    return createPublicKey({ key, format: "jwk" }).type === "public";
  } catch {
    return false;
  }
}

/** Reads the document as it came, since a leak matters however malformed the rest is. */
export const keysPrivate: Check<Published> = {
  id: "keys.private",
  fix: "Treat that key as stolen: replace it now, and publish only the public members of the new one.",
  run({ document }) {
    for (const key of [...objectsIn(document.keys), ...objectsIn(document.signing_keys)]) {
      const leaked = PRIVATE_MEMBERS.filter((member) => member in key);
      must(leaked.length === 0, `Key ${JSON.stringify(key.kid)} has the private member ${leaked.join(", ")}.`);
    }
  },
};

export const keysUsable: Check<ValidProfile> = {
  id: "keys.usable",
  fix: "Publish a valid P-256 signing key with a kid of its own: under keys from 2026-08-25, under signing_keys before.",
  run({ release, profile }) {
    const keys = profile[release.keyList] ?? [];
    const misplaced = sinceAugust(release) && keys.length === 0 && profile.signing_keys?.length;
    must(!misplaced, "The keys are under signing_keys, and this release reads only keys.");
    for (const key of keys) must(!CURVES.includes(key.crv) || imports(key), `Key "${key.kid}" is not a valid key.`);

    const signing = keys.filter((key) => findKey([key], key.kid));
    const signsWebhooks = ORDER in profile.ucp.capabilities;
    must(
      signing.length > 0 || !signsWebhooks,
      `Order webhooks must be signed, and ${release.keyList} has no key for it.`,
    );
    should(new Set(keys.map(({ kid }) => kid)).size === keys.length, "Two keys have the same kid.");
    const universal = signing.length === 0 || signing.some(({ crv }) => crv === "P-256");
    should(universal, "No key is ES256, the one algorithm that every platform verifies.");
  },
};
