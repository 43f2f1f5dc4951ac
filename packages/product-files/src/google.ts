// Google Merchant Center's feed, as delimited text or as RSS or Atom.
import { descriptionIn } from "./cells.ts";
import type { SheetFormat } from "./format.ts";
import { COLUMNS, type Field, OPTIONAL, UNREAD } from "./google-columns.ts";
import { type Dialect, readFeed } from "./google-items.ts";
import { variantOptionsIn } from "./google-options.ts";
import { eachNamedRow } from "./google-rows.ts";
import { hasHeader } from "./headers.ts";
import type { Product } from "./product.ts";
import type { Source } from "./source.ts";
import { eachRow, type Sheet } from "./table.ts";
import { eachXmlItem } from "./xml.ts";

const GOOGLE: Dialect = {
  optionsIn: variantOptionsIn,
  descriptionIn: (row) => descriptionIn(row, "description"),
};

export const GOOGLE_XML = "Google Merchant Center XML";

export function readGoogleXml(source: Source): Product[] {
  return readFeed(GOOGLE, (visit) => eachNamedRow(source, COLUMNS, eachXmlItem, visit));
}

const REQUIRED: Field[] = ["id", "title", "price"];

export const googleFormat: SheetFormat = {
  name: "Google Merchant Center TSV",
  columns: COLUMNS,

  recognises(cells: readonly string[]): boolean {
    // A plain file has the same three columns, and only it counts stock.
    if (hasHeader(cells, ["stock"])) return false;
    if (!hasHeader(cells, [...COLUMNS.availability, ...COLUMNS.image, ...COLUMNS.group])) return false;
    return REQUIRED.filter((field) => hasHeader(cells, COLUMNS[field])).length >= 2;
  },

  read(sheet: Sheet): Product[] {
    const shape = {
      columns: COLUMNS,
      required: REQUIRED,
      repeatable: ["moreImages", "type", "gtin", "options", "notices"],
      optional: OPTIONAL,
      ...UNREAD,
    } as const;
    return readFeed(GOOGLE, (visit) => eachRow(sheet, shape, visit));
  },
};
