// What several commands print.
import type { Skipped } from "@tillgate/product-files";
import { oneLine } from "@tillgate/protocol";

const REMARKS_SHOWN = 10;

/** Quotes a word of a command that people will paste. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function printFirst(verb: string, remarks: readonly Skipped[]): void {
  for (const { line, reason } of remarks.slice(0, REMARKS_SHOWN))
    console.log(`${verb} in the product file, line ${line}: ${plain(reason)}`);
  const rest = remarks.length - REMARKS_SHOWN;
  if (rest > 0) console.log(`${verb} ${rest} more. tillgate import --dry-run lists them all.`);
}

/** The first of what a product file's reader left out, and of what it read but doubts. */
export function printRemarks({ skipped = [], notes = [] }: { skipped?: Skipped[]; notes?: Skipped[] }): void {
  printFirst("Skipped", skipped);
  printFirst("Noted", notes);
}

export type Row = (string | undefined)[];

/** Buyers write their own names and addresses, and a terminal would obey control characters in them. */
export const plain = (text: string): string => oneLine(text).replace(/\p{Bidi_Control}/gu, " ");

/** One line for each row, in aligned columns. */
export function table(rows: Row[]): string[] {
  const cells = rows.map((row) => row.map((cell) => plain(cell ?? "")));
  const widthOf = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join("  ")
      .trimEnd(),
  );
}

export const minute = (time: string): string => `${time.slice(0, 16).replace("T", " ")} UTC`;
