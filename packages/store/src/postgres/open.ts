// Opens a PostgreSQL database. The driver is loaded only here, so a shop on SQLite never pays for it.
import { Kysely, PostgresDialect, sql } from "kysely";
import { type Database, identityOf } from "../database.ts";
import type { Statement } from "../statements.ts";
import type { Hearer } from "./listener.ts";
import type { Pool } from "./pool.ts";
import { QueryQueue } from "./queries.ts";
import { currentSchema } from "./schema.ts";
import { splitPassword, withoutPassword } from "./url.ts";

const opened = new WeakMap<object, PostgresDatabase>();

/** A pool, and the listening connections that are closed with it. */
export class PostgresDatabase extends Kysely<Record<never, never>> {
  /** Also through its `withTables`. */
  static of(database: Pick<Database, "getExecutor">): PostgresDatabase | undefined {
    return opened.get(identityOf(database));
  }

  readonly reads: QueryQueue;
  /** Apart from the reads, which are to wait for no row's lock. */
  readonly tallies: QueryQueue;
  readonly #url: string;
  readonly #pool: Pool;
  readonly #lastTasks: (() => unknown)[] = [];

  constructor(url: string, pool: Pool) {
    super({ dialect: new PostgresDialect({ pool }) });
    this.#url = url;
    this.#pool = pool;
    this.reads = new QueryQueue(pool);
    this.tallies = new QueryQueue(pool);
    opened.set(identityOf(this), this);
  }

  async changeRows(statements: readonly Statement[]): Promise<void> {
    const client = await this.#pool.connect();
    await client.changeRows(statements).finally(client.release);
  }

  async listen(channel: string, hear: Hearer): Promise<void> {
    const { listen } = await import("./listener.ts");
    this.beforeClosing(await listen(this.#url, channel, hear));
  }

  beforeClosing(task: () => unknown): void {
    this.#lastTasks.push(task);
  }

  override async destroy(): Promise<void> {
    for (const task of this.#lastTasks) await task();
    await super.destroy();
  }
}

async function checkServer(database: Database): Promise<void> {
  const { rows } = await sql<{ encoding: string; standby: boolean }>`
    select current_setting('server_encoding') as encoding, pg_is_in_recovery() as standby`.execute(database);
  if (rows[0]?.encoding !== "UTF8") throw new Error(`its encoding is ${rows[0]?.encoding}, and must be UTF8`);
  if (rows[0].standby) throw new Error("it is a read-only standby");
  await currentSchema(database);
}

/** Fails at once if the database cannot be used, with a message that is safe to print. */
export async function openPostgres(url: string): Promise<Database> {
  const address = splitPassword(url);
  const { openPool } = await import("./pool.ts");
  const database = new PostgresDatabase(url, openPool(url));
  try {
    await checkServer(database);
    return database;
  } catch (error) {
    await database.destroy();
    // A host with several addresses fails with a code and no message.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(withoutPassword(message || String(code), address));
  }
}
