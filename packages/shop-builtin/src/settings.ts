// The `shop:` block of tillgate.yaml.
import { regionCode } from "@tillgate/protocol";
import { z } from "zod";
import { type Discount, discountSetting } from "./discount-settings.ts";
import { foldCode } from "./discounts.ts";
import { amountIn, Country, Id, Percent, reject, Text } from "./setting-values.ts";

export interface ShippingRate {
  id: string;
  title: string;
  /** Minor units. */
  price: number;
  /** ISO codes. Absent means everywhere. */
  countries?: string[];
  description?: string;
  carrier?: string;
}

export interface TaxRate {
  country: string;
  region?: string;
  partsPerMillion: number;
  taxesShipping: boolean;
}

export interface BuiltinShopSettings {
  type: "builtin";
  /** The path of the product file. */
  catalog: string;
  /** The product file's own headers, each with the known header that it stands for. */
  columns?: Record<string, string>;
  shipping: ShippingRate[];
  tax: TaxRate[];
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

const TaxRateSetting = z
  .strictObject({ country: Country, region: Text.optional(), percent: Percent, shipping: z.boolean().default(false) })
  .transform(({ country, region, percent, shipping }, context): TaxRate => {
    const rate = { country, partsPerMillion: percent, taxesShipping: shipping };
    if (region === undefined) return rate;
    const code = regionCode(country, region);
    if (code !== undefined) return { ...rate, region: code };
    return reject(context, `"${region}" is not a region of ${country}. Use its ISO 3166-2 code.`, ["region"]);
  });

export function builtinShopSettings(currency: string): z.ZodType<BuiltinShopSettings> & z.core.$ZodTypeDiscriminable {
  const Amount = amountIn(currency);

  const ShippingSetting = z.strictObject({
    id: Id,
    title: Text,
    price: Amount,
    countries: z.array(Country).min(1, "must name a country. Leave it out to ship everywhere.").optional(),
    description: Text.optional(),
    carrier: Text.optional(),
  });

  return z.strictObject({
    type: z.literal("builtin"),
    catalog: Text,
    columns: z.record(z.string(), Text).optional(),
    shipping: distinctList(ShippingSetting, "id", ({ id }) => `"${id}"`),
    tax: distinctList(TaxRateSetting, "country", ({ country, region }) => (region ? `${country}-${region}` : country)),
    discounts: distinctList(
      discountSetting(currency),
      "code",
      ({ code, title }) => `"${code ? foldCode(code) : title}"`,
    ),
  });
}
