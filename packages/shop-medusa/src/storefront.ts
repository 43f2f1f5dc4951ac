// Discovers what a storefront is configured with: a sales channel, its publishable key, the regions and the locales.
import type { SaleContext } from "@tillgate/operations";
import type { PostalAddress } from "@tillgate/protocol";
import {
  type ConnectorContext,
  cached,
  closestLanguage,
  currencyKey,
  unreachable,
  wrongSetting,
} from "@tillgate/shop-remote";
import type { Wording } from "@tillgate/texts";
import { type Api, storeApi } from "./api.ts";
import type { MedusaSettings } from "./settings.ts";

/** Records a payment and moves no money. */
export const MANUAL_PROVIDER = "pp_system_default";

export interface Region {
  id: string;
  name: string;
  currency_code: string;
  automatic_taxes: boolean;
  countries: { iso_2: string }[];
  payment_providers?: ({ id: string } | null)[];
}

/** The store in one currency and language. */
export interface Storefront {
  admin: Api;
  store: Api;
  currency: string;
  /** Absent where the store does not have the buyer's language. */
  locale?: string;
  wording: Wording;
  channelId: string;
  /** The id of the stock location that `shop.pickup` ties a location to. */
  stockLocationOf(locationId: string): string | undefined;
  /** Those in the currency. The first is for a buyer whose country is unknown. */
  regions: [Region, ...Region[]];
  taxRegions: { country_code: string; province_code: string | null }[];
}

/** By default in the business's own currency, and untranslated. */
export type StorefrontFor = (sale?: SaleContext) => Promise<Storefront>;

interface Store {
  default_sales_channel_id: string | null;
  default_region_id: string | null;
  supported_locales?: { locale_code: string }[];
}

interface StockLocation {
  id: string;
  name: string;
  fulfillment_sets?: ({ type: string } | null)[];
}

interface PublishableKey {
  token: string;
  revoked_at: string | null;
  sales_channels: ({ id: string } | null)[];
}

function lacking(advice: string): never {
  throw unreachable(new Error(advice));
}

function tiedLocation({ pickup = {} }: MedusaSettings, locationId: string, known: StockLocation[]): string | undefined {
  if (!Object.hasOwn(pickup, locationId)) return undefined;
  const wanted = pickup[locationId];
  const found = known.find(({ id, name }) => id === wanted || name === wanted);
  if (found?.fulfillment_sets?.some((set) => set?.type === "pickup")) return found.id;
  throw wrongSetting(`shop.pickup.${locationId}: Medusa has no stock location "${wanted}" that has pickup enabled.`);
}

async function discover(
  admin: Api,
  settings: MedusaSettings,
  context: ConnectorContext,
): Promise<(sale: SaleContext) => Storefront> {
  const [[store], channels, keys, allRegions, taxRegions, stockLocations] = await Promise.all([
    admin.all<Store>("/stores", "stores", {}),
    admin.all<{ id: string; name: string; is_disabled: boolean }>("/sales-channels", "sales_channels", {}),
    admin.all<PublishableKey>("/api-keys", "api_keys", {
      type: "publishable",
      fields: "token,revoked_at,sales_channels.id",
    }),
    admin.all<Region>("/regions", "regions", {
      fields: "name,currency_code,automatic_taxes,countries.iso_2,payment_providers.id",
    }),
    admin.all<Storefront["taxRegions"][number]>("/tax-regions", "tax_regions", {
      fields: "country_code,province_code",
    }),
    settings.pickup
      ? admin.all<StockLocation>("/stock-locations", "stock_locations", { fields: "id,name,fulfillment_sets.type" })
      : [],
  ]);
  const wanted = settings.sales_channel ?? store?.default_sales_channel_id;
  const channel =
    channels.find(({ id, name, is_disabled }) => !is_disabled && (id === wanted || name === wanted)) ??
    lacking("Set shop.sales_channel to the name or id of a sales channel that is enabled in Medusa.");
  const key =
    keys.find(
      ({ revoked_at, sales_channels }) => !revoked_at && sales_channels.some((each) => each?.id === channel.id),
    ) ?? lacking(`Add the sales channel "${channel.name}" to a key in Medusa's Settings > Publishable API Keys.`);
  const locales = store?.supported_locales?.map(({ locale_code }) => locale_code) ?? [];
  return ({ currency, language }) => {
    const regions = allRegions.filter(({ currency_code }) => currency_code === currency.toLowerCase());
    const home = regions.find(({ id }) => id === store?.default_region_id) ?? regions[0];
    if (!home) {
      const setting = currencyKey(currency, context);
      throw wrongSetting(`Medusa has no region in ${currency}. Add one in Settings > Regions, or change ${setting}.`);
    }
    const locale = closestLanguage(language, locales);
    return {
      admin,
      store: storeApi(settings, context, key.token, locale),
      currency,
      locale,
      wording: context.texts.in(language),
      channelId: channel.id,
      stockLocationOf: (locationId) => tiedLocation(settings, locationId, stockLocations),
      regions: [home, ...regions.filter((region) => region !== home)],
      taxRegions,
    };
  };
}

export function storefronts(admin: Api, settings: MedusaSettings, context: ConnectorContext): StorefrontFor {
  const discovered = cached(context.now, () => discover(admin, settings, context));
  return async (sale = { currency: context.currency }) => (await discovered())(sale);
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
