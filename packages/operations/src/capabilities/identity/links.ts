// What a customer has allowed one platform. All of it is one record, so a token is checked with one read, each change
// is one commit, and deleting the record ends every code and token.
import { type Collection, PERSONAL } from "../../kernel/collection.ts";
import type { RegisteredPlatform } from "../../kernel/identity/caller.ts";
import { digestOf } from "../../kernel/ids.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import { takeFrom } from "../../kernel/take.ts";
import type { Customer } from "../../ports/sale.ts";

/** How long a refresh token lasts unused. */
export const IDLE_MS = 180 * 86_400_000;
const MOST_LISTED = 200;

export type Records = Pick<Runtime, "collection" | "now" | "platforms">;

/** One pass through the consent page. Of its code and its tokens, only digests are kept. */
export interface Grant {
  scopes: string[];
  /** The platform's `credentialsOf` at the time. */
  credentials: string;
  /** The code's, and once that has been redeemed, the refresh token's. */
  expiresAt: number;
  code: { digest: string; challenge: string; redirectUri: string };
  /** `family` is the part that all its refresh tokens share, by which a replaced one is still recognized. */
  refresh?: { family: string; digest: string };
  accessTokens: { digest: string; scopes: string[]; expiresAt: number }[];
}

export interface Link {
  /** Begins with the record's key. It is new each time that a customer links again after an end. */
  id: string;
  customer: Customer;
  /** Its profile URL. */
  platform: string;
  linkedAt: number;
  grants: Grant[];
}

export const linksIn = ({ collection }: Pick<Records, "collection">): Collection<Link | undefined> =>
  collection(`${PERSONAL}links`, IDLE_MS);

export const linkKey = (customer: Customer, platform: string): string => digestOf(customer.id, platform);

export const platformOf = ({ platforms }: Records, { platform }: Link): RegisteredPlatform | undefined =>
  platforms.find(({ profileUrl }) => profileUrl === platform);

/** It changes with the platform's id, its secret, and whether it is public. */
export function credentialsOf({ linking }: RegisteredPlatform, customer: Customer): string {
  return digestOf(customer.id, linking?.clientId, linking?.clientSecret, linking?.isPublic);
}

/** Those that have not run out, and whose platform is still registered as it was. */
export function liveGrants(records: Records, link: Link | undefined): Grant[] {
  const platform = link && platformOf(records, link);
  if (!platform) return [];
  const current = credentialsOf(platform, link.customer);
  return link.grants.filter(({ credentials, expiresAt }) => credentials === current && expiresAt > records.now());
}

export const redeemedGrants = (records: Records, link: Link | undefined): Grant[] =>
  liveGrants(records, link).filter(({ refresh }) => refresh);

export function allowedScopes(records: Records, link: Link | undefined): string[] {
  return [...new Set(redeemedGrants(records, link).flatMap(({ scopes }) => scopes))];
}

/** Whether the link that a token once stood for still holds. */
export async function isLinked(records: Records, linkId: string): Promise<boolean> {
  const [key = ""] = linkId.split(".");
  const link = await linksIn(records).read(key);
  return link?.id === linkId && redeemedGrants(records, link).length > 0;
}

export async function linksOf(records: Records, customer: Customer): Promise<Link[]> {
  const links = await linksIn(records).about(customer.id, MOST_LISTED);
  return links.filter((link): link is Link => redeemedGrants(records, link).length > 0);
}

export async function endLink(runtime: Runtime, key: string): Promise<void> {
  await takeFrom(runtime, linksIn(runtime), key);
}
