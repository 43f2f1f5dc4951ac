// What the writers of a format's fixtures share.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { tillgate } from "../support/command.ts";
import { freshPostgresDatabaseUrl } from "../support/database.ts";
import { scratchFolder } from "../support/shop.ts";

export const exchangesOf = (send, requests) =>
  Promise.all(
    requests.map(async (request) => {
      // The envelope describes the gateway's version, not the data.
      const { ucp: _, ...answer } = await send(request);
      return { request, answer };
    }),
  );

/** As SQLite's file and as PostgreSQL's dump. The gateway may still be running. */
export async function saveDatabases(data, folder) {
  const [copy, databaseUrl] = [scratchFolder(), freshPostgresDatabaseUrl()];
  const run = async (...args) => expect(await tillgate(args, { DATABASE_URL: "" })).toMatchObject({ status: 0 });
  await run("backup", join(folder, "tillgate.db"), "--data", data);
  copyFileSync(join(folder, "tillgate.db"), join(copy, "tillgate.db"));
  await run("migrate-data", "--to", databaseUrl, "--data", copy);
  execFileSync("pg_dump", ["--no-owner", "--no-privileges", "--file", join(folder, "postgres.sql"), databaseUrl]);
}
