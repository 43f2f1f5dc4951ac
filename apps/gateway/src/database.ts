// Opens the database that holds all state: PostgreSQL if DATABASE_URL is set, and otherwise SQLite in the data folder.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Database, openPostgres, openSqlite } from "@tillgate/store";
import type { Environment } from "./config/yaml-file.ts";
import { SetupError } from "./setup-error.ts";

export const sqliteFile = (dataDirectory: string): string => join(dataDirectory, "tillgate.db");

/** `setting` names where the URL came from. The URL itself is never printed. */
export async function connectPostgres(url: string, setting = "DATABASE_URL"): Promise<Database> {
  try {
    return await openPostgres(url);
  } catch (error) {
    throw new SetupError(`The PostgreSQL database in ${setting} cannot be used: ${(error as Error).message}.`);
  }
}

/** SQLite gives its log the mode of the file, so both stay private in a folder that others can list. */
export function openPrivately(file: string): Database {
  // Never opened if it exists: closing a file drops the locks that this process's connections hold on it.
  if (!existsSync(file)) writeFileSync(file, "", { mode: 0o600, flag: "a" });
  return openSqlite(file);
}

export async function openDatabase(dataDirectory: string, environment: Environment): Promise<Database> {
  try {
    // It holds the admin token and, with SQLite, the signing key and buyers' addresses.
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    if (!environment.DATABASE_URL) return openPrivately(sqliteFile(dataDirectory));
  } catch (error) {
    throw new SetupError(`The data folder ${dataDirectory} cannot be used: ${(error as Error).message}`);
  }
  return connectPostgres(environment.DATABASE_URL);
}
