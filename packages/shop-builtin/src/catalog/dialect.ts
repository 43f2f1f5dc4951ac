// What the catalog needs of a database beyond standard SQL: bulk inserts, and a full-text index for each generation.
import type { ShopDatabase, Tables } from "../tables.ts";
import type { Field, Term } from "./text.ts";

export interface IndexEntry extends Record<Field, string> {
  number: number;
}

/** The term is in at least one of the fields. */
export interface Condition {
  term: Term;
  fields: readonly Field[];
}

export interface Dialect {
  bulkInsert<Name extends keyof Tables>(
    database: ShopDatabase,
    table: Name,
    rows: readonly Tables[Name][],
  ): Promise<void>;
  createIndex(database: ShopDatabase, generation: number): Promise<void>;
  addToIndex(database: ShopDatabase, generation: number, entries: readonly IndexEntry[]): Promise<void>;
  /** Readies a generation whose rows are all written for being read. */
  finishIndex?(database: ShopDatabase, generation: number): Promise<void>;
  /** The numbers of the products that meet every condition. */
  matchIndex(database: ShopDatabase, generation: number, conditions: readonly Condition[]): Promise<number[]>;
}
