// Finds each field's column in a header, and hands over the rows below it one at a time.
import { type CsvStart, eachRecord } from "./csv.ts";
import { ProductFileError, quoted } from "./error.ts";
import {
  type Columns,
  fieldsByHeader,
  fold,
  MAPPING_OPTIONS,
  marketFieldOf,
  refuseAbsentSources,
  renamed,
} from "./headers.ts";
import { type UnreadColumns, UnreadWatch } from "./notes.ts";
import { type Column, type Layout, Row } from "./row.ts";
import type { Source } from "./source.ts";

/** A file whose header has been found. */
export interface Sheet {
  source: Source;
  header: CsvStart;
}

export interface TableShape<Field extends string> extends UnreadColumns {
  columns: Columns<Field>;
  required: readonly NoInfer<Field>[];
  /** The fields that may have several columns. */
  repeatable?: readonly NoInfer<Field>[];
  /** The columns that an item can do without. If one is there twice, the first counts. */
  optional?: Partial<Columns<NoInfer<Field>>>;
  /** The known headers that the file's stand for, once the merchant's mapping has been applied. */
  translate?(headers: readonly string[]): string[];
}

interface Head<Field extends string> {
  layout: Layout<Field>;
  /** The headers that name no field. */
  unread: string[];
  watch: UnreadWatch;
}

function headOf<Field extends string>(
  { source, header: { line, delimiter } }: Sheet,
  headers: readonly string[],
  shape: TableShape<Field>,
): Head<Field> {
  const place = { file: source.file, line };
  refuseAbsentSources(source.renames, headers, place);
  const fields = fieldsByHeader(shape.columns);
  const columns = new Map<Field, Column>();
  const currencies = new Set<string>();
  const unread: string[] = [];
  const watch = new UnreadWatch(shape);
  const names = renamed(headers, source.renames);
  for (const [index, name] of (shape.translate?.(names) ?? names).entries()) {
    const header = headers[index] ?? name;
    const market = marketFieldOf(name);
    const field = (market?.field as Field | undefined) ?? fields.get(fold(name));
    if (field === undefined || market?.currency === source.currency) {
      if (header === "") continue;
      unread.push(header);
      watch.add(index, header, name);
      continue;
    }
    if (market) currencies.add(market.currency);
    const earlier = columns.get(field);
    if (earlier === undefined) columns.set(field, { header, indexes: [index] });
    else if (shape.repeatable?.includes(field)) earlier.indexes.push(index);
    else if (market || shape.optional?.[field]) {
      source.skipped.push({ line, reason: `the column ${quoted(header)} is there twice, and only the first is read` });
    } else {
      const problem = `it repeats ${quoted(earlier.header)}. Remove one of the two.`;
      throw new ProductFileError({ ...place, column: header }, problem);
    }
  }
  const missing = shape.required.find((field) => !columns.has(field));
  if (missing !== undefined) {
    const problem = `the header has no "${shape.columns[missing][0]}" column`;
    throw new ProductFileError(place, `${problem}. Add one, or name the column that holds it in ${MAPPING_OPTIONS}.`);
  }
  return { layout: { source, delimiter, columns, currencies: [...currencies] }, unread, watch };
}

/** Keeps no row, so that memory follows the products and not the file. Returns the headers that name no field. */
export function eachRow<Field extends string>(
  sheet: Sheet,
  shape: TableShape<Field>,
  visit: (row: Row<Field>) => void,
): string[] {
  const { source, header } = sheet;
  const { file } = source;
  let headers: string[] = [];
  let head: Head<Field> | undefined;
  let rowCount = 0;
  eachRecord(source, header, (record, doneBytes) => {
    const { line, cells } = record;
    source.advance(doneBytes);
    if (head === undefined) {
      headers = cells;
      head = headOf(sheet, headers, shape);
      return;
    }
    const isEmpty = cells.every((cell) => cell.trim() === "");
    // Exports that were joined into one file repeat their header.
    if (isEmpty || headers.every((cell, index) => cell === cells[index])) return;
    // Even an empty surplus cell can mean that 12,50 was split, and every later value is in the wrong column.
    if (cells.length > headers.length) {
      const counts = `the row has ${cells.length} cells and the header ${headers.length}`;
      const fix = `Put a value that contains ${quoted(header.delimiter)} in double quotes, or remove the extra cells.`;
      throw new ProductFileError({ file, line }, `${counts}. ${fix}`);
    }
    rowCount++;
    head.watch.see(line, cells);
    visit(new Row(record, head.layout));
  });
  if (head === undefined || rowCount === 0) {
    throw new ProductFileError({ file, line: header.line }, "there are no products below the header. Add one.");
  }
  for (const note of head.watch.notes()) source.notes.push(note);
  return head.unread;
}
