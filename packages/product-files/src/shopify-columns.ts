// The columns of Shopify's product CSV, in its older and its newer headers.
import { DOWNLOAD_COLUMNS } from "./downloads.ts";
import { FEED_COLUMNS } from "./identifiers.ts";
import type { UnreadColumns } from "./notes.ts";
import type { Row } from "./row.ts";

export const OPTIONAL = {
  grams: ["Variant Grams", "Weight value (grams)"],
  taxCode: ["Variant Tax Code", "Tax code"],
  measure: ["Unit Price Total Measure"],
  measureUnit: ["Unit Price Total Measure Unit"],
  base: ["Unit Price Base Measure"],
  baseUnit: ["Unit Price Base Measure Unit"],
  // Shopify has no such columns, so they are the merchant's to add.
  shippingClass: ["shipping_class"],
  ...DOWNLOAD_COLUMNS,
} as const;

export const UNIT_PRICING = {
  measure: "measure",
  measureUnit: "measureUnit",
  base: "base",
  baseUnit: "baseUnit",
} as const;

// "Cost per item" is the merchant's secret. It is not listed, so nothing can read it.
export const COLUMNS = {
  handle: ["Handle", "URL handle"],
  title: ["Title"],
  description: ["Body (HTML)", "Description"],
  vendor: ["Vendor"],
  tags: ["Tags"],
  type: ["Type"],
  category: ["Product category"],
  published: ["Published", "Published on online store"],
  status: ["Status"],
  option1Name: ["Option1 Name"],
  option1Value: ["Option1 Value"],
  option2Name: ["Option2 Name"],
  option2Value: ["Option2 Value"],
  option3Name: ["Option3 Name"],
  option3Value: ["Option3 Value"],
  sku: ["Variant SKU", "SKU"],
  price: ["Variant Price", "Price"],
  compareAt: ["Variant Compare At Price", "Compare-at price"],
  tracker: ["Variant Inventory Tracker", "Inventory tracker"],
  quantity: ["Variant Inventory Qty", "Inventory quantity"],
  policy: ["Variant Inventory Policy", "Inventory policy", "Continue selling when out of stock"],
  requiresShipping: ["Variant Requires Shipping", "Requires shipping"],
  taxable: ["Variant Taxable", "Charge tax"],
  image: ["Image Src", "Product image URL"],
  variantImage: ["Variant Image", "Variant image URL"],
  ...FEED_COLUMNS,
  gtin: ["Variant Barcode", "Variant Barcodes", "Barcodes", ...FEED_COLUMNS.gtin],
  mpn: ["Google Shopping / MPN", ...FEED_COLUMNS.mpn],
  condition: ["Google Shopping / Condition", ...FEED_COLUMNS.condition],
  googleCategory: ["Google Shopping / Google Product Category", ...FEED_COLUMNS.googleCategory],
  ...OPTIONAL,
} as const;

export type ShopifyRow = Row<keyof typeof COLUMNS>;

export const OPTIONS = ([1, 2, 3] as const).map((position) => ({
  name: `option${position}Name` as const,
  value: `option${position}Value` as const,
  unnamed: `Option ${position}`,
}));

export const UNREAD = {
  harmless:
    /^(?:image(?:position|alttext)|seo|googleshopping|(?:variant)?(?:weightunit|cost|packed|hscode|countryoforigin)|option\dlinkedto|collection$|(?:standard(?:ized)?|custom)producttype)/,
  known: [
    { header: /^giftcard$/, outcome: "gift cards are sold like other goods, and no code is issued" },
    { header: /fulfillmentservice$/, usual: /^manual$/i, outcome: "no order is passed to that service" },
    { header: /^included/, usual: /^(?:true|yes|1)$/i, outcome: "what it leaves out of that market is sold there" },
    { header: /^(?:compareat)?price./, outcome: "that market does not get its prices. Map it to one like price_CHF" },
  ],
} satisfies UnreadColumns;

export function sellsWhenOut(row: Row<string>): boolean {
  const policy = row.keyword("policy");
  if (policy === undefined || ["deny", "false", "no"].includes(policy)) return false;
  if (["continue", "true", "yes"].includes(policy)) return true;
  return row.fail("policy", "is not an inventory policy. Write deny or continue.");
}
