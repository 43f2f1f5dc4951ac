// What a format of product file supplies.
import type { Columns } from "./headers.ts";
import type { Product } from "./product.ts";
import type { Sheet } from "./table.ts";

export interface SheetFormat {
  name: string;
  columns: Columns<string>;
  /** Whether these cells are this format's header, even one that lacks a required column. */
  recognises(cells: readonly string[]): boolean;
  read(sheet: Sheet): Product[];
}
