// What several commands print.
import { oneLine } from "@tillgate/protocol";

/** Quotes a word of a command that people will paste. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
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
