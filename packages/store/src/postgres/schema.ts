// The schema that the tables are in. Shops that share a database have one each, chosen by `search_path`.
import { type QueryExecutorProvider, sql } from "kysely";

export async function currentSchema(database: QueryExecutorProvider): Promise<string> {
  const { rows } = await sql<{ name: string | null }>`select current_schema() as name`.execute(database);
  if (!rows[0]?.name) throw new Error("its search_path names no schema that exists");
  return rows[0].name;
}
