// The plain product file: one row, one product.

import { unitLabel } from "@tillgate/protocol";
import {
  categoryPaths,
  classIn,
  countIn,
  descriptionIn,
  flagIn,
  idIn,
  listIn,
  refuseRepeatedId,
  taxClassIn,
  urlIn,
} from "./cells.ts";
import { DOWNLOAD_COLUMNS, downloadsIn } from "./downloads.ts";
import { quoted } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { hasHeader } from "./headers.ts";
import { FEED_COLUMNS, FEED_FIELDS, feedDetailsIn, identifiersIn } from "./identifiers.ts";
import { marketPricesIn } from "./market-prices.ts";
import { noteIfFree } from "./notes.ts";
import { pricingWithListPrice } from "./pricing.ts";
import type { Product, SaleUnit, Variant } from "./product.ts";
import type { Row } from "./row.ts";
import { saleUnitIn, stepsIn, UNIT_COLUMNS, withUnitPricing } from "./sale-units.ts";
import { eachRow, type Sheet } from "./table.ts";
import { parseWeight } from "./traits.ts";
import { WEIGHT_COLUMNS, weightIn } from "./weights.ts";

const OPTIONAL = {
  ...WEIGHT_COLUMNS,
  ...UNIT_COLUMNS,
  taxClass: ["tax_class"],
  shippingClass: ["shipping_class"],
  maxQuantity: ["max_quantity"],
  ...DOWNLOAD_COLUMNS,
} as const;

const COLUMNS = {
  id: ["id"],
  title: ["title"],
  price: ["price"],
  listPrice: ["list_price"],
  stock: ["stock"],
  requiresShipping: ["requires_shipping"],
  taxable: ["taxable"],
  category: ["category"],
  tags: ["tags"],
  brand: ["brand"],
  description: ["description"],
  imageUrl: ["image_url"],
  ...FEED_COLUMNS,
  ...OPTIONAL,
} as const;

type Field = keyof typeof COLUMNS;

const REQUIRED: Field[] = ["id", "title", "price"];

function maxQuantityIn(row: Row<Field>, unit: SaleUnit | undefined): number | undefined {
  return row.optional("maxQuantity", "An order may have any quantity", () => {
    const most = unit ? stepsIn(row, "maxQuantity", unit) : countIn(row, "maxQuantity");
    return most && most >= (unit?.increment ?? 1) ? most : row.fail("maxQuantity", "is less than can be bought.");
  });
}

function variantOf(row: Row<Field>, id: string): Variant {
  const unit = saleUnitIn(row);
  return withUnitPricing(row, {
    id,
    options: [],
    ...pricingWithListPrice(row, "price", "listPrice"),
    stock: unit && row.text("stock") ? stepsIn(row, "stock", unit) : countIn(row, "stock"),
    requiresShipping: flagIn(row, "requiresShipping") ?? true,
    downloads: downloadsIn(row),
    taxable: flagIn(row, "taxable") ?? true,
    prices: marketPricesIn(row),
    taxClass: taxClassIn(row, "taxClass"),
    shippingClass: classIn(row, "shippingClass"),
    weightGrams: weightIn(row) ?? (unit && parseWeight(`1 ${unitLabel(unit)}`)),
    unit,
    maxQuantity: maxQuantityIn(row, unit),
    ...identifiersIn(row),
  });
}

function productOf(row: Row<Field>): Product {
  const id = idIn(row, "id");
  const imageUrl = urlIn(row, "imageUrl");
  const variant = variantOf(row, id);
  noteIfFree(row.layout.source, row.line, variant);
  return {
    id,
    title: row.required("title"),
    description: descriptionIn(row, "description"),
    categories: categoryPaths(row.texts("category")),
    tags: listIn(row, "tags"),
    brand: row.text("brand"),
    url: urlIn(row, "url"),
    imageUrls: imageUrl === undefined ? [] : [imageUrl],
    ...feedDetailsIn(row),
    variants: [variant],
  };
}

export const plainFormat: SheetFormat = {
  name: "Plain CSV",
  columns: COLUMNS,

  recognises(cells: readonly string[]): boolean {
    return REQUIRED.filter((field) => hasHeader(cells, COLUMNS[field])).length >= 2;
  },

  read(sheet: Sheet): Product[] {
    const linesById = new Map<string, number>();
    const products: Product[] = [];
    // No unread column needs a note, since each is listed as skipped.
    const shape = { columns: COLUMNS, required: REQUIRED, repeatable: FEED_FIELDS, optional: OPTIONAL, harmless: /^/ };
    const unread = eachRow(sheet, shape, (row) => {
      const product = productOf(row);
      refuseRepeatedId(row, "id", product.id, linesById);
      products.push(product);
    });
    // A misspelt "stock" would otherwise mean, without a word, that nothing is counted.
    for (const header of unread) {
      const reason = `the column ${quoted(header)} is not one that Tillgate reads`;
      sheet.source.skipped.push({ line: sheet.header.line, reason });
    }
    return products;
  },
};
