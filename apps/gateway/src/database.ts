// Opens the database that holds all state: PostgreSQL if DATABASE_URL is set, and otherwise SQLite in the data folder.
import { mkdirSync } from "node:fs";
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

export async function openDatabase(dataDirectory: string, environment: Environment): Promise<Database> {
  try {
    // It holds the admin token and, with SQLite, the signing key and buyers' addresses.
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    if (!environment.DATABASE_URL) return openSqlite(sqliteFile(dataDirectory));
  } catch (error) {
    throw new SetupError(`The data folder ${dataDirectory} cannot be used: ${(error as Error).message}`);
  }
  return connectPostgres(environment.DATABASE_URL);
}
