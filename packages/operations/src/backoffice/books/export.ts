// The books of a period, each as a CSV file that is made while it is read.
import type { BookName } from "@tillgate/admin-api";
import { z } from "zod";
import type { Runtime } from "../../kernel/runtime.ts";
import { Day, periodOf } from "../period.ts";
import type { Book } from "./book.ts";
import { BYTE_ORDER_MARK, csvOf } from "./csv.ts";
import { LINES, ORDERS, REFUNDS } from "./sales.ts";
import { TAX } from "./tax.ts";

export const BOOKS: Record<BookName, Book> = { orders: ORDERS, lines: LINES, refunds: REFUNDS, tax: TAX };

export const BookQuery = z.strictObject({
  from: Day,
  to: Day,
  delimiter: z.enum(["comma", "semicolon"]).default("comma"),
});
export type BookRequest = z.output<typeof BookQuery> & { book: BookName };

const BROKEN_OFF = "INCOMPLETE: the export failed here. Export it again.";

/** The header waits for the first row, so that a failure before that can still be a refusal. */
export async function* exportBook(
  runtime: Runtime,
  { book, delimiter, ...days }: BookRequest,
): AsyncGenerator<string, void> {
  const { headers, rows } = BOOKS[book];
  let header = BYTE_ORDER_MARK + csvOf([headers], delimiter);
  try {
    for await (const batch of rows(runtime, periodOf(runtime, days))) {
      yield batch.length === 0 ? "" : header + csvOf(batch, delimiter);
      if (batch.length > 0) header = "";
    }
  } catch (error) {
    // For a reader that keeps what has arrived, and behind a proxy that hides a broken connection.
    if (!header) yield csvOf([[BROKEN_OFF]], delimiter);
    throw error;
  }
  yield header;
}
