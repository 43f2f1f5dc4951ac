// What a format of product file is given, and what it supplies.

import type { Columns, Renames } from "./headers.ts";
import type { Product, Skipped } from "./product.ts";
import type { Sheet } from "./table.ts";

/** A file that is being read. */
export interface Source {
  file: string;
  currency: string;
  /** UTF-8, without a byte-order mark. */
  bytes: Buffer;
  renames: Renames;
  /** Grows as the file is read. */
  skipped: Skipped[];
  pooled(text: string): string;
  advance(doneBytes: number): void;
}

export interface SheetFormat {
  name: string;
  columns: Columns<string>;
  /** Whether these cells are this format's header, even one that lacks a required column. */
  recognises(cells: readonly string[]): boolean;
  read(sheet: Sheet): Product[];
}
