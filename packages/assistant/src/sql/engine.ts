// What the toolkit needs of a kind of database.

export interface Statement {
  sql: string;
  values: string[];
}

export interface Reading extends Statement {
  url: string;
  /** One more than will be shown, which tells whether there are more. */
  rowLimit: number;
  timeoutMs: number;
  /** When it aborts, the engine stops the statement and settles. */
  signal: AbortSignal;
}

export interface Rows {
  columns: string[];
  rows: unknown[][];
  /** Reading stopped at `READ_BYTES`. */
  overflowed: boolean;
}

export interface Engine {
  dialect: string;
  tables: string;
  columnsOf(table: string): Statement;
  /** Runs one statement on a connection of its own, so that nothing that it sets outlives it. */
  read(reading: Reading): Promise<Rows>;
}

/** The most that is taken from a database in one call. It is counted as it arrives, since one value can be a gigabyte. */
export const READ_BYTES = 1_000_000;

export function onOverflow(socket: NodeJS.ReadableStream, stop: () => void): void {
  let bytes = 0;
  socket.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > READ_BYTES) stop();
  });
}
