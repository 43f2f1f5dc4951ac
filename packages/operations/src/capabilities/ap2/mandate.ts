// What a chain must say to be a checkout mandate: a user's credential or none, any open mandates, and then a closed one.
import { CLOSED_MANDATE, isObject, type JsonObject, OPEN_MANDATE, presetClaims } from "@tillgate/protocol";
import type { SdJwt } from "@tillgate/signing";
import canonicalize from "canonicalize";
import { digestOf } from "../../kernel/ids.ts";
import { checkoutJwtOf } from "./authorization.ts";
import { type Link, type Signer, verifyChain } from "./chain.ts";
import { outOfScope, Refusal, unresolved } from "./refusal.ts";
import type { Verifier } from "./settings.ts";

/** AP2 embeds the checkout as a JWT and UCP as an object. A mandate with both must mean the same by them. */
function checkoutJwtIn({ checkout, checkout_jwt, checkout_hash }: JsonObject, { digest }: SdJwt): string {
  const fromObject = isObject(checkout) ? checkoutJwtOf(checkout) : undefined;
  const token = checkout_jwt ?? fromObject;
  if (typeof token !== "string") {
    throw new Refusal("merchant_authorization_missing", "The mandate discloses neither checkout_jwt nor checkout.");
  }
  if (fromObject !== undefined && fromObject !== token) throw outOfScope("checkout and checkout_jwt differ.");
  if ((checkout_jwt !== undefined || checkout_hash !== undefined) && checkout_hash !== digest(token)) {
    throw outOfScope("checkout_hash is not the hash of the Checkout JWT.");
  }
  return token;
}

/** The same however the mandate is presented: with other disclosures, or with ECDSA's other form of its signature. */
function idOf({ sdJwt: { issued, disclosures, digest } }: Link, { key }: Signer): string {
  // One signature may cover several mandates, each as a disclosure of its own.
  const presented: ReadonlySet<unknown> = new Set(disclosures.map(digest));
  const element = [issued.claims.delegate_payload].flat().find((each) => isObject(each) && presented.has(each["..."]));
  const signed = issued.token.slice(0, issued.token.lastIndexOf("."));
  return digestOf(Buffer.from(String(key.x), "base64url").toString("hex"), signed, element);
}

/** A credential restricts nothing, so only a type that the merchant has named for its issuer counts as one. */
function isCredential({ sdJwt, content }: Link, { issuer }: Signer): boolean {
  return content === sdJwt.claims && (issuer?.credentials.some((type) => type === content.vct) ?? false);
}

export interface Mandate {
  /** What has been agreed to. Whether the merchant signed it is not yet known. */
  checkoutJwt: string;
  signer: Signer;
  /** Their constraints are yet to be evaluated. The id is that of the first, which the user approved. */
  open?: { id: string; contents: JsonObject[] };
}

export async function verifyMandate(token: string, verifier: Verifier): Promise<Mandate> {
  const { signer, earlier, last } = await verifyChain(token, verifier);
  if (last.content.vct !== CLOSED_MANDATE) {
    throw outOfScope(`A chain must end in a closed checkout mandate. Its vct is "${CLOSED_MANDATE}".`);
  }
  const open = earlier.filter((link, index) => index > 0 || !isCredential(link, signer));
  for (const { content } of open) {
    if (content.vct !== OPEN_MANDATE) {
      throw outOfScope(`Only "${OPEN_MANDATE}" delegates, or a credential of a type that this business trusts.`);
    }
    if (presetClaims(content).some(([name, value]) => canonicalize(value) !== canonicalize(last.content[name]))) {
      throw outOfScope("The closed mandate must repeat, unchanged, each claim that an open mandate has fixed.");
    }
  }
  const evaluated = open.map(({ content }) => content);
  for (const claims of [...earlier, last].flatMap(({ levels }) => levels)) {
    if (!evaluated.includes(claims) && [claims.constraints ?? []].flat().length > 0) {
      throw unresolved("Only the content of an open mandate may have constraints.");
    }
  }
  return {
    checkoutJwt: checkoutJwtIn(last.content, last.sdJwt),
    signer,
    open: open[0] && { id: idOf(open[0], signer), contents: evaluated },
  };
}
