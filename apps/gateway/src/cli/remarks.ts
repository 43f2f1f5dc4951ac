// What a summary says of a file's rows.
import type { Skipped } from "@tillgate/product-files";
import { plain } from "./output.ts";

export const byLine = (...lists: Skipped[][]): Skipped[] => lists.flat().sort((a, b) => a.line - b.line);

const listOf = (label: string, remarks: readonly Skipped[]): string[] => [
  `${label.padEnd(10)}${remarks.length}`,
  ...remarks.map(({ line, reason }) => `  line ${line}: ${plain(reason)}`),
];

export function remarkLines({ skipped, notes = [] }: { skipped: Skipped[]; notes?: Skipped[] }): string[] {
  return [...listOf("Skipped", skipped), ...(notes.length > 0 ? listOf("Noted", notes) : [])];
}
