// One row of a table or item of a feed: its cells by field, and each cell's place for messages.
import type { CsvRecord } from "./csv.ts";
import { deferred, ProductFileError, quoted } from "./error.ts";
import type { Source } from "./source.ts";
import { normalized } from "./unicode.ts";

export interface Column {
  /** As the file spells it. */
  header: string;
  /** Several only where the field may repeat. */
  indexes: number[];
}

export interface Layout<Field extends string> {
  source: Source;
  /** Absent in XML, which no spreadsheet has been at. */
  delimiter?: string;
  columns: ReadonlyMap<Field, Column>;
  /** The other currencies that it has prices in. */
  currencies?: readonly string[];
}

/** Invisible, and in the case of NUL not storable in every database. */
const CONTROLS = /(?!\s)\p{Cc}|\u200B/gu;

function cleaned(cell: string | undefined): string | undefined {
  if (!cell) return undefined;
  // Most cells are printable ASCII, which has nothing to clean.
  if (!/[^ -~]/.test(cell)) return cell.trim() || undefined;
  return normalized(cell.replace(CONTROLS, "").replace(/\r\n?/g, "\n").trim(), "NFC") || undefined;
}

/** A few million characters overflow the stack of a regular expression. Descriptions meet no such expression. */
const LONGEST_LINE = 1_000_000;

function oneLine(text: string | undefined): string | undefined {
  return text?.replace(/\s{2,}|[^\S ]/g, " ");
}

export class Row<Field extends string> {
  readonly line: number;
  readonly layout: Layout<Field>;
  readonly #cells: readonly string[];

  constructor({ line, cells }: CsvRecord, layout: Layout<Field>) {
    this.line = line;
    this.layout = layout;
    this.#cells = cells;
  }

  has(field: Field): boolean {
    return this.layout.columns.has(field);
  }

  /** The first of the field's cells that is filled, with its line breaks. */
  paragraphs(field: Field): string | undefined {
    const column = this.layout.columns.get(field);
    if (column === undefined) return undefined;
    for (const index of column.indexes) {
      // A short row must not pay for every column of a wide header.
      if (index >= this.#cells.length) break;
      const text = cleaned(this.#cells[index]);
      if (text !== undefined) return text;
    }
    return undefined;
  }

  /** On one line, with single spaces. */
  text(field: Field): string | undefined {
    return this.#bounded(field, oneLine(this.paragraphs(field)));
  }

  /** For a text that many rows repeat. */
  label(field: Field): string | undefined {
    const text = this.text(field);
    return text && this.layout.source.pooled(text);
  }

  /** For comparing with a known word: in lower case, and without the ".0" that data tools add to 1 and 0. */
  keyword(field: Field): string | undefined {
    return this.text(field)
      ?.normalize("NFKC")
      .toLowerCase()
      .replace(/[.,]0*$/, "");
  }

  /** The text of each cell of a field that may repeat. */
  texts(field: Field): string[] {
    const indexes = this.layout.columns.get(field)?.indexes.slice(0, this.#cells.length) ?? [];
    return indexes.flatMap((index) => this.#bounded(field, oneLine(cleaned(this.#cells[index]))) ?? []);
  }

  #bounded(field: Field, text: string | undefined): string | undefined {
    if (text === undefined || text.length <= LONGEST_LINE) return text;
    return this.fail(field, `is over ${LONGEST_LINE} characters. Shorten it.`);
  }

  required(field: Field): string {
    const text = this.text(field);
    if (text !== undefined) return text;
    if (this.layout.delimiter !== undefined) this.fail(field, "is not allowed here. Fill it in, or remove the row.");
    const place = { file: this.layout.source.file, line: this.line };
    throw new ProductFileError(place, `the item has no ${field}. Add one, or remove the item.`);
  }

  /** `problem` continues a sentence that begins with the cell's value. */
  fail(field: Field, problem: string): never {
    const { source, delimiter, columns } = this.layout;
    const value = oneLine(this.paragraphs(field));
    const header = columns.get(field)?.header;
    const cell = delimiter === undefined ? { element: header } : { column: header };
    const subject = value === undefined ? "an empty cell" : quoted(value);
    throw new ProductFileError({ file: source.file, line: this.line, ...cell }, `${subject} ${problem}`);
  }

  /**
   * For a cell that an item can do without. One that `read` refuses is reported with its `outcome`, and counts as
   * empty. A column is reported once, since its mistake is often in every row.
   */
  optional<Value>(field: Field, outcome: string, read: (text: string) => Value): Value | undefined {
    if (this.paragraphs(field) === undefined) return undefined;
    const { source, columns } = this.layout;
    const value = deferred(() => read(this.required(field)));
    if (!(value instanceof ProductFileError)) return value;
    const known = source.unreadCells.get(field);
    if (known) known.laterLines.push(this.line);
    else {
      const reason = `in ${quoted(columns.get(field)?.header ?? field)}, ${value.problem} ${outcome}`;
      source.unreadCells.set(field, { line: this.line, reason, laterLines: [] });
    }
    return undefined;
  }

  note(reason: string): void {
    this.layout.source.notes.push({ line: this.line, reason });
  }

  skip(reason: string): void {
    this.layout.source.skipped.push({ line: this.line, reason });
  }
}
