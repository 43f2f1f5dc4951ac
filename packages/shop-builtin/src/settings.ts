// The `shop:` block of tillgate.yaml.
import { Duration, Flag } from "@tillgate/operations";
import { z } from "zod";
import { foldCode } from "./discount-index.ts";
import { type Discount, discountSetting } from "./discount-settings.ts";
import { DOWNLOADS_FOLDER } from "./downloads.ts";
import { CatalogLocation, isUrl } from "./import.ts";
import { EmbeddingsSetting, type EmbeddingsSettings } from "./search/meaning/settings.ts";
import { reject, Text } from "./setting-values.ts";
import { type ShippingRate, shippingSetting } from "./shipping-settings.ts";
import { scopeOf, TaxRateSetting } from "./tax-settings.ts";
import type { TaxRate } from "./tax-table.ts";

export interface BuiltinShopSettings {
  type: "builtin";
  /** The path or the URL of the product file. */
  catalog: string;
  /** In milliseconds. */
  catalog_refresh?: number;
  /** The product file's own headers, each with the known header that it stands for. */
  columns?: Record<string, string>;
  /** The folder of the files that the product file names. */
  downloads?: string;
  /** What a stock figure counts. Without it, what is for sale. */
  stock_figure?: "on_hand";
  search?: { embeddings?: EmbeddingsSettings };
  shipping: ShippingRate[];
  tax: TaxRate[];
  /** The path of more rates. */
  tax_file?: string;
  prices_include_tax?: boolean;
  require_download_country?: boolean;
  discounts: Discount[];
}

/** A list, empty by default, in which no two entries have the same name. A repeat is reported at `member`. */
function distinctList<Entry>(
  entry: z.ZodType<Entry>,
  member: string,
  nameOf: (entry: Entry) => string,
): z.ZodType<Entry[]> {
  return z
    .array(entry)
    .transform((entries, context) => {
      const seen = new Set<string>();
      for (const [index, name] of entries.map(nameOf).entries()) {
        if (seen.has(name)) reject(context, `${name} is listed twice. Remove or change one.`, [index, member]);
        seen.add(name);
      }
      return entries;
    })
    .default(() => []);
}

function refuseUnknownOptions({ shipping, discounts }: BuiltinShopSettings, context: z.RefinementCtx): void {
  for (const [index, discount] of discounts.entries()) {
    const unknown =
      "optionIds" in discount && discount.optionIds?.find((id) => !shipping.some((rate) => rate.id === id));
    if (unknown)
      reject(context, `no shipping option has the id "${unknown}".`, ["discounts", index, "shipping_options"]);
  }
}

function refuseRefreshOfFile({ catalog, catalog_refresh }: BuiltinShopSettings, context: z.RefinementCtx): void {
  if (catalog_refresh === undefined || isUrl(catalog)) return;
  const problem = "needs a URL in shop.catalog. A file is read at start-up and by tillgate import.";
  reject(context, problem, ["catalog_refresh"]);
}

export function builtinShopSettings(currency: string): z.ZodType<BuiltinShopSettings> & z.core.$ZodTypeDiscriminable {
  return z
    .strictObject({
      type: z
        .literal("builtin")
        .describe("Sells from a product file, and keeps stock and orders in the gateway's database."),
      catalog: CatalogLocation.describe("The [product file](product-files.md): a path, or an http or https URL."),
      catalog_refresh: Duration.optional().describe(
        "How often a catalog at a URL is downloaded. By default every 15m.",
      ),
      columns: z
        .record(z.string(), Text)
        .optional()
        .describe("The product file's own headers, each with the known header that it stands for."),
      downloads: Text.optional().describe(
        "The folder of [the files that buyers download](product-files.md#downloads). By default `downloads`, beside the configuration.",
      ),
      stock_figure: z
        .enum(["on_hand"])
        .optional()
        .describe(
          "With `on_hand`, [a stock figure](product-files.md#stock) counts the shelf, so what is sold and not yet sent is taken off it. By default it is what is for sale.",
        ),
      search: z
        .strictObject({
          embeddings: EmbeddingsSetting.optional().describe(
            "The model for [search by meaning](catalog.md#search-by-meaning).",
          ),
        })
        .optional()
        .describe("How products are [found](catalog.md#search)."),
      shipping: distinctList(shippingSetting(currency), "id", ({ id }) => `"${id}"`).describe(
        "The [shipping options](markets.md#shipping).",
      ),
      tax: distinctList(TaxRateSetting, "country", scopeOf).describe(
        "[Tax rates](markets.md#tax), on goods after discounts and on fees. Each rate's tax is rounded half up, once.",
      ),
      tax_file: Text.optional().describe("More rates, in [WooCommerce's tax-rate CSV](markets.md#tax-files)."),
      prices_include_tax: Flag.optional().describe(
        "Prices, shipping and fees hold the tax already, and are the same whatever its rate. By default it is added on top.",
      ),
      require_download_country: Flag.optional().describe(
        "A taxable download cannot be paid for until the buyer's country is known. By default it is then sold without tax.",
      ),
      discounts: distinctList(
        discountSetting(currency),
        "code",
        ({ code, codesFile, title }) => `"${code ? foldCode(code) : (codesFile ?? title)}"`,
      ).describe(
        "They apply in the order of the list, each to what the ones before have left. Without any, the discount extension is not offered.",
      ),
    })
    .superRefine(refuseRefreshOfFile, { when: ({ issues }) => issues.length === 0 })
    .superRefine(refuseUnknownOptions, { when: ({ issues }) => issues.length === 0 });
}

/** With the path of each file that they name resolved. */
export function withPathsResolved(
  settings: BuiltinShopSettings,
  resolve: (path: string) => string,
): BuiltinShopSettings {
  const { catalog, tax_file: taxFile } = settings;
  const discounts = settings.discounts.map((each) => ({
    ...each,
    codesFile: each.codesFile && resolve(each.codesFile),
  }));
  return {
    ...settings,
    catalog: isUrl(catalog) ? catalog : resolve(catalog),
    downloads: resolve(settings.downloads ?? DOWNLOADS_FOLDER),
    tax_file: taxFile && resolve(taxFile),
    discounts,
  };
}
