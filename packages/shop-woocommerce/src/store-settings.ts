// The store's own settings, as far as they bear on a price.
import { type ConnectorContext, cached, wrongSetting } from "@tillgate/shop-remote";
import type { WooApi } from "./api.ts";

export interface StoreSettings {
  version: string;
  currency: string;
  /** How many decimals its amounts have, which need not be as many as the currency has. */
  decimals: number;
  /** A tag such as "de-DE". The store's own sentences are in it. */
  language: string;
  hasTaxes: boolean;
  /** Whether prices are entered with tax in them. */
  entersTax: boolean;
  /** Whether product pages show prices with tax in them. The catalog's prices are those. */
  showsTax: boolean;
  /** Whether the cart does. */
  cartShowsTax: boolean;
  taxBasedOn: "shipping" | "billing" | "base";
  weightUnit: string;
  /** Where the store is: ISO codes. */
  country: string;
  region?: string;
  /** Every option of the general, tax and products tabs, by its id. */
  options: ReadonlyMap<string, unknown>;
}

export async function readStoreSettings({ rest }: WooApi): Promise<StoreSettings> {
  const options = new Map<string, unknown>();
  const [{ environment }] = await Promise.all([
    rest.get<{ environment: { version: string; language: string } }>("/system_status", {
      _fields: "environment.version,environment.language",
    }),
    ...["general", "tax", "products"].map(async (tab) => {
      const rows = await rest.get<{ id: string; value: unknown }[]>(`/settings/${tab}`, { _fields: "id,value" });
      for (const { id, value } of rows) options.set(id, value);
    }),
  ]);
  const option = (name: string): string => String(options.get(`woocommerce_${name}`) ?? "");
  const hasTaxes = option("calc_taxes") === "yes";
  const [country = "", region] = option("default_country").split(":");
  return {
    version: environment.version,
    currency: option("currency"),
    decimals: Number(option("price_num_decimals")),
    // WordPress has locales such as de_DE_formal.
    language: environment.language.split("_").slice(0, 2).join("-"),
    hasTaxes,
    entersTax: hasTaxes && option("prices_include_tax") === "yes",
    showsTax: hasTaxes && option("tax_display_shop") === "incl",
    cartShowsTax: hasTaxes && option("tax_display_cart") === "incl",
    taxBasedOn: (option("tax_based_on") || "shipping") as StoreSettings["taxBasedOn"],
    weightUnit: option("weight_unit"),
    country,
    region,
    options,
  };
}

/** Throws while the store's currency is not the business's, so that no amount is ever read in the wrong one. */
export function storeSettings(
  api: WooApi,
  { now, currency }: Pick<ConnectorContext, "now" | "currency">,
): () => Promise<StoreSettings> {
  const read = cached(now, () => readStoreSettings(api));
  return async () => {
    const settings = await read();
    if (settings.currency === currency) return settings;
    throw wrongSetting(
      `business.currency: is ${currency}, and the store sells in ${settings.currency}. Set it to that.`,
    );
  };
}
