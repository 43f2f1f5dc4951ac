// A result as the caller gets it: exact JSON values, cut to size.
import type { Rows } from "./engine.ts";

const RESULT_BYTES = 100_000;

export interface SqlResult {
  columns: string[];
  rows: unknown[][];
  /** Why rows are missing, if any are. */
  truncated?: string;
}

function toJson(value: unknown): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return value instanceof Uint8Array ? `\\x${Buffer.from(value).toString("hex")}` : value;
}

export function present({ columns, rows: read, overflowed }: Rows, maxRows: number): SqlResult {
  const tooLarge = `The next row would pass ${RESULT_BYTES} bytes. Select fewer or shorter columns.`;
  const rows: unknown[][] = [];
  let bytes = 0;
  for (const values of read) {
    if (rows.length === maxRows) return { columns, rows, truncated: `There are more than ${maxRows} rows.` };
    const row = values.map(toJson);
    bytes += Buffer.byteLength(JSON.stringify(row)) + 1;
    if (bytes > RESULT_BYTES) return { columns, rows, truncated: tooLarge };
    rows.push(row);
  }
  return overflowed ? { columns, rows, truncated: tooLarge } : { columns, rows };
}
