// Opens a PostgreSQL database. The driver is loaded only here, so a shop on SQLite never pays for it.
import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import type { Database } from "../database.ts";
import type { Hearer } from "./listener.ts";
import { currentSchema } from "./schema.ts";
import { splitPassword, withoutPassword } from "./url.ts";

/** A pool, and the listening connections that are closed with it. */
export class PostgresDatabase extends Kysely<Record<never, never>> {
  readonly #url: string;
  readonly #stops: (() => void)[] = [];

  constructor(url: string, pool: PostgresPool) {
    super({ dialect: new PostgresDialect({ pool }) });
    this.#url = url;
  }

  async listen(channel: string, hear: Hearer): Promise<void> {
    const { listen } = await import("./listener.ts");
    this.#stops.push(await listen(this.#url, channel, hear));
  }

  override async destroy(): Promise<void> {
    for (const stop of this.#stops) stop();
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
