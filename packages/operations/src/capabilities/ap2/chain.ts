// Verifies a Delegate SD-JWT: a trusted key has signed its first link, and each link names the key that signs the next.
import { isObject, type JsonObject, type Jwk } from "@tillgate/protocol";
import { findKey, isSignedBy, type Jwt, linksOf, readSdJwt, type SdJwt, verifiesJwts } from "@tillgate/signing";
import {
  assertAudience,
  assertHolderSigned,
  assertPresentedNow,
  CLOCK_SKEW_S,
  verifyKeyBinding,
} from "./key-binding.ts";
import { outOfScope, Refusal, unverifiable } from "./refusal.ts";
import type { TrustedIssuer, Verifier } from "./settings.ts";

/** A user's credential, their open mandate, one agent's delegation to another, and the closed mandate. */
const MAX_LINKS = 4;

export interface Link {
  sdJwt: SdJwt;
  content: JsonObject;
  /** The content and the claims around it. Each may restrict the mandate, and neither overrules the other. */
  levels: JsonObject[];
  /** Their `cnf` claims. */
  confirmations: unknown[];
}

export interface Signer {
  key: Jwk;
  /** Absent if the key is the platform's. */
  issuer?: TrustedIssuer;
}

function readLink(token: string): Link {
  const sdJwt = readSdJwt(token);
  if (!sdJwt) throw unverifiable("The mandate is not an SD-JWT, or has a disclosure that its issuer did not sign.");
  // AP2 wraps a mandate's content in `delegate_payload`. A plain SD-JWT has it among its own claims.
  const [content, ...others] = [sdJwt.claims.delegate_payload ?? sdJwt.claims].flat();
  // The token is kept as evidence, so it must not bring a payment mandate along.
  if (!isObject(content) || others.length > 0)
    throw outOfScope("Disclose the checkout mandate alone in delegate_payload.");
  const levels = [...new Set([sdJwt.claims, content])];
  return { sdJwt, content, levels, confirmations: levels.flatMap(({ cnf }) => (cnf === undefined ? [] : [cnf])) };
}

/** The draft spells these types with either sign. */
const typeOf = ({ issued: { header } }: SdJwt): string =>
  typeof header.typ === "string" ? header.typ.replace(/^kb-/, "kb+") : "";

function possibleSigners({ header: { kid }, claims }: Jwt, { platformKeys, issuers }: Verifier): Signer[] {
  const named = (keys: readonly Jwk[], id: unknown): Jwk[] =>
    typeof id === "string" ? [findKey(keys, id) ?? []].flat() : [];
  // A profile with one key leaves no doubt.
  const own = named(platformKeys, kid ?? (platformKeys.length === 1 ? platformKeys[0]?.kid : undefined));
  const trusted = issuers.flatMap((issuer) => {
    // A credential that comes with a certificate often has no `kid`.
    const keys = issuer.iss === claims.iss ? issuer.keys : named(issuer.keys, kid);
    return keys.map((key) => ({ key, issuer }));
  });
  return [...trusted, ...own.map((key) => ({ key }))].filter(({ key }) => verifiesJwts(key));
}

async function signerOf({ sdJwt }: Link, verifier: Verifier): Promise<Signer> {
  if (typeOf(sdJwt).startsWith("kb+sd-jwt"))
    throw unverifiable("The chain lacks its first link. Join the links with ~~.");
  const signers = possibleSigners(sdJwt.issued, verifier);
  for (const signer of signers) if (await isSignedBy(sdJwt.issued, signer.key)) return signer;
  if (signers.length > 0) throw unverifiable("The mandate's signature does not verify under its issuer's key.");
  throw new Refusal(
    "agent_missing_key",
    "The mandate's kid must name an ES256, ES384, ES512 or Ed25519 signing key " +
      "in the platform's profile, or of an issuer that this business trusts.",
  );
}

async function assertFollows({ sdJwt, content, confirmations }: Link, previous: Link): Promise<void> {
  const before = previous.sdJwt;
  if (before.keyBinding) throw unverifiable("Only a chain's last link may have a key-binding JWT.");
  const type = confirmations.length > 0 ? "kb+sd-jwt+kb" : "kb+sd-jwt";
  if (typeOf(sdJwt) !== type || content === sdJwt.claims || typeof sdJwt.claims.iat !== "number") {
    throw unverifiable("A later link needs delegate_payload, iat, and the type kb+sd-jwt or, with cnf, kb+sd-jwt+kb.");
  }
  await assertHolderSigned(sdJwt.issued, previous.confirmations);
  // Without this, a key that two mandates name could close one of them and present the other.
  const { sd_hash, issuer_jwt_hash } = sdJwt.issued.claims;
  const isBound =
    sd_hash === undefined
      ? issuer_jwt_hash === before.digest(before.issued.token)
      : sd_hash === before.sdHash && issuer_jwt_hash === undefined;
  if (!isBound)
    throw unverifiable("A later link needs either the sd_hash or the issuer_jwt_hash of the link before it.");
}

function assertInForce({ exp, nbf, iat }: JsonObject, { nowSeconds }: Verifier): void {
  if ([exp, nbf, iat].some((time) => time !== undefined && typeof time !== "number")) {
    throw unverifiable("The mandate's exp, nbf and iat must be Unix seconds.");
  }
  if (typeof exp === "number" && exp <= nowSeconds) throw new Refusal("mandate_expired", "The mandate has expired.");
  if ([nbf, iat].some((start) => typeof start === "number" && start > nowSeconds + CLOCK_SKEW_S)) {
    throw new Refusal("mandate_expired", "The mandate is not valid yet.");
  }
}

export interface Chain {
  signer: Signer;
  earlier: Link[];
  last: Link;
}

export async function verifyChain(token: string, verifier: Verifier): Promise<Chain> {
  const [first = "", ...later] = linksOf(token);
  if (later.length >= MAX_LINKS) throw unverifiable(`A chain may have at most ${MAX_LINKS} links.`);
  const earlier: Link[] = [];
  let last = readLink(first);
  const signer = await signerOf(last, verifier);
  for (const text of later) {
    const link = readLink(text);
    await assertFollows(link, last);
    earlier.push(last);
    last = link;
  }
  await verifyKeyBinding(last.sdJwt, last.confirmations, verifier);
  if (earlier.length > 0 && !last.sdJwt.keyBinding) assertPresentedNow(last.sdJwt.claims, verifier);

  for (const [index, { levels, content }] of [...earlier, last].entries()) {
    for (const claims of levels) {
      assertInForce(claims, verifier);
      // Around a later link's content, `aud` names whoever was given that link, which may be an agent.
      if (claims.aud !== undefined && (index === 0 || claims === content)) assertAudience(claims.aud, verifier);
    }
  }
  return { signer, earlier, last };
}
