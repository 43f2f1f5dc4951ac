// What a format of delimited product file supplies.
import type { ProductFile } from "../product.ts";
import type { Sheet } from "./table.ts";

export interface SheetFormat {
  /** Whether these cells are this format's header, even one that lacks a required column. */
  recognises(cells: readonly string[]): boolean;
  read(sheet: Sheet): ProductFile;
}
