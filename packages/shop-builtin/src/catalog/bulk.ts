// Writes many rows at once, in the way that each database is quick at.
import { isPostgres } from "@tillgate/store";
import { sql } from "kysely";
import type { ShopDatabase, Tables } from "../tables.ts";
import { batches } from "./batches.ts";

/** The rows all have the same members. */
export async function bulkInsert<Name extends keyof Tables>(
  database: ShopDatabase,
  name: Name,
  rows: readonly Tables[Name][],
): Promise<void> {
  if (rows[0] === undefined) return;
  const members = Object.keys(rows[0]);
  const into = sql`insert into ${sql.table(name)} (${sql.join(members.map((member) => sql.ref(member)))})`;
  if (isPostgres(database)) {
    for (const batch of batches(rows)) {
      await sql`${into} values ${sql.join(batch.map((row) => sql`(${sql.join(Object.values(row))})`))}`.execute(
        database,
      );
    }
    return;
  }
  // As one JSON value. SQLite is slow to prepare a statement with thousands of parameters, and its native memory is
  // freed only when the garbage collector gets to it.
  const cells = sql.join(members.map((member) => sql`value ->> ${sql.lit(member)}`));
  await sql`${into} select ${cells} from jsonb_each(${JSON.stringify(rows)})`.execute(database);
}

/** PostgreSQL's planner takes a generation that it has no statistics of for empty, and would scan it once for each row. */
export async function analyze(database: ShopDatabase): Promise<void> {
  if (isPostgres(database))
    await sql`analyze shop_products, shop_categories, shop_variants, shop_prices`.execute(database);
}
