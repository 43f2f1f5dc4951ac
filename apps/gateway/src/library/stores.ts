// Opens a store, with its migrations run.
import { existsSync, writeFileSync } from "node:fs";
import type { Store } from "@tillgate/operations";
import { type Database, openSqlite, openStore } from "@tillgate/store";
import { connectPostgres } from "../database.ts";

export interface OpenStore extends Store {
  close(): Promise<void>;
}

async function storeOn(database: Database): Promise<OpenStore> {
  try {
    return Object.assign(await openStore(database), { close: () => database.destroy() });
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

/** `file` may be ":memory:". A new file is private, since it holds the signing key and buyers' addresses. */
export async function openSqliteStore(file: string): Promise<OpenStore> {
  if (file !== ":memory:" && !existsSync(file)) writeFileSync(file, "", { mode: 0o600, flag: "a" });
  return storeOn(openSqlite(file));
}

export async function openPostgresStore(url: string): Promise<OpenStore> {
  return storeOn(await connectPostgres(url, "openPostgresStore"));
}
