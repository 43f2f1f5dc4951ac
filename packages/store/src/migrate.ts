// Brings one owner's tables up to date. The store and the built-in shop each keep their own history.
import type { Database } from "./database.ts";
import { exclusively } from "./transactions.ts";

export type Migration = (database: Database) => Promise<void>;

/** Replicas that start together take turns, and all but the first find nothing to do. */
export const MIGRATION_LOCK = "migrations";

type Versions = { schema_versions: { owner: string; version: number } };

/** Runs the migrations that are missing, all or none. Released migrations are never edited, only added to. */
export async function migrate(database: Database, owner: string, migrations: readonly Migration[]): Promise<void> {
  await exclusively(database, MIGRATION_LOCK, async (transaction) => {
    await transaction.schema
      .createTable("schema_versions")
      .ifNotExists()
      .addColumn("owner", "text", (column) => column.primaryKey())
      .addColumn("version", "integer", (column) => column.notNull())
      .execute();

    const versions = transaction.withTables<Versions>();
    const row = await versions
      .selectFrom("schema_versions")
      .select("version")
      .where("owner", "=", owner)
      .executeTakeFirst();
    const stored = row?.version ?? 0;
    const version = migrations.length;
    if (stored > version) {
      throw new Error(
        `The ${owner} data has format ${stored}, from a newer Tillgate; this one reads up to ${version}. Upgrade Tillgate.`,
      );
    }

    for (const migration of migrations.slice(stored)) await migration(transaction);
    await versions
      .insertInto("schema_versions")
      .values({ owner, version })
      .onConflict((conflict) => conflict.column("owner").doUpdateSet({ version }))
      .execute();
  });
}
