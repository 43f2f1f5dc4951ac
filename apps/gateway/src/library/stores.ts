// Opens a store, with its migrations run.
import { type Store, storeInBoth } from "@tillgate/compat";
import { type Database, openSqlite, openStore } from "@tillgate/store";
import { connectPostgres, openPrivately } from "../database.ts";

export interface OpenStore extends Store {
  close(): Promise<void>;
}

async function storeOn(database: Database): Promise<OpenStore> {
  try {
    return { ...storeInBoth(await openStore(database)), close: () => database.destroy() };
  } catch (error) {
    await database.destroy();
    throw error;
  }
}

/** `file` may be ":memory:". A new file is private, since it holds the signing key and buyers' addresses. */
export async function openSqliteStore(file: string): Promise<OpenStore> {
  return storeOn(file === ":memory:" ? openSqlite(file) : openPrivately(file));
}

export async function openPostgresStore(url: string): Promise<OpenStore> {
  return storeOn(await connectPostgres(url, "openPostgresStore"));
}
