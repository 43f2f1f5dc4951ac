// The plain product file: one row, one product.
import type { Product, ProductFile } from "../product.ts";
import { countIn, descriptionIn, flagIn, idIn, priceIn, urlIn } from "./cells.ts";
import { quoted } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { hasHeader, type Row, readTable, type Sheet } from "./table.ts";

const COLUMNS = {
  id: ["id"],
  title: ["title"],
  price: ["price"],
  stock: ["stock"],
  requiresShipping: ["requires_shipping"],
  taxable: ["taxable"],
  category: ["category"],
  description: ["description"],
  imageUrl: ["image_url"],
  url: ["url"],
} as const;

type Field = keyof typeof COLUMNS;

const REQUIRED: Field[] = ["id", "title", "price"];

function productOf(row: Row<Field>): Product {
  const id = idIn(row, "id");
  const imageUrl = urlIn(row, "imageUrl");
  return {
    id,
    title: row.required("title"),
    description: descriptionIn(row, "description"),
    category: row.text("category"),
    url: urlIn(row, "url"),
    imageUrls: imageUrl === undefined ? [] : [imageUrl],
    variants: [
      {
        id,
        options: [],
        price: priceIn(row, "price"),
        stock: countIn(row, "stock"),
        requiresShipping: flagIn(row, "requiresShipping") ?? true,
        taxable: flagIn(row, "taxable") ?? true,
      },
    ],
  };
}

export const plainFormat: SheetFormat = {
  recognises(cells: readonly string[]): boolean {
    // A Google feed has the same three columns. Read as a plain file, it would sell what is out of stock.
    if (hasHeader(cells, ["availability"]) && !hasHeader(cells, COLUMNS.stock)) return false;
    return REQUIRED.filter((field) => hasHeader(cells, COLUMNS[field])).length >= 2;
  },

  read(sheet: Sheet): ProductFile {
    const { rows, unread, skipped } = readTable(sheet, COLUMNS, REQUIRED);
    // A misspelt "stock" would otherwise mean, without a word, that nothing is counted.
    for (const header of unread) {
      skipped.push({ line: sheet.headerLine, reason: `the column ${quoted(header)} is not one that Tillgate reads` });
    }

    const linesById = new Map<string, number>();
    const products = rows.map((row) => {
      const product = productOf(row);
      const earlier = linesById.get(product.id);
      if (earlier !== undefined) row.fail("id", `is already the id on line ${earlier}. Give each product its own.`);
      linesById.set(product.id, row.line);
      return product;
    });
    return { products, skipped };
  },
};
