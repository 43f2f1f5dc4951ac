// Chooses the dialect of a database.
import { isPostgres } from "@tillgate/store";
import type { ShopDatabase } from "../tables.ts";
import type { Dialect } from "./dialect.ts";
import { postgres } from "./postgres.ts";
import { sqlite } from "./sqlite.ts";

export function dialectOf(database: ShopDatabase): Dialect {
  return isPostgres(database) ? postgres : sqlite;
}
