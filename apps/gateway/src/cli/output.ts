// What several commands print.
import type { Skipped } from "@tillgate/shop-builtin";

const SKIPPED_SHOWN = 10;

/** Quotes a word of a command that people will paste. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export function printSkipped(skipped: readonly Skipped[]): void {
  for (const { line, reason } of skipped.slice(0, SKIPPED_SHOWN))
    console.log(`Skipped in the product file, line ${line}: ${reason}`);
  if (skipped.length > SKIPPED_SHOWN) console.log(`Skipped ${skipped.length - SKIPPED_SHOWN} more.`);
}
