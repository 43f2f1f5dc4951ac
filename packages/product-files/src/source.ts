// A product file while it is being read.
import type { Renames } from "./headers.ts";
import type { Note, Skipped } from "./product.ts";

export interface Source {
  file: string;
  currency: string;
  /** UTF-8, without a byte-order mark. */
  bytes: Buffer;
  renames: Renames;
  /** Grows as the file is read. */
  skipped: Skipped[];
  notes: Note[];
  /** By field, the first optional cell that could not be read, and where the others are. */
  unreadCells: Map<string, Skipped & { laterLines: number[] }>;
  pooled(text: string): string;
  advance(doneBytes: number): void;
}
