// The columns of a partial file, under the headers of every format, and what one row of it changes.
import { halfWidth } from "@tillgate/protocol";
import { categoryPaths, classIn, decimalIn, flagIn, listIn, priceIn, taxClassIn, urlIn, urlsIn } from "./cells.ts";
import { DOWNLOAD_COLUMNS, downloadsIn } from "./downloads.ts";
import { COLUMNS as GOOGLE } from "./google-columns.ts";
import { salePeriodIn as feedPeriodIn, stockIn as feedStockIn } from "./google-items.ts";
import { conditionIn, feedDetailsIn, gtinIn, mpnIn } from "./identifiers.ts";
import { marketPricesIn } from "./market-prices.ts";
import type { Product, Variant } from "./product.ts";
import type { Row } from "./row.ts";
import { COLUMNS as SHOPIFY, sellsWhenOut } from "./shopify-columns.ts";
import type { ItemUpdate, PriceChange } from "./update.ts";
import { gramsIn, WEIGHT_COLUMNS, weightIn } from "./weights.ts";
import {
  exportedTextIn,
  hasFiles,
  isSoldSingly,
  salePeriodIn,
  taxableIn,
  unguarded,
  COLUMNS as WOO,
} from "./woocommerce-row.ts";

/** These say which item a row is about, and change nothing. */
export const NAMING_COLUMNS = {
  id: ["id", "item_id"],
  sku: SHOPIFY.sku,
  handle: SHOPIFY.handle,
  option1: SHOPIFY.option1Value,
  option2: SHOPIFY.option2Value,
  option3: SHOPIFY.option3Value,
  type: WOO.type,
  location: ["Location"],
  bin: ["Bin name"],
  published: SHOPIFY.published,
  status: SHOPIFY.status,
} as const;

export const CHANGING_COLUMNS = {
  stock: ["stock", "quantity", "qty", "stock_quantity", ...SHOPIFY.quantity],
  available: ["Available", "Available (not editable)"],
  onHand: ["On hand", "On hand (current)"],
  newOnHand: ["On hand (new)"],
  committed: ["Committed", "Committed (not editable)"],
  unavailable: ["Unavailable", "Unavailable (not editable)"],
  atLocation: ["Available at a location"],
  inStock: WOO.inStock,
  availability: GOOGLE.availability,
  backorders: WOO.backorders,
  tracker: SHOPIFY.tracker,
  policy: SHOPIFY.policy,
  price: ["price", "Variant Price"],
  listPrice: ["list_price", ...SHOPIFY.compareAt],
  regularPrice: WOO.price,
  salePrice: WOO.salePrice,
  saleStart: WOO.saleStart,
  saleEnd: WOO.saleEnd,
  salePeriod: GOOGLE.salePeriod,
  maxQuantity: ["max_quantity"],
  soldSingly: WOO.soldSingly,
  requiresShipping: SHOPIFY.requiresShipping,
  ...DOWNLOAD_COLUMNS,
  taxable: ["taxable", ...SHOPIFY.taxable],
  taxStatus: WOO.taxStatus,
  taxClass: ["tax_class", ...SHOPIFY.taxCode],
  shippingClass: ["shipping_class"],
  ...WEIGHT_COLUMNS,
  grams: SHOPIFY.grams,
  gtin: [...WOO.gtin, ...SHOPIFY.gtin],
  mpn: [...WOO.mpn, ...SHOPIFY.mpn],
  condition: [...WOO.condition, ...SHOPIFY.condition],
  title: ["title", ...WOO.name],
  description: SHOPIFY.description,
  category: ["category"],
  categories: WOO.categories,
  tags: WOO.tags,
  brand: [...WOO.otherBrand, ...WOO.brands, ...SHOPIFY.vendor],
  images: ["image_url", ...WOO.images],
  url: WOO.url,
  googleCategory: SHOPIFY.googleCategory,
  notices: WOO.notices,
} as const;

export type UpdateField = keyof typeof NAMING_COLUMNS | keyof typeof CHANGING_COLUMNS;
export type UpdateRow = Row<UpdateField>;

function quantityIn(
  row: UpdateRow,
  field: UpdateField,
  cell: string | undefined = row.text(field),
): number | undefined {
  if (cell === undefined) return undefined;
  if (/^not stocked$/i.test(cell)) return 0;
  const text = halfWidth(cell);
  const digits = text.replace(/^'?[-−]/, "");
  const figure = Number(decimalIn(row, field, digits, 0));
  if (!(figure < 1e9)) return row.fail(field, "is not a quantity. Write a number, such as 12.");
  return digits === text ? figure : 0 - figure;
}

/** Shopify's "On hand" counts what its own orders have claimed too, and is the column that merchants edit. */
function figureIn(row: UpdateRow): number | undefined {
  if (row.has("stock")) return row.keyword("stock") === "parent" ? undefined : quantityIn(row, "stock");
  const atLocations = row.texts("atLocation").map((cell) => quantityIn(row, "atLocation", cell) ?? 0);
  if (atLocations.length > 0) return atLocations.reduce((sum, figure) => sum + figure);
  const [available, current] = [quantityIn(row, "available"), quantityIn(row, "onHand")];
  const onHand = quantityIn(row, "newOnHand") ?? current;
  if (onHand === undefined) return available;
  if (!row.has("committed")) return onHand - (current ?? available ?? 0) + (available ?? current ?? 0);
  return onHand - (quantityIn(row, "committed") ?? 0) - (quantityIn(row, "unavailable") ?? 0);
}

function stockChangeIn(row: UpdateRow): Pick<ItemUpdate, "stock" | "availability"> {
  const stock = figureIn(row);
  // As in a whole feed, no figure overrules this.
  if (feedStockIn(row) === 0) return stock === undefined ? { availability: "sold_out" } : { stock: 0 };
  if (stock !== undefined) {
    const takesBackorders = row.keyword("backorders") === "notify" || flagIn(row, "backorders") || sellsWhenOut(row);
    return takesBackorders || (row.has("tracker") && !row.text("tracker")) ? { availability: "uncounted" } : { stock };
  }
  const isInStock =
    row.text("availability") !== undefined || row.keyword("inStock") === "backorder" || flagIn(row, "inStock");
  if (isInStock === undefined || row.keyword("stock") === "parent") return {};
  return { availability: isInStock ? "in_stock" : "sold_out" };
}

function filled<Members extends object>(members: Members): Members | undefined {
  const entries = Object.entries(members).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Members) : undefined;
}

function periodIn(row: UpdateRow): PriceChange["period"] {
  if (row.text("salePeriod")) return feedPeriodIn(row);
  return row.has("salePeriod") || row.has("saleStart") || row.has("saleEnd") ? salePeriodIn(row) : undefined;
}

function priceChangeIn(row: UpdateRow): PriceChange | undefined {
  const amountIn = (field: UpdateField): number | undefined => (row.text(field) ? priceIn(row, field) : undefined);
  const reductionIn = (field: UpdateField): number | null | undefined =>
    row.has(field) ? (amountIn(field) ?? null) : undefined;
  // Beside a sale price, a price is the regular one.
  const isRegular = row.has("salePrice") && !row.has("regularPrice");
  const sale = reductionIn("salePrice");
  return filled({
    current: isRegular ? undefined : amountIn("price"),
    list: reductionIn("listPrice"),
    regular: amountIn(isRegular ? "price" : "regularPrice"),
    sale,
    period: sale === null ? undefined : periodIn(row),
  });
}

/** Its name, description and limit are not its product's. */
const isVariation = (row: UpdateRow): boolean => row.keyword("type")?.includes("variation") === true;

function limitIn(row: UpdateRow): ItemUpdate["maxQuantity"] {
  const most = quantityIn(row, "maxQuantity");
  if (most !== undefined) return most > 0 ? most : row.fail("maxQuantity", "is less than can be bought.");
  const isSingle = isVariation(row) ? undefined : isSoldSingly(row);
  return isSingle === undefined ? undefined : isSingle ? 1 : null;
}

function variantChangeIn(row: UpdateRow): Partial<Variant> | undefined {
  const change: Partial<Variant> =
    filled({
      prices: marketPricesIn(row),
      requiresShipping: flagIn(row, "requiresShipping"),
      downloads: hasFiles(row) ? downloadsIn(row) : undefined,
      taxable: flagIn(row, "taxable") ?? taxableIn(row),
      shippingClass: classIn(row, "shippingClass"),
      weightGrams: (weightIn(row) ?? gramsIn(row, "grams", "g")) || undefined,
      gtin: gtinIn(row, "gtin"),
      mpn: mpnIn(row, "mpn"),
      condition: conditionIn(row, "condition"),
    }) ?? {};
  if (row.keyword("condition") === "new") change.condition = undefined;
  if ((row.keyword("taxClass") ?? "parent") !== "parent") change.taxClass = taxClassIn(row, "taxClass");
  return Object.keys(change).length > 0 ? change : undefined;
}

function productChangeIn(row: UpdateRow): Partial<Product> | undefined {
  const some = (entries: string[]): string[] | undefined => (entries.length > 0 ? entries : undefined);
  const title = row.text("title");
  return filled({
    title: title && unguarded(title),
    description: exportedTextIn(row, "description"),
    categories: some(categoryPaths([...row.texts("category"), ...listIn(row, "categories")])),
    tags: some(listIn(row, "tags")),
    brand: row.label("brand"),
    url: urlIn(row, "url"),
    imageUrls: some(urlsIn(row, "images")),
    ...feedDetailsIn(row),
  });
}

export type Change = Omit<ItemUpdate, "file" | "line" | "id" | "otherIds">;

/** Undefined if the row changes nothing. Shopify's inventory repeats titles only to be readable. */
export function changeIn(row: UpdateRow, isInventory: boolean): Change | undefined {
  return filled({
    ...stockChangeIn(row),
    pricing: priceChangeIn(row),
    maxQuantity: limitIn(row),
    variant: variantChangeIn(row),
    product: isInventory || isVariation(row) ? undefined : productChangeIn(row),
  });
}
