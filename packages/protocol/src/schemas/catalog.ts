// The catalog's wire types.
import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { Amount, Description, Eligibility, Id, QuantityUnit, Text, UnitPrice } from "./common.ts";
import { Message } from "./messages.ts";

export const PAGE_SIZE = { default: 10, max: 50 } as const;

const Filters = z.object({
  categories: z.array(Text).max(LIMITS.entries).optional().describe('Any of them. "Home" includes "Home > Lighting".'),
  price: z
    .object({ min: z.int().min(0).optional(), max: z.int().min(0).optional() })
    .optional()
    .describe("Inclusive, in minor units: 2000 is 20.00 USD."),
});

const Narrowing = z.object({
  filters: Filters.optional(),
  context: z
    .object({
      address_country: Text.optional().describe("Where the buyer is, which decides the currency and what is sold."),
      currency: Text.optional().describe("Of the price filter. Without a country, also the one to show prices in."),
      language: Text.optional(),
      eligibility: Eligibility.optional(),
    })
    .optional(),
});
export type CatalogNarrowing = z.infer<typeof Narrowing>;

export const SelectedOption = z.object({
  name: Text.describe("Such as Size."),
  label: Text.describe("Such as Large."),
});
export type SelectedOption = z.infer<typeof SelectedOption>;

export const SearchRequest = z.object({
  query: Text.optional().describe('Plain words or a SKU. "" lists everything.'),
  ...Narrowing.shape,
  pagination: z
    .object({
      cursor: Text.optional().describe("From the previous page of the same search."),
      limit: z.int().min(1).optional().describe(`${PAGE_SIZE.default} by default, and at most ${PAGE_SIZE.max}.`),
    })
    .optional(),
});
export type SearchRequest = z.infer<typeof SearchRequest>;

export const LookupRequest = z.object({
  ids: z.array(Id).min(1).max(LIMITS.lookupIds),
  ...Narrowing.shape,
});
export type LookupRequest = z.infer<typeof LookupRequest>;

export const ProductRequest = z.object({
  id: Id.describe("Of a product or a variant."),
  selected: z.array(SelectedOption).max(LIMITS.entries).optional(),
  preferences: z.array(Text).max(LIMITS.entries).optional().describe("Option names, the most important first."),
  ...Narrowing.shape,
});
export type ProductRequest = z.infer<typeof ProductRequest>;

const Price = z.object({ amount: Amount, currency: z.string() });
const PriceRange = z.object({ min: Price, max: Price });
export type PriceRange = z.infer<typeof PriceRange>;

const Media = z.object({ type: z.literal("image"), url: z.string() });
export type Media = z.infer<typeof Media>;

const Variant = z.object({
  id: z.string().describe("What line_items[].item.id takes."),
  sku: z.string().optional(),
  barcodes: z.array(z.object({ type: z.literal("GTIN"), value: z.string() })).optional(),
  url: z.string().optional(),
  title: z.string(),
  description: Description,
  price: Price,
  list_price: Price.optional().describe("What the price is reduced from."),
  quantity_unit: QuantityUnit.optional(),
  unit_price: UnitPrice.optional(),
  availability: z.object({ available: z.boolean(), status: z.enum(["in_stock", "out_of_stock"]) }),
  options: z.array(z.object({ name: z.string(), label: z.string() })).optional(),
  media: z.array(Media).optional(),
});
export type VariantAnswer = z.infer<typeof Variant>;

const OptionValue = z.object({ label: z.string() });
const optionsOf = <Value extends z.ZodType>(
  value: Value,
): z.ZodOptional<z.ZodArray<z.ZodObject<{ name: z.ZodString; values: z.ZodArray<Value> }>>> =>
  z.array(z.object({ name: z.string(), values: z.array(value) })).optional();

const Product = z.object({
  id: z.string(),
  title: z.string(),
  description: Description,
  url: z.string().optional(),
  categories: z.array(z.object({ value: z.string() })).optional(),
  price_range: PriceRange,
  list_price_range: PriceRange.optional(),
  media: z.array(Media).optional(),
  options: optionsOf(OptionValue),
  variants: z.array(Variant).describe("The featured one first."),
  tags: z.array(z.string()).optional(),
  metadata: z.object({ brand: z.string() }).optional(),
});
export type ProductAnswer = z.infer<typeof Product>;

const messages = z.array(Message).optional();

export const SearchAnswer = z.object({
  products: z.array(Product),
  pagination: z.object({ has_next_page: z.boolean(), cursor: z.string().optional() }),
  messages,
});
export type SearchAnswer = z.infer<typeof SearchAnswer>;

const InputCorrelation = z.object({
  id: z.string(),
  match: z.enum(["exact", "featured"]).describe("featured: the id named the product, and the shop chose the variant."),
});
export type InputCorrelation = z.infer<typeof InputCorrelation>;

export const LookupAnswer = z.object({
  products: z.array(Product.extend({ variants: z.array(Variant.extend({ inputs: z.array(InputCorrelation) })) })),
  messages,
});
export type LookupAnswer = z.infer<typeof LookupAnswer>;

export const DetailAnswer = z.object({
  product: Product.extend({
    selected: Variant.shape.options.describe("The choices in effect. One that was asked for and is missing gave way."),
    options: optionsOf(
      OptionValue.extend({
        exists: z.boolean().describe("Whether a variant has this value together with the other selected options."),
        available: z.boolean().describe("Whether such a variant is in stock."),
      }),
    ),
  }),
  messages,
});
export type DetailAnswer = z.infer<typeof DetailAnswer>;
