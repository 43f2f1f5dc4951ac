// Opens the SQLite database so that a commit is on disk before it is acknowledged.
import BetterSqlite3 from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  sql,
} from "kysely";
import { LRUCache } from "lru-cache";
import { type Database, isPostgres } from "./database.ts";

/** Takes the write lock up front. A transaction that reads first would fail, not wait, on meeting another process. */
class ImmediateDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

class ImmediateDialect extends SqliteDialect {
  readonly #config: SqliteDialectConfig;

  constructor(config: SqliteDialectConfig) {
    super(config);
    this.#config = config;
  }

  override createDriver(): Driver {
    return new ImmediateDriver(this.#config);
  }
}

/** Kysely would prepare each statement anew. One with very many values, as in an import, is not worth its memory. */
function keepingStatements(database: BetterSqlite3.Database): BetterSqlite3.Database {
  const prepare = database.prepare.bind(database);
  const kept = new LRUCache<string, BetterSqlite3.Statement>({
    max: 500,
    maxEntrySize: 2000,
    sizeCalculation: (_, text) => text.length,
    memoMethod: (text) => prepare(text),
  });
  // A pragma takes effect as it is prepared.
  return Object.assign(database, { prepare: (text: string) => (/^pragma/i.test(text) ? prepare(text) : kept.memo(text)) });
}

/** `file` may be ":memory:". */
export function openSqlite(file: string): Database {
  const database = new BetterSqlite3(file);
  database.pragma("journal_mode = WAL");
  // Under WAL the default is NORMAL, which can lose acknowledged commits to a power cut.
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  // Otherwise what is erased or purged stays readable in the file's free pages.
  database.pragma("secure_delete = ON");
  return new Kysely({ dialect: new ImmediateDialect({ database: keepingStatements(database) }) });
}

/** For reading a file that nobody else has open, or can open until this is closed. Undefined if somebody has. */
export function openSqliteAlone(file: string): Database | undefined {
  const database = new BetterSqlite3(file, { fileMustExist: true, timeout: 0 });
  try {
    // Under WAL every connection holds a shared lock for as long as it is open, even while it is idle.
    database.pragma("locking_mode = EXCLUSIVE");
    database.exec("begin exclusive; commit");
    database.pragma("query_only = ON");
    return new Kysely({ dialect: new SqliteDialect({ database }) });
  } catch (error) {
    database.close();
    if ((error as NodeJS.ErrnoException).code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

/** Empties SQLite's write-ahead log, which still holds the rows as they were before an erasure. */
export async function forgetOldRows(database: Database): Promise<void> {
  if (!isPostgres(database)) await sql`pragma wal_checkpoint(truncate)`.execute(database);
}
