// The columns of WooCommerce's product CSV, and what one row of it says.

import { categoryPaths, classIn, countIn, flagIn, listIn, taxClassIn, urlIn, urlsIn } from "./cells.ts";
import { compact } from "./compact.ts";
import { DOWNLOAD_COLUMNS, downloadsIn } from "./downloads.ts";
import type { Columns } from "./headers.ts";
import { plainText } from "./html.ts";
import { FEED_COLUMNS, type Identifiers, identifiersIn } from "./identifiers.ts";
import { marketPricesIn } from "./market-prices.ts";
import type { UnreadColumns } from "./notes.ts";
import { momentIn, pricingWithSale, type SalePeriod } from "./pricing.ts";
import type { Product, Variant, VariantOption } from "./product.ts";
import type { Row } from "./row.ts";
import { withoutShortcodes } from "./shortcodes.ts";
import { WEIGHT_COLUMNS, weightIn } from "./weights.ts";

/** A variation lists only the attributes that it varies by, so it never comes near this many. */
const ATTRIBUTE_POSITIONS = Array.from({ length: 30 }, (_, index) => index + 1);

type AttributeField = `attribute${number}${"Name" | "Value"}`;

export const OPTIONAL = {
  ...WEIGHT_COLUMNS,
  taxClass: ["Tax class"],
  shippingClass: ["Shipping class"],
  soldSingly: ["Sold individually?"],
  ...DOWNLOAD_COLUMNS,
} as const;

const meta = (...keys: string[]): string[] => keys.map((key) => `Meta: ${key}`);

// "Cost of goods" is the merchant's secret. It is not listed, so nothing can read it.
const FIXED_COLUMNS = {
  id: ["ID"],
  type: ["Type"],
  sku: ["SKU"],
  name: ["Name"],
  published: ["Published"],
  summary: ["Short description"],
  description: ["Description"],
  saleStart: ["Date sale price starts"],
  saleEnd: ["Date sale price ends"],
  taxStatus: ["Tax status"],
  inStock: ["In stock?"],
  stock: ["Stock"],
  backorders: ["Backorders allowed?"],
  salePrice: ["Sale price"],
  price: ["Regular price"],
  categories: ["Categories"],
  tags: ["Tags"],
  brands: ["Brands"],
  images: ["Images"],
  parent: ["Parent"],
  ...FEED_COLUMNS,
  // After WooCommerce's own come those of Google for WooCommerce and other plug-ins.
  gtin: [
    "GTIN, UPC, EAN, or ISBN",
    ...FEED_COLUMNS.gtin,
    ...meta("_wc_gla_gtin", "_ts_gtin", "_alg_ean", "_wpm_gtin_code"),
  ],
  mpn: [...FEED_COLUMNS.mpn, ...meta("_wc_gla_mpn", "_ts_mpn")],
  condition: [...FEED_COLUMNS.condition, ...meta("_wc_gla_condition")],
  otherBrand: ["brand", ...meta("_wc_gla_brand")],
  ...OPTIONAL,
} as const;

type Field = keyof typeof FIXED_COLUMNS | AttributeField;

export type WooRow = Row<Field>;

export const COLUMNS: Columns<Field> = {
  ...FIXED_COLUMNS,
  ...Object.fromEntries(
    ATTRIBUTE_POSITIONS.flatMap((position) => [
      [`attribute${position}Name`, [`Attribute ${position} name`]],
      [`attribute${position}Value`, [`Attribute ${position} value(s)`]],
    ]),
  ),
};

export const UNREAD = {
  harmless:
    /^(?:isfeatured|lowstockamount|(?:length|width|height).*|allowcustomerreviews|purchasenote|download(?:limit|expirydays|\d+id)|groupedproducts|upsells|crosssells|externalurl|buttontext|position|attribute\d+(?:visible|global|default)|costofgoods|swatchesattributes)$/,
  known: [{ header: /^visibilityincatalog$/, usual: /^(?!hidden$)/i, outcome: "hidden products are listed and sold" }],
} satisfies UnreadColumns;

const ATTRIBUTES = ATTRIBUTE_POSITIONS.map((position) => ({
  position,
  name: `attribute${position}Name` as const,
  value: `attribute${position}Value` as const,
}));

/** What a row says about buying it. What it leaves open, a variation takes from its parent. */
export interface Terms extends Pick<Variant, "prices" | "downloads" | "taxClass" | "shippingClass" | "weightGrams"> {
  pricing?: Pick<Variant, "price" | "listPrice" | "sale">;
  /** Absent where the row does not manage its own stock. */
  count?: number;
  allowsBackorders: boolean;
  isInStock?: boolean;
  taxable?: boolean;
  isSoldSingly: boolean;
  identifiers: Identifiers;
  url?: string;
  imageUrls: string[];
}

export type Details = Omit<Product, "id" | "url" | "notices" | "imageUrls" | "variants">;

/** The exporter puts an apostrophe before whatever a spreadsheet would run as a formula. */
export function unguarded(text: string): string {
  return text.replace(/^'(?=[-+=@])/, "");
}

/** "Type" lists one kind, and perhaps "virtual" and "downloadable". A download may come with something to ship. */
export function typeIn(row: WooRow): { kind: string; isVirtual: boolean } {
  const words = listIn(row, "type").map((word) => word.toLowerCase());
  const kind = words.find((word) => word !== "virtual" && word !== "downloadable");
  return { kind: kind ?? (row.text("parent") ? "variation" : "simple"), isVirtual: words.includes("virtual") };
}

/** WooCommerce keeps the files of a product that is no longer "downloadable", and hands none of them over. */
export function hasFiles(row: Row<string>): boolean {
  const words = listIn(row, "type").map((word) => word.toLowerCase());
  // In an update, the column may be Shopify's "Type", which is a category.
  return words.includes("downloadable") || !words.some((word) => /^(?:simple|variation|virtual)$/.test(word));
}

export function isPublished(row: Row<string>): boolean {
  // -1 is a draft, and 2 awaits review.
  return !/^(?:'?[-−]1|2)$/.test(row.keyword("published") ?? "") && flagIn(row, "published") !== false;
}

/** `unchosen` names the attributes that a variation leaves at "any". */
export function attributesIn(row: WooRow): { options: VariantOption[]; unchosen: string[] } {
  const options: VariantOption[] = [];
  const unchosen: string[] = [];
  for (const attribute of ATTRIBUTES) {
    const name = row.text(attribute.name);
    const value = row.text(attribute.value)?.replaceAll("\\,", ",");
    if (value !== undefined) options.push({ name: name ?? `Option ${attribute.position}`, value: unguarded(value) });
    else if (name !== undefined) unchosen.push(name);
  }
  return { options: compact(options), unchosen };
}

export function taxableIn(row: Row<string>): boolean | undefined {
  const status = row.keyword("taxStatus");
  if (status === undefined) return undefined;
  // With "shipping", only the delivery is taxed.
  if (["taxable", "shipping", "none"].includes(status)) return status === "taxable";
  return row.fail("taxStatus", "is not a tax status. Write taxable, shipping or none.");
}

export function isSoldSingly(row: Row<string>): boolean | undefined {
  return row.optional("soldSingly", "An order may have any quantity", () => flagIn(row, "soldSingly"));
}

export function salePeriodIn(row: Row<string>): SalePeriod {
  return { startsAt: momentIn(row, "saleStart", "start"), endsAt: momentIn(row, "saleEnd", "end") };
}

export function termsIn(row: WooRow): Terms {
  const says = (field: Field, word: string): boolean => row.keyword(field) === word;
  return {
    pricing: row.text("price") ? pricingWithSale(row, "price", "salePrice", salePeriodIn) : undefined,
    count: says("stock", "parent") ? undefined : countIn(row, "stock"),
    allowsBackorders: says("backorders", "notify") || flagIn(row, "backorders") === true,
    isInStock: says("inStock", "backorder") || flagIn(row, "inStock"),
    taxable: taxableIn(row),
    isSoldSingly: isSoldSingly(row) === true,
    identifiers: identifiersIn(row),
    url: urlIn(row, "url"),
    prices: marketPricesIn(row),
    taxClass: taxClassIn(row, "taxClass"),
    shippingClass: classIn(row, "shippingClass"),
    weightGrams: weightIn(row),
    downloads: hasFiles(row) ? downloadsIn(row) : undefined,
    imageUrls: urlsIn(row, "images"),
  };
}

export function exportedTextIn(row: Row<string>, field: "description" | "summary"): string | undefined {
  // The exporter writes a line break as \n, and those two characters as \\n.
  const text = row.paragraphs(field)?.replace(/\\?\\n/g, (escaped) => (escaped.length === 2 ? "\n" : "\\n"));
  return text && (plainText(withoutShortcodes(unguarded(text))) || undefined);
}

export function detailsIn(row: WooRow): Details {
  return {
    title: unguarded(row.required("name")),
    description: exportedTextIn(row, "description") ?? exportedTextIn(row, "summary"),
    categories: categoryPaths(listIn(row, "categories")),
    tags: listIn(row, "tags"),
    brand: listIn(row, "brands")[0]?.split(" > ").at(-1) ?? row.label("otherBrand"),
    googleCategory: row.label("googleCategory"),
  };
}
