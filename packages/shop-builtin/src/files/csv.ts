// Splits delimited text into records, each with the line on which it starts.
import { CsvError, parse } from "csv-parse/sync";
import { ProductFileError } from "./error.ts";

export interface CsvRecord {
  line: number;
  cells: string[];
}

export const DELIMITERS = [",", ";", "\t", "|"];

/** How far down the header may be, below titles and notes. */
const HEAD_RECORDS = 30;

const DIALECT = { record_delimiter: "\n", relax_column_count: true, trim: true };

/** The first records, for finding the header. Never fails, since `delimiter` is only a guess. */
export function peekRecords(text: string, delimiter: string): string[][] {
  const head = text.split("\n", HEAD_RECORDS);
  return head.map((line) => parse(line, { ...DIALECT, delimiter, skip_records_with_error: true })[0] ?? []);
}

function split(text: string, file: string, delimiter: string, fromLine: number, bareQuotes: boolean): CsvRecord[] {
  const records: CsvRecord[] = [];
  let line = fromLine;
  const keep = (cells: string[]): null => {
    records.push({ line, cells });
    line += cells.join("").split("\n").length;
    return null;
  };
  try {
    parse(text, { ...DIALECT, delimiter, relax_quotes: bareQuotes, on_record: keep });
    return records;
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    // A typed 12" pan is harmless. Relaxing from the start would also let an unclosed quote swallow rows.
    if (cause.code === "INVALID_OPENING_QUOTE" && !bareQuotes) return split(text, file, delimiter, fromLine, true);
    const problem = 'a quoted value is not closed properly. End it with ", and write a quote inside it as "".';
    throw new ProductFileError({ file, line }, problem, { cause });
  }
}

/** Every record from `fromLine` on. Lines end in "\n". */
export function readRecords(text: string, file: string, delimiter: string, fromLine: number): CsvRecord[] {
  let start = 0;
  for (let line = 1; line < fromLine; line++) start = text.indexOf("\n", start) + 1;
  return split(text.slice(start), file, delimiter, fromLine, false);
}
