// Brings one owner's tables up to date. The store and the built-in shop each keep their own history.
import type { Database } from "./database.ts";
import { exclusively } from "./transactions.ts";

export type Migration = (database: Database) => Promise<void>;

/** Replicas that start together take turns, and all but the first find nothing to do. */
export const MIGRATION_LOCK = "migrations";

type Versions = { schema_versions: { owner: string; version: number } };

/** How many of the owner's migrations have run. */
export async function storedFormat(database: Database, owner: string): Promise<number> {
  const versions = database.withTables<Versions>().selectFrom("schema_versions");
  return (await versions.select("version").where("owner", "=", owner).executeTakeFirst())?.version ?? 0;
}

/** Runs the migrations that are missing, all or none. What a released one makes of the tables never changes. */
export async function migrate(database: Database, owner: string, migrations: readonly Migration[]): Promise<void> {
  await exclusively(database, MIGRATION_LOCK, async (transaction) => {
    await transaction.schema
      .createTable("schema_versions")
      .ifNotExists()
      .addColumn("owner", "text", (column) => column.primaryKey())
      .addColumn("version", "integer", (column) => column.notNull())
      .execute();

    const stored = await storedFormat(transaction, owner);
    const version = migrations.length;
    if (stored > version) {
      throw new Error(
        `The ${owner} data has format ${stored}, from a newer Tillgate; this one reads up to ${version}. Upgrade Tillgate.`,
      );
    }

    for (const migration of migrations.slice(stored)) await migration(transaction);
    await transaction
      .withTables<Versions>()
      .insertInto("schema_versions")
      .values({ owner, version })
      .onConflict((conflict) => conflict.column("owner").doUpdateSet({ version }))
      .execute();
  });
}
