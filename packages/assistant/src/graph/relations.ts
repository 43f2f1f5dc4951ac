// Reads the merchant's relations file.
import { fileError, readText } from "../knowledge/files.ts";

export interface Relation {
  subject: string;
  /** In lower case, with "_" between words. */
  relation: string;
  object: string;
  note?: string;
}

const REQUIRED = ["subject", "relation", "object"] as const;
const DELIMITERS = [",", ";", "\t", "|"];
const MAX_BYTES = 10_000_000;
const MAX_CELL_LENGTH = 500;
/** How far down the header may be, below titles and notes. */
const HEAD_LINES = 30;
const UNCLOSED = 'a quoted value is not closed. End it with ", and write a quote inside it as "".';

export function relationKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
}

function columnOf(cell: string): string {
  return cell.replaceAll('"', "").trim().toLowerCase().replace(/s$/, "");
}

function findHeader(file: string, text: string): { line: number; delimiter: string; columns: string[] } {
  for (const [at, row] of text.split("\n", HEAD_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = row.split(delimiter).map(columnOf);
      if (!REQUIRED.every((name) => columns.includes(name))) continue;
      const repeated = [...REQUIRED, "note"].find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
      if (repeated) throw fileError(file, `the column ${repeated} is there twice.`, at + 1);
      return { line: at + 1, delimiter, columns };
    }
  }
  throw fileError(file, `none of the first ${HEAD_LINES} lines names the columns subject, relation and object.`);
}

export async function loadRelations(file: string): Promise<Relation[]> {
  const { CsvError, parse } = await import("csv-parse/sync");
  const text = await readText(file, MAX_BYTES);
  const { delimiter, columns, line: headerLine } = findHeader(file, text);
  const relations = new Map<string, Relation>();
  let nextLine = headerLine + 1;

  const on_record = (raw: string[]): null => {
    const line = nextLine;
    nextLine += raw.join("").split("\n").length;
    // Relaxed quoting keeps a quote that never closed, with the rows that it swallowed.
    if (raw.some((cell) => cell.startsWith('"') && cell.includes("\n"))) throw fileError(file, UNCLOSED, line);
    const cells = raw.map((cell) => cell.normalize().replace(/\s+/g, " ").trim());
    if (cells.every((cell) => cell === "") || columns.every((name, at) => name === columnOf(cells[at] ?? "")))
      return null;
    if (cells.slice(columns.length).some(Boolean)) {
      throw fileError(file, `the row has more values than the header. Quote a value that has "${delimiter}".`, line);
    }
    const [subject, relation, object, note] = [...REQUIRED, "note"].map((name) => {
      const value = cells[columns.indexOf(name)] ?? "";
      if (value === "" && name !== "note") throw fileError(file, `the ${name} is empty.`, line);
      if (value.length > MAX_CELL_LENGTH)
        throw fileError(file, `the ${name} is over ${MAX_CELL_LENGTH} characters.`, line);
      return value;
    }) as [string, string, string, string];
    const found = { subject, relation: relationKey(relation), object, ...(note && { note }) };
    relations.set(JSON.stringify(found), found);
    return null;
  };

  const rows = text.split("\n").slice(headerLine).join("\n");
  try {
    // Quotes are relaxed for a typed 12" pot.
    parse(rows, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record,
    });
  } catch (cause) {
    throw cause instanceof CsvError ? fileError(file, UNCLOSED, nextLine) : cause;
  }
  return [...relations.values()];
}
