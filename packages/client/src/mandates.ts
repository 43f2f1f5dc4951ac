// Makes AP2 checkout mandates: a closed one that the platform signs, or an open one and the link with which an agent closes it.
import { hash, randomUUID } from "node:crypto";
import {
  ALLOWED_MERCHANTS,
  CLOSED_MANDATE,
  isObject,
  type JsonObject,
  type Jwk,
  LINE_ITEMS,
  OPEN_MANDATE,
  presetClaims,
} from "@tillgate/protocol";
import {
  lastLinkHash,
  linksOf,
  type PrivateJwk,
  publicPart,
  readSdJwt,
  SdJwtDraft,
  signingKey,
} from "@tillgate/signing";
import { checkoutJwt } from "./signed-checkouts.ts";
import type { Checkout } from "./types.ts";

const DEFAULT_SECONDS = { closed: 300, open: 3600 };

export interface MandateOptions {
  key: PrivateJwk;
  /** The business's URL. */
  audience: string;
  /** By default, 5 minutes. */
  expiresInSeconds?: number;
}

export interface ClosingOptions extends MandateOptions {
  /** The id or website by which the open mandate names the business. By default, `audience`. */
  merchant?: string;
}

/** What the user lets an agent buy, once. */
export interface Intent {
  /** The checkout must have exactly these. An entry's quantity may be made up of any of its items. */
  items: { acceptable_items: { id: string; title: string }[]; quantity: number }[];
  /** By default, any. */
  merchants?: { id: string; name: string; website?: string }[];
}

export interface OpenMandateOptions {
  key: PrivateJwk;
  /** The key that may close it. Only its public half is used. */
  agentKey: Jwk;
  /** By default, an hour. */
  expiresInSeconds?: number;
}

function lifetime(seconds: number): { iat: number; exp: number } {
  const iat = Math.floor(Date.now() / 1000);
  return { iat, exp: iat + seconds };
}

function signClosed(
  checkout: Checkout,
  { key, audience, expiresInSeconds = DEFAULT_SECONDS.closed }: MandateOptions,
  open?: { presets: JsonObject; sd_hash: string },
): Promise<string> {
  const draft = new SdJwtDraft();
  const checkout_jwt = checkoutJwt(checkout);
  const times = lifetime(expiresInSeconds);
  const content = draft.element({
    ...open?.presets,
    vct: CLOSED_MANDATE,
    ...draft.members({ checkout_jwt }),
    checkout_hash: hash("sha256", checkout_jwt, "base64url"),
    ...times,
  });
  const binding = open && { nonce: randomUUID(), sd_hash: open.sd_hash };
  const claims = { delegate_payload: [content], iat: times.iat, aud: audience, ...binding };
  return draft.sign(claims, signingKey(key), open ? "kb+sd-jwt" : "dc+sd-jwt");
}

/** For a checkout that the user has approved, as the client returned it. `key` is one of your profile's. */
export async function signMandate(checkout: Checkout, options: MandateOptions): Promise<string> {
  return signClosed(checkout, options);
}

/** For an intent that the user has approved. `key` is one of your profile's, and the agent must have no access to it. */
export async function signOpenMandate(
  { items, merchants }: Intent,
  { key, agentKey, expiresInSeconds = DEFAULT_SECONDS.open }: OpenMandateOptions,
): Promise<string> {
  const draft = new SdJwtDraft();
  const choices = (list: readonly object[]): JsonObject[] => list.map((choice) => draft.element(choice));
  const requirements = items.map(({ acceptable_items, quantity }, index) => ({
    id: `line_${index + 1}`,
    acceptable_items: choices(acceptable_items),
    quantity,
  }));
  const constraints = [
    { type: LINE_ITEMS, items: requirements },
    ...(merchants ? [{ type: ALLOWED_MERCHANTS, allowed: choices(merchants) }] : []),
  ];
  // Without `use`, with which a key does not verify in AP2's Python SDK.
  const cnf = { jwk: publicPart(agentKey) };
  const content = draft.element({ vct: OPEN_MANDATE, constraints, cnf, ...lifetime(expiresInSeconds) });
  return draft.sign({ delegate_payload: [content] }, signingKey(key), "dc+sd-jwt");
}

const withoutSlash = (name: unknown): string => String(name).replace(/\/$/, "");

/** Whether a disclosure is an item or a merchant that the user would also have taken, which is no business of this one. */
function isOtherChoice(disclosure: string, { line_items }: Checkout, merchant: string): boolean {
  const [, choice] = JSON.parse(Buffer.from(disclosure, "base64url").toString());
  // One with disclosures of its own cannot go without them.
  if (!isObject(choice) || "_sd" in choice || "vct" in choice) return false;
  if ("title" in choice) return !line_items.some(({ item }) => item.id === choice.id);
  return "name" in choice && ![choice.id, choice.website].map(withoutSlash).includes(withoutSlash(merchant));
}

/** The whole chain, to send as `ap2.checkout_mandate`. `key` is the agent's. The business evaluates the constraints. */
export async function closeMandate(open: string, checkout: Checkout, options: ClosingOptions): Promise<string> {
  const links = linksOf(open);
  const last = readSdJwt(links.at(-1) ?? "");
  const contents = links.flatMap((link) => {
    const claims = readSdJwt(link)?.claims;
    return [claims?.delegate_payload ?? claims].flat().filter(isObject);
  });
  if (!last || contents.at(-1)?.vct !== OPEN_MANDATE) throw new TypeError("This is not an open checkout mandate.");

  const { audience, merchant = audience } = options;
  const needed = last.disclosures.filter((disclosure) => !isOtherChoice(disclosure, checkout, merchant));
  const presented = [...links.slice(0, -1), [last.issued.token, ...needed].join("~")].join("~~");
  const presets = Object.fromEntries(contents.filter(({ vct }) => vct === OPEN_MANDATE).flatMap(presetClaims));
  return `${presented}~~${await signClosed(checkout, options, { presets, sd_hash: lastLinkHash(presented) })}`;
}
