export { bytewiseText, type Database, hasTable, isPostgres } from "./database.ts";
export { type Migration, migrate } from "./migrate.ts";
export { moveData, type RowCounts, type TableSet } from "./move.ts";
export { backUpPostgres } from "./postgres/backup.ts";
export { openPostgres } from "./postgres/open.ts";
export { openStore, orUnavailable } from "./sql-store.ts";
export { forgetOldRows, openSqlite, openSqliteAlone } from "./sqlite.ts";
export { backUpSqlite } from "./sqlite-backup.ts";
export { atomically, exclusively, patiently } from "./transactions.ts";
