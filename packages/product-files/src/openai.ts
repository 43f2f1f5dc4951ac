// OpenAI's product feed, as JSON Lines or as delimited text.
import { ProductFileError } from "./error.ts";
import type { SheetFormat } from "./format.ts";
import { type FeedRow, type Field, COLUMNS as GOOGLE, OPTIONAL, UNREAD } from "./google-columns.ts";
import { type Dialect, readFeed } from "./google-items.ts";
import { type Element, eachNamedRow, type ItemVisitor } from "./google-rows.ts";
import { type Columns, hasHeader } from "./headers.ts";
import type { Product, VariantOption } from "./product.ts";
import type { Source } from "./source.ts";
import { eachRow, type Sheet } from "./table.ts";

/** Its earlier versions used Google's names, which it still accepts. */
const COLUMNS: Columns<Field> = {
  ...GOOGLE,
  id: ["item_id", "id"],
  link: ["url", "link"],
  image: ["image_url", "image_link"],
  moreImages: ["additional_image_urls", "additional_image_link"],
  type: ["product_category"],
  group: ["group_id", "item_group_id"],
  options: ["variant_dict"],
  weight: ["weight"],
};

function objectIn(json: string): object | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function optionsIn(row: FeedRow): VariantOption[] | undefined {
  const { pooled } = row.layout.source;
  const oneLine = (text: unknown): string =>
    pooled(
      String(text)
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim(),
    );
  const refuse = (): never => row.fail("options", 'is not a set of options. Write it like {"color":"Black"}.');
  const options = row.optional("options", "Its other attributes are its options", (json) =>
    Object.entries(objectIn(json) ?? refuse()).map(([name, value]) => {
      const option = typeof value === "object" ? refuse() : { name: oneLine(name), value: oneLine(value) };
      return option.name && option.value ? option : refuse();
    }),
  );
  return options?.length ? options : undefined;
}

const OPENAI: Dialect = {
  optionsIn,
  descriptionIn: (row) => row.paragraphs("description"),
};

/** Also true of a JSON array, whose owner is then told what is wrong with it. */
export const isJsonLines = (bytes: Buffer): boolean => /^[\s[]*\{\s*"/.test(bytes.toString("utf8", 0, 1024));

/** A list is an element for each of its entries. */
function elementsOf([name, value]: [string, unknown]): Element[] {
  return [value].flat().flatMap((entry) => {
    if (entry === null) return [];
    return { name, text: typeof entry === "object" ? JSON.stringify(entry) : String(entry) };
  });
}

function eachJsonItem({ file, bytes, advance }: Source, visit: ItemVisitor): void {
  for (let line = 1, start = 0; start < bytes.length; line++) {
    const end = bytes.indexOf("\n", start) + 1 || bytes.length;
    const json = bytes.toString("utf8", start, end).trim();
    advance(start);
    start = end;
    if (json === "") continue;
    const item = objectIn(json);
    if (!item) {
      const problem = "this is not one whole JSON object. Check that the file is complete, with each item on one line.";
      throw new ProductFileError({ file, line }, problem);
    }
    visit(line, Object.entries(item).flatMap(elementsOf));
  }
}

export const OPENAI_LINES = "OpenAI JSON Lines";

export function readOpenAiLines(source: Source): Product[] {
  return readFeed(OPENAI, (visit) => eachNamedRow(source, COLUMNS, eachJsonItem, visit));
}

export const openAiFormat: SheetFormat = {
  name: "OpenAI CSV",
  columns: COLUMNS,

  recognises: (cells) => hasHeader(cells, ["item_id"]) && hasHeader(cells, ["seller_name", "variant_dict"]),

  read(sheet: Sheet): Product[] {
    const shape = { columns: COLUMNS, required: ["id", "title", "price"], optional: OPTIONAL, ...UNREAD } as const;
    return readFeed(OPENAI, (visit) => eachRow(sheet, shape, visit));
  },
};
