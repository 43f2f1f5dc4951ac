// Products and searches, on the wire.
import { z } from "zod";
import { onlyWith } from "./features.ts";
import { WireMeasures } from "./units.ts";
import { Amount, Currency, Id, Language, Link, OptionalText } from "./values.ts";

export const WireContext = z.object({
  currency: onlyWith("markets", Currency.optional(), "Of every price. Leave out what you do not sell in it."),
  language: Language,
});

const Variant = z.object({
  id: Id.describe("The item_id that a basket takes."),
  sku: OptionalText,
  options: z.array(z.object({ name: z.string(), value: z.string() })).nullish(),
  price: Amount.describe("What a quote would charge now."),
  list_price: Amount.nullish().describe("What price is reduced from."),
  available: z.boolean(),
  image_url: Link.nullish(),
  ...WireMeasures.shape,
  gtin: onlyWith("feed_data", OptionalText, "The digits of its barcode."),
  mpn: onlyWith("feed_data", OptionalText, "The manufacturer's part number."),
  condition: onlyWith("feed_data", z.enum(["new", "used", "refurbished"]).nullish(), "By default, new."),
  url: onlyWith("feed_data", Link.nullish(), "Its own page, where that is not the product's."),
  requires_shipping: onlyWith("feed_data", z.boolean().nullish(), "False for a download."),
  weight_grams: onlyWith("feed_data", z.number().min(0).nullish(), "Of one piece, or of one whole unit."),
});

const Notice = z.object({ type: z.enum(["legal_disclaimer", "safety_warning", "prop_65"]), message: z.string() });

export const WireProduct = z.object({
  id: Id,
  title: z.string().min(1),
  description: OptionalText.describe("Plain text."),
  categories: z.array(z.string()).nullish().describe('Each a path, such as "Home > Lighting".'),
  tags: z.array(z.string()).nullish(),
  brand: OptionalText,
  url: Link.nullish(),
  image_urls: z.array(Link).nullish(),
  google_category: onlyWith("feed_data", OptionalText, "An id or a path of Google's product taxonomy."),
  notices: onlyWith("feed_data", z.array(Notice).nullish(), "What the law has a buyer told, as plain text."),
  variants: z.array(Variant).min(1).describe("All of them, whatever the filters."),
});

export const WireSearch = WireContext.extend({
  query: z.string().optional().describe("The buyer's words, never search syntax."),
  categories: z
    .array(z.string())
    .optional()
    .describe('The product is in or below one of these. They are in lower case, such as "home>lighting".'),
  min_price: z.number().optional().describe("In minor units. One variant is within both ends, which are included."),
  max_price: z.number().optional(),
  limit: z.int().min(1),
  cursor: z.string().optional().describe("The next_cursor of the previous page. It comes back through the buyer."),
});

export const WirePage = z.object({
  products: z.array(WireProduct).nullable().describe("The best match first."),
  next_cursor: OptionalText.describe("Absent on the last page."),
  prices_include_tax: onlyWith(
    "feed_data",
    z.boolean().nullish(),
    "So that a feed can warn where Google wants otherwise.",
  ),
});
