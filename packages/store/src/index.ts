export { type Migration, migrate } from "./migrate.ts";
export { openStore, orUnavailable } from "./sql-store.ts";
export { type Database, openSqlite } from "./sqlite.ts";
