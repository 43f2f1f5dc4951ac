// Gives the rows below a header their cells by field, and each cell its place for messages.
import type { Skipped } from "../product.ts";
import { type CsvRecord, readRecords } from "./csv.ts";
import { ProductFileError, quoted } from "./error.ts";

/** The headers that each field goes by. A column that is not listed is never read. */
export type Columns<Field extends string> = Record<Field, readonly [string, ...string[]]>;

/** A file whose header has been found. */
export interface Sheet {
  file: string;
  currency: string;
  text: string;
  delimiter: string;
  headerLine: number;
}

export interface Table<Field extends string> {
  rows: Row<Field>[];
  has(field: Field): boolean;
  /** The headers that name no field. */
  unread: string[];
  /** Grows as rows are read. */
  skipped: Skipped[];
}

/** "Requires Shipping", "requires_shipping" and "requiresShipping" are one header. */
const fold = (header: string): string => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Invisible, and in the case of NUL not storable in every database. */
const CONTROLS = /(?!\s)\p{Cc}/gu;

export function hasHeader(cells: readonly string[], names: readonly string[]): boolean {
  return cells.some((cell) => names.some((name) => fold(name) === fold(cell)));
}

interface Layout<Field extends string> {
  sheet: Sheet;
  columns: Map<Field, { index: number; header: string }>;
  skipped: Skipped[];
}

export class Row<Field extends string> {
  readonly line: number;
  readonly #cells: readonly string[];
  readonly #layout: Layout<Field>;

  constructor({ line, cells }: CsvRecord, layout: Layout<Field>) {
    this.line = line;
    this.#cells = cells;
    this.#layout = layout;
  }

  get sheet(): Sheet {
    return this.#layout.sheet;
  }

  /** With its line breaks. Undefined where the cell is blank or the file has no such column. */
  paragraphs(field: Field): string | undefined {
    const column = this.#layout.columns.get(field);
    return (column && this.#cells[column.index]?.replace(CONTROLS, "").trim().normalize()) || undefined;
  }

  /** On one line, with single spaces. */
  text(field: Field): string | undefined {
    return this.paragraphs(field)?.replace(/\s+/g, " ");
  }

  required(field: Field): string {
    return this.text(field) ?? this.fail(field, "is not allowed here. Fill it in, or remove the row.");
  }

  /** `problem` continues a sentence that begins with the cell's value. */
  fail(field: Field, problem: string): never {
    const value = this.text(field);
    const place = { file: this.sheet.file, line: this.line, column: this.#layout.columns.get(field)?.header };
    throw new ProductFileError(place, `${value === undefined ? "an empty cell" : quoted(value)} ${problem}`);
  }

  skip(reason: string): void {
    this.#layout.skipped.push({ line: this.line, reason });
  }
}

function locateColumns<Field extends string>(
  sheet: Sheet,
  headers: readonly string[],
  names: Columns<Field>,
  required: readonly Field[],
): Layout<Field>["columns"] {
  const place = { file: sheet.file, line: sheet.headerLine };
  const columns: Layout<Field>["columns"] = new Map();
  for (const field of Object.keys(names) as Field[]) {
    const [header, repeat] = headers.filter((cell) => hasHeader([cell], names[field]));
    if (header === undefined) {
      if (!required.includes(field)) continue;
      throw new ProductFileError(place, `the header has no "${names[field][0]}" column. Add one.`);
    }
    if (repeat !== undefined) {
      throw new ProductFileError({ ...place, column: repeat }, `it repeats ${quoted(header)}. Remove one of the two.`);
    }
    columns.set(field, { index: headers.indexOf(header), header });
  }
  return columns;
}

export function readTable<Field extends string>(
  sheet: Sheet,
  names: Columns<Field>,
  required: readonly NoInfer<Field>[],
): Table<Field> {
  const { file, text, delimiter, headerLine } = sheet;
  const [header, ...records] = readRecords(text, file, delimiter, headerLine);
  const headers = header?.cells ?? [];
  const columns = locateColumns(sheet, headers, names, required);
  const layout: Layout<Field> = { sheet, columns, skipped: [] };

  const rows: Row<Field>[] = [];
  for (const record of records) {
    const { line, cells } = record;
    const isEmpty = cells.every((cell) => cell.trim() === "");
    // Exports that were joined into one file repeat their header.
    if (isEmpty || headers.every((cell, index) => cell === cells[index])) continue;
    // Even an empty surplus cell can mean that 12,50 was split, and every later value is in the wrong column.
    if (cells.length > headers.length) {
      const counts = `the row has ${cells.length} cells and the header ${headers.length}`;
      const fix = `Put a value that contains ${quoted(delimiter)} in double quotes, or remove the extra cells.`;
      throw new ProductFileError({ file, line }, `${counts}. ${fix}`);
    }
    rows.push(new Row(record, layout));
  }
  if (rows.length === 0) {
    throw new ProductFileError({ file, line: headerLine }, "there are no products below the header. Add one.");
  }

  const known = Object.values<readonly string[]>(names).flat();
  const unread = headers.filter((cell) => cell !== "" && !hasHeader([cell], known));
  return { rows, has: (field) => columns.has(field), unread, skipped: layout.skipped };
}
