export { bytewiseText, type Database, isPostgres } from "./database.ts";
export { type Migration, migrate } from "./migrate.ts";
export { openStore, orUnavailable } from "./sql-store.ts";
export { forgetOldRows, openSqlite } from "./sqlite.ts";
