// The `shop:` block of tillgate.yaml. Numbers arrive as their source text, so no price meets a float.
import { countryCode, exponentOf, LIMITS, parseAmount, parsePercent, regionCode, toDecimal } from "@tillgate/protocol";
import { z } from "zod";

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

export type Discount = { code: string; title: string } & ({ partsPerMillion: number } | { amount: number });

export interface BuiltinShopSettings {
  type: "builtin";
  /** The path of the product file. */
  catalog: string;
  shipping: ShippingRate[];
  tax: TaxRate[];
  discounts: Discount[];
}

const HUNDRED_PERCENT = 1_000_000;

const Text = z.string().trim().min(1, "must not be empty");
const Id = Text.max(LIMITS.idLength);

function reject(context: z.RefinementCtx, message: string, path: PropertyKey[] = []): never {
  context.addIssue({ code: "custom", message, path });
  return z.NEVER;
}

const Country = Text.transform(
  (text, context) => countryCode(text) ?? reject(context, `"${text}" is not a country. Use an ISO code, such as US.`),
);

const Percent = Text.transform((text, context) => {
  const parts = parsePercent(text);
  if (parts !== undefined && parts <= HUNDRED_PERCENT) return parts;
  return reject(context, `"${text}" is not a percentage from 0 to 100 with at most 4 decimals, such as 7.25.`);
});

function amountIn(currency: string): z.ZodType<number, string> {
  return Text.transform((text, context) => {
    const amount = parseAmount(text, currency);
    if (amount !== undefined) return amount;
    const places = exponentOf(currency);
    const isTooFine = new RegExp(`^\\d+\\.\\d{${places + 1},}$`).test(text);
    const problem = isTooFine ? `has more than the ${places} decimals of ${currency}` : "is not an amount";
    return reject(context, `"${text}" ${problem}. Write it like ${toDecimal(1250, currency)}.`);
  });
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

export function builtinShopSettings(currency: string): z.ZodType<BuiltinShopSettings> {
  const Amount = amountIn(currency);

  const ShippingSetting = z.strictObject({
    id: Id,
    title: Text,
    price: Amount,
    countries: z.array(Country).min(1, "must name a country. Leave it out to ship everywhere.").optional(),
    description: Text.optional(),
    carrier: Text.optional(),
  });

  const DiscountSetting = z
    .strictObject({ code: Id, title: Text, percent: Percent.optional(), amount: Amount.optional() })
    .transform(({ code, title, percent, amount }, context): Discount => {
      if (percent !== undefined && amount === undefined) return { code, title, partsPerMillion: percent };
      if (amount !== undefined && percent === undefined) return { code, title, amount };
      return reject(context, "needs either percent or amount, and not both.");
    });

  return z.strictObject({
    type: z.literal("builtin"),
    catalog: Text,
    shipping: distinctList(ShippingSetting, "id", ({ id }) => `"${id}"`),
    tax: distinctList(TaxRateSetting, "country", ({ country, region }) => (region ? `${country}-${region}` : country)),
    // Buyers type codes in any case.
    discounts: distinctList(DiscountSetting, "code", ({ code }) => `"${code.toUpperCase()}"`),
  });
}
