// Backs up a SQLite database that may be in use.
import BetterSqlite3 from "better-sqlite3";

function reading<Result>(file: string, read: (database: BetterSqlite3.Database) => Result): Result {
  const database = new BetterSqlite3(file, { readonly: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

/** Writes one snapshot into `file`, which is missing or empty, and checks it. Writers are not held up. */
export function backUpSqlite(source: string, file: string): void {
  reading(source, (database) => database.prepare("vacuum into ?").run(file));
  const verdict = reading(file, (database) => database.pragma("integrity_check", { simple: true }));
  if (verdict !== "ok") throw new Error(`the copy is damaged: ${verdict}`);
}
