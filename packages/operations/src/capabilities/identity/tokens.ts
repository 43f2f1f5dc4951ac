// Authorization codes, access tokens and refresh tokens. Each names the record of its link, and then holds a secret.
import type { RegisteredPlatform } from "../../kernel/identity/caller.ts";
import { digestOf, newSecret } from "../../kernel/ids.ts";
import type { CustomerGrant, Runtime } from "../../kernel/runtime.ts";
import type { Customer } from "../../ports/sale.ts";
import {
  credentialsOf,
  endLink,
  type Grant,
  IDLE_MS,
  type Link,
  linkKey,
  linksIn,
  liveGrants,
  platformOf,
  type Records,
  redeemedGrants,
} from "./links.ts";

export const ACCESS_SECONDS = 3600;
const CODE_MS = 5 * 60_000;
/** Past these, the oldest goes. So a link's record stays small, whatever its holders do. */
const MOST = { codes: 3, grants: 10, accessTokens: 3 };

const PREFIXES = { code: "tgc_code_", access: "tgc_access_", refresh: "tgc_refresh_" };
type Kind = keyof typeof PREFIXES;
const PARTS = /^([\w-]{43})\.([\w-]{22})[\w-]{22}$/;

export interface Tokens {
  accessToken: string;
  refreshToken: string;
  scopes: string[];
}

/** A code or a token that is known. A code or a refresh token may have been used already. */
export interface Presented {
  kind: Kind;
  text: string;
  key: string;
  /** The first half of its secret. */
  family: string;
  link: Link;
  grant: Grant;
}

const mint = (kind: Kind, key: string, family = newSecret()): string =>
  `${PREFIXES[kind]}${key}.${family}${newSecret()}`;

function grantBehind(grants: Grant[], kind: Kind, text: string, family: string): Grant | undefined {
  const digest = digestOf(kind === "refresh" ? family : text);
  return grants.find(({ code, refresh, accessTokens }) => {
    if (kind === "access") return accessTokens.some((token) => token.digest === digest);
    return (kind === "code" ? code.digest : refresh?.family) === digest;
  });
}

/** Text of another shape costs no read. */
export async function lookUp(records: Records, kind: Kind, text: string): Promise<Presented | undefined> {
  if (!text.startsWith(PREFIXES[kind])) return undefined;
  const [, key, family] = PARTS.exec(text.slice(PREFIXES[kind].length)) ?? [];
  if (!key || !family) return undefined;
  const link = await linksIn(records).read(key);
  const grant = grantBehind(liveGrants(records, link), kind, text, family);
  return link && grant && { kind, text, key, family, link, grant };
}

export async function grantOf(token: string, records: Records): Promise<CustomerGrant | undefined> {
  const found = await lookUp(records, "access", token);
  if (!found) return undefined;
  const { link, grant } = found;
  const digest = digestOf(token);
  const access = grant.accessTokens.find((each) => each.digest === digest && each.expiresAt > records.now());
  const isConfidential = platformOf(records, link)?.linking?.isPublic === false;
  const { id: linkId, customer, platform } = link;
  return access && { linkId, customer, platform, scopes: access.scopes, isConfidential };
}

export interface Consent {
  customer: Customer;
  platform: RegisteredPlatform;
  scopes: string[];
  challenge: string;
  redirectUri: string;
}

export async function issueCode(records: Records, consent: Consent): Promise<string> {
  const { customer, platform, scopes, challenge, redirectUri } = consent;
  const key = linkKey(customer, platform.profileUrl);
  const code = mint("code", key);
  const grant: Grant = {
    scopes,
    credentials: credentialsOf(platform, customer),
    expiresAt: records.now() + CODE_MS,
    code: { digest: digestOf(code), challenge, redirectUri },
    accessTokens: [],
  };
  function withGrant(link: Link | undefined): Link {
    const redeemed = redeemedGrants(records, link);
    const waiting = [...liveGrants(records, link).filter(({ refresh }) => !refresh), grant].slice(-MOST.codes);
    const grants = [...redeemed, ...waiting];
    if (link && redeemed.length > 0) return { ...link, grants };
    return { id: `${key}.${newSecret()}`, customer, platform: platform.profileUrl, linkedAt: records.now(), grants };
  }
  await linksIn(records).update(key, withGrant, customer.id);
  return code;
}

/**
 * Trades a code or a refresh token for new tokens, once. A second use means that someone has a copy, and nobody can
 * tell who, so it ends the grant.
 */
export async function redeem(
  records: Records,
  { kind, text, key, family: presentedFamily }: Presented,
  scopes: string[],
): Promise<Tokens | undefined> {
  const family = kind === "refresh" ? presentedFamily : newSecret();
  const tokens = { accessToken: mint("access", key), refreshToken: mint("refresh", key, family), scopes };
  const refresh = { family: digestOf(family), digest: digestOf(tokens.refreshToken) };
  const access = { digest: digestOf(tokens.accessToken), scopes, expiresAt: records.now() + ACCESS_SECONDS * 1000 };

  const stored = await linksIn(records).update(key, (link) => {
    const live = liveGrants(records, link);
    const grant = grantBehind(live, kind, text, presentedFamily);
    if (!link || !grant) return link;
    const others = live.filter((each) => each !== grant);
    const isUsed = kind === "code" ? grant.refresh !== undefined : grant.refresh?.digest !== digestOf(text);
    if (isUsed) return { ...link, grants: others };
    // Calls that are under way with an earlier access token must not fail.
    const accessTokens = [...grant.accessTokens, access].slice(-MOST.accessTokens);
    const renewed = { ...grant, refresh, accessTokens, expiresAt: records.now() + IDLE_MS };
    const redeemed = [...others.filter((each) => each.refresh), renewed].slice(-MOST.grants);
    return { ...link, grants: [...redeemed, ...others.filter((each) => !each.refresh)] };
  });
  return stored?.grants.some((grant) => grant.refresh?.digest === refresh.digest) ? tokens : undefined;
}

/** A platform revokes its refresh token to unlink, so that also ends the grants that it was given before. */
export async function revoke(runtime: Runtime, { kind, text, key }: Presented): Promise<void> {
  if (kind === "refresh") return endLink(runtime, key);
  const revoked = digestOf(text);
  const without = (grant: Grant): Grant => ({
    ...grant,
    accessTokens: grant.accessTokens.filter(({ digest }) => digest !== revoked),
  });
  await linksIn(runtime).update(key, (link) => link && { ...link, grants: link.grants.map(without) });
}
