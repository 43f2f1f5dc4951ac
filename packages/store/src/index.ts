export { bytewiseText, type Database, isPostgres } from "./database.ts";
export { type Migration, migrate } from "./migrate.ts";
export { openPostgres } from "./postgres/open.ts";
export { openStore, orUnavailable } from "./sql-store.ts";
export { forgetOldRows, openSqlite } from "./sqlite.ts";
export { atomically, exclusively, patiently } from "./transactions.ts";
