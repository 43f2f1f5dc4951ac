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
} from "kysely";

/** A connection that knows no tables. Each user names its own through `withTables`. */
export type Database = Kysely<Record<never, never>>;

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

/** `file` may be ":memory:". */
export function openSqlite(file: string): Database {
  const database = new BetterSqlite3(file);
  database.pragma("journal_mode = WAL");
  // Under WAL the default is NORMAL, which can lose acknowledged commits to a power cut.
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  return new Kysely({ dialect: new ImmediateDialect({ database }) });
}
