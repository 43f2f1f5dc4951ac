// One file of the books: its columns, and where its rows come from.
import type { Runtime } from "../../kernel/runtime.ts";
import { type Period, timezoneOf } from "../period.ts";
import type { Cell } from "./csv.ts";

export interface Book {
  headers: string[];
  /** A batch for each read of the store, even if it is empty, so that the reader can pause or stop there. */
  rows(runtime: Runtime, period: Period): AsyncGenerator<Cell[][]>;
}

/** By header. */
export type Columns<Entry> = Record<string, (entry: Entry, timezone: string) => Cell>;

export function book<Entry>(
  entriesIn: (runtime: Runtime, period: Period) => AsyncIterable<Entry[]>,
  columns: Columns<Entry>,
): Book {
  return {
    headers: Object.keys(columns),
    async *rows(runtime, period) {
      const [cells, timezone] = [Object.values(columns), timezoneOf(runtime)];
      for await (const entries of entriesIn(runtime, period))
        yield entries.map((entry) => cells.map((cell) => cell(entry, timezone)));
    },
  };
}
