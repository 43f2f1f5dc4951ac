// The platform's own profiles. A business learns the release from the profile, so each release has one.
import {
  AP2_MANDATE,
  ASK,
  BUYER_CONSENT,
  CART,
  CATALOG_LOOKUP,
  CATALOG_SEARCH,
  type Capability,
  CHECKOUT,
  COMMON,
  DISCOUNT,
  FULFILLMENT,
  IDENTITY_LINKING,
  type JsonObject,
  type Jwk,
  LOCATION_LOOKUP,
  LOCATION_SEARCH,
  LOYALTY,
  NEWEST,
  nameIn,
  ORDER,
  offerIn,
  PAYMENT_AUTHENTICATION,
  PAYMENT_TERMS,
  type PaymentHandlerEntry,
  RELEASES,
  type Release,
  SHOPPING,
  SPLIT_PAYMENTS,
  serviceEntry,
} from "@tillgate/protocol";
import { publicHalf } from "@tillgate/signing";
import { TRANSPORTS } from "./transports/names.ts";

export interface PlatformSettings {
  /** Where you will serve the newest release's profile. The others get the release's date as a suffix. */
  url: string;
  /** Private or public. Only their public halves are published. */
  keys?: readonly Jwk[];
  /** Where businesses send order webhooks. */
  webhookUrl?: string;
  /** Names of UCP's capabilities, or whole entries for others. By default all but AP2, identity linking and payment authentication. */
  capabilities?: readonly (string | Capability)[];
  paymentHandlers?: Record<string, PaymentHandlerEntry[]>;
}

/** Serve `document` at `url` as JSON, with `Cache-Control: public, max-age=300`. */
export interface PublishedProfile {
  url: string;
  release: string;
  document: JsonObject;
}

export const publicKey: (key: Jwk) => Jwk = publicHalf;

const PARENTS: Record<string, string[]> = {
  [FULFILLMENT]: [CHECKOUT],
  [DISCOUNT]: [CHECKOUT, CART],
  [BUYER_CONSENT]: [CHECKOUT, CART],
  [AP2_MANDATE]: [CHECKOUT],
  [PAYMENT_AUTHENTICATION]: [CHECKOUT],
  [SPLIT_PAYMENTS]: [CHECKOUT],
  [PAYMENT_TERMS]: [CHECKOUT, ORDER],
  [LOYALTY]: [CATALOG_SEARCH, CATALOG_LOOKUP, CART, CHECKOUT],
};

/** Each gives a platform work, such as signing a mandate, without which a business will not go on. */
const ON_REQUEST: readonly string[] = [AP2_MANDATE, IDENTITY_LINKING, PAYMENT_AUTHENTICATION];
const DEFAULT_CAPABILITIES = Object.keys(NEWEST.pages).filter((name) => !ON_REQUEST.includes(name));

function capabilitiesIn(release: Release, { capabilities, webhookUrl }: PlatformSettings): JsonObject {
  const named = (name: string): Capability => {
    if (!NEWEST.pages[name]) throw new TypeError(`"${name}" is not one of UCP's capabilities: give its whole entry.`);
    const config = name === ORDER && webhookUrl ? { webhook_url: webhookUrl } : undefined;
    return { name, extends: PARENTS[name], config };
  };
  const wanted = (capabilities ?? DEFAULT_CAPABILITIES).map((each) => (typeof each === "string" ? named(each) : each));
  return Object.fromEntries([...offerIn(release, wanted)].map(([name, entry]) => [nameIn(release, name), [entry]]));
}

/** The newest release first. */
export function platformProfiles(settings: PlatformSettings): PublishedProfile[] {
  const urlOf = (release: Release): string => {
    const url = new URL(settings.url);
    if (release !== NEWEST) url.pathname = url.pathname.replace(/(\.json)?$/, `-${release.version}$1`);
    return url.href;
  };
  const leaves = RELEASES.filter((release) => release !== NEWEST).map((release) => [release.version, urlOf(release)]);
  return RELEASES.map((release) => {
    const capabilities = capabilitiesIn(release, settings);
    const usesCommon = [ASK, LOCATION_SEARCH, LOCATION_LOOKUP].some((name) => name in capabilities);
    const services = usesCommon ? ([SHOPPING, COMMON] as const) : ([SHOPPING] as const);
    const { origin } = new URL(settings.url);
    const ucp = {
      version: release.version,
      supported_versions: release === NEWEST ? Object.fromEntries(leaves) : undefined,
      // Nothing calls a platform there, but 2026-01-23 requires an endpoint, and some businesses do in any release.
      services: Object.fromEntries(
        services.map((name) => [name, TRANSPORTS.map((transport) => serviceEntry(release, transport, origin, name))]),
      ),
      capabilities,
      payment_handlers: settings.paymentHandlers ?? {},
    };
    // Through JSON, which drops what is unset.
    const document = JSON.parse(JSON.stringify({ ucp, [release.keyList]: settings.keys?.map(publicHalf) }));
    return { url: urlOf(release), release: release.version, document };
  });
}
