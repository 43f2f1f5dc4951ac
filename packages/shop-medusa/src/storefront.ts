// Discovers what a storefront is configured with: a sales channel, its publishable key, and the regions.
import type { PostalAddress } from "@tillgate/protocol";
import { type ConnectorContext, unreachable } from "@tillgate/shop-remote";
import { type Api, storeApi } from "./api.ts";
import type { MedusaSettings } from "./settings.ts";

const FRESH_MS = 60_000;
/** Records a payment and moves no money. */
export const MANUAL_PROVIDER = "pp_system_default";

export interface Region {
  id: string;
  name: string;
  automatic_taxes: boolean;
  countries: { iso_2: string }[];
  payment_providers?: ({ id: string } | null)[];
}

export interface Storefront {
  admin: Api;
  store: Api;
  currency: string;
  channelId: string;
  /** Those in the merchant's currency. The first is for a buyer whose country is unknown. */
  regions: [Region, ...Region[]];
  taxRegions: { country_code: string; province_code: string | null }[];
}

interface Store {
  default_sales_channel_id: string | null;
  default_region_id: string | null;
}

interface PublishableKey {
  token: string;
  revoked_at: string | null;
  sales_channels: ({ id: string } | null)[];
}

function lacking(advice: string): never {
  throw unreachable(new Error(advice));
}

/** Keeps an answer for a minute, and a failure not at all. */
export function cached<Value>(now: () => number, load: () => Promise<Value>): () => Promise<Value> {
  let kept: { value: Promise<Value>; until: number } | undefined;
  return () => {
    if (kept && now() < kept.until) return kept.value;
    const value = load().catch((error: unknown) => {
      kept = undefined;
      throw error;
    });
    kept = { value, until: now() + FRESH_MS };
    return value;
  };
}

export async function discover(admin: Api, settings: MedusaSettings, context: ConnectorContext): Promise<Storefront> {
  const { currency } = context;
  const [[store], channels, keys, regions, taxRegions] = await Promise.all([
    admin.all<Store>("/stores", "stores", { fields: "default_sales_channel_id,default_region_id" }),
    admin.all<{ id: string; name: string; is_disabled: boolean }>("/sales-channels", "sales_channels", {}),
    admin.all<PublishableKey>("/api-keys", "api_keys", {
      type: "publishable",
      fields: "token,revoked_at,sales_channels.id",
    }),
    admin.all<Region>("/regions", "regions", {
      currency_code: currency.toLowerCase(),
      fields: "name,automatic_taxes,countries.iso_2,payment_providers.id",
    }),
    admin.all<Storefront["taxRegions"][number]>("/tax-regions", "tax_regions", {
      fields: "country_code,province_code",
    }),
  ]);
  const wanted = settings.sales_channel ?? store?.default_sales_channel_id;
  const channel =
    channels.find(({ id, name, is_disabled }) => !is_disabled && (id === wanted || name === wanted)) ??
    lacking("Set shop.sales_channel to the name or id of a sales channel that is enabled in Medusa.");
  const key =
    keys.find(
      ({ revoked_at, sales_channels }) => !revoked_at && sales_channels.some((each) => each?.id === channel.id),
    ) ?? lacking(`Add the sales channel "${channel.name}" to a key in Medusa's Settings > Publishable API Keys.`);
  const home =
    regions.find(({ id }) => id === store?.default_region_id) ??
    regions[0] ??
    lacking(`Medusa has no region in ${currency}. Add one in Settings > Regions, or change business.currency.`);
  return {
    admin,
    store: storeApi(settings, context, key.token),
    currency,
    channelId: channel.id,
    regions: [home, ...regions.filter((region) => region !== home)],
    taxRegions,
  };
}

export function regionFor({ regions }: Storefront, place: PostalAddress | undefined): Region | undefined {
  const country = place?.address_country?.toLowerCase();
  return regions.find(({ countries }) => countries.some(({ iso_2 }) => iso_2 === country));
}

export function requireManualPayment({ name, payment_providers }: Region): void {
  if (!payment_providers?.some((provider) => provider?.id === MANUAL_PROVIDER))
    lacking(`Enable the payment provider System (${MANUAL_PROVIDER}) for "${name}" in Medusa's Settings > Regions.`);
}

/** Medusa matches a province as text. Its admin writes "us-ca", but a shop that was set up by API may have "ca". */
export function provinceOf(
  { taxRegions }: Storefront,
  country: string,
  region: string | undefined,
): string | undefined {
  if (!region || !/^[a-z\d]{1,3}$/i.test(region)) return region;
  const code = region.toLowerCase();
  const isBare = taxRegions.some((each) => each.country_code === country && each.province_code === code);
  return isBare ? code : `${country}-${code}`;
}
