// What a summary says of a file's rows.
import type { Skipped } from "@tillgate/product-files";
import { plain } from "./output.ts";

const REMARKS_SHOWN = 10;

export const byLine = (...lists: Skipped[][]): Skipped[] => lists.flat().sort((a, b) => a.line - b.line);

const listOf = (label: string, remarks: readonly Skipped[]): string[] => [
  `${label.padEnd(10)}${remarks.length}`,
  ...remarks.map(({ line, reason }) => `  line ${line}: ${plain(reason)}`),
];

export function remarkLines({ skipped, notes = [] }: { skipped: Skipped[]; notes?: Skipped[] }): string[] {
  return [...listOf("Skipped", skipped), ...(notes.length > 0 ? listOf("Noted", notes) : [])];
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
