// Backs up a PostgreSQL database with the server's own programs.
import { execFile } from "node:child_process";
import { devNull } from "node:os";
import { promisify } from "node:util";
import { type Database, hasTable } from "../database.ts";
import { currentSchema } from "./schema.ts";
import { splitPassword, withoutPassword } from "./url.ts";

/** Writes one snapshot in pg_dump's custom format, and reads it back. `database` is open on `url`. */
export async function backUpPostgres(database: Database, url: string, file: string): Promise<void> {
  if (!(await hasTable(database, "schema_versions"))) throw new Error("the PostgreSQL database holds no shop");
  const schema = await currentSchema(database);
  const address = splitPassword(url);
  // Every user of a machine can read a command line, and only its owner a process's environment.
  const env = { ...process.env, ...(address.password && { PGPASSWORD: address.password }) };

  async function run(program: string, flags: string[]): Promise<void> {
    await promisify(execFile)(program, flags, { env }).catch(({ code, stderr }) => {
      if (code === "ENOENT") throw new Error(`${program} is not installed. Install PostgreSQL's client programs`);
      throw new Error(withoutPassword(stderr?.trim() || `${program} failed`, address));
    });
  }

  // Naming "public" would make the backup try to create it, and every new database has it already.
  const scope = schema === "public" ? [] : [`--schema="${schema.replaceAll('"', '""')}"`];
  const flags = ["--format=custom", "--no-password", "--no-unlogged-table-data", ...scope];
  await run("pg_dump", [...flags, `--file=${file}`, `--dbname=${address.url}`]);
  await run("pg_restore", [`--file=${devNull}`, file]);
}
