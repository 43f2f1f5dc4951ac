// Opens the SQLite database so that a commit is on disk before it is acknowledged.
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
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
import { GroupCommit } from "./group-commit.ts";
import { SqliteWriter } from "./sqlite-writer.ts";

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
  return Object.assign(database, {
    prepare: (text: string) => (/^pragma/i.test(text) ? prepare(text) : kept.memo(text)),
  });
}

const PRAGMAS = [
  "journal_mode = WAL",
  // Under WAL the default is NORMAL, which can lose acknowledged commits to a power cut.
  "synchronous = FULL",
  "foreign_keys = ON",
  // Otherwise what is erased or purged stays readable in the file's free pages.
  "secure_delete = ON",
  // In KiB. Each connection drops its cache when the other commits, so a larger one would only take memory.
  "cache_size = -4000",
];

class SqliteDatabase extends Kysely<Record<never, never>> {
  readonly #commits: GroupCommit;

  constructor(file: string) {
    const database = new BetterSqlite3(file);
    for (const pragma of PRAGMAS) database.pragma(pragma);
    super({ dialect: new ImmediateDialect({ database: keepingStatements(database) }) });
    // No second connection can reach a database in memory.
    const writer = database.memory ? undefined : new SqliteWriter(resolve(file), PRAGMAS);
    this.#commits = new GroupCommit(this as Kysely<unknown>, writer);
  }

  override async destroy(): Promise<void> {
    await this.#commits.close();
    await super.destroy();
  }
}

/** `file` may be ":memory:". */
export function openSqlite(file: string): Database {
  return new SqliteDatabase(file);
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
  if (isPostgres(database)) return;
  // SQLite waits for a reader or a writer by itself, but not for the writer's own checkpoint.
  for (const deadline = Date.now() + 2000; Date.now() < deadline; await sleep(20)) {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(database);
    if (!rows[0]?.busy) return;
  }
}
