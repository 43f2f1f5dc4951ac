// `tillgate migrate-data` and `tillgate backup`.
import { existsSync } from "node:fs";
import { mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { SHOP_TABLES } from "@tillgate/shop-builtin";
import { backUpPostgres, backUpSqlite, moveData, openSqliteAlone } from "@tillgate/store";
import type { Command } from "commander";
import { connectPostgres, sqliteFile } from "../database.ts";
import { SetupError } from "../setup-error.ts";

interface DataFlags {
  config: string;
  data?: string;
}

/** The configuration is not read, so that a backup job needs none of the secrets that it names. */
function existingSqliteFile({ config, data = join(dirname(config), "data") }: DataFlags): string {
  const file = sqliteFile(data);
  if (!existsSync(file)) throw new SetupError(`There is no shop in ${data}. Pass its --config or --data.`);
  return file;
}

async function migrateData(flags: DataFlags & { to?: string }): Promise<void> {
  const url = flags.to ?? process.env.DATABASE_URL;
  if (!url) throw new SetupError("Say which PostgreSQL database to move to, in DATABASE_URL or with --to.");
  const file = existingSqliteFile(flags);
  const source = openSqliteAlone(file);
  if (!source)
    throw new SetupError(`${file} is in use. Stop the gateway first, or its next sales would be left behind.`);
  try {
    const target = await connectPostgres(url, flags.to ? "--to" : "DATABASE_URL");
    const counts = await moveData(source, target, [SHOP_TABLES])
      .catch((error: Error) => {
        throw new SetupError(`The shop was not moved: ${error.message}.`);
      })
      .finally(() => target.destroy());
    for (const [table, rows] of Object.entries(counts)) console.log(`${table.padEnd(20)}${rows}`);
    console.log(`The shop is in PostgreSQL. Start the gateway with DATABASE_URL set, and never again on ${file}.`);
  } finally {
    await source.destroy();
  }
}

async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, "r");
  await handle.sync().finally(() => handle.close());
}

/** The name is taken first, so that nothing is overwritten. It gets its content only once that is whole and on disk. */
async function writeNewFile(file: string, write: (draft: string) => Promise<void> | void): Promise<void> {
  const privately = { flag: "wx", mode: 0o600 };
  await writeFile(file, "", privately).catch(({ code }) => {
    const problem = code === "EEXIST" ? "already exists, and a backup never overwrites" : `cannot be written (${code})`;
    throw new SetupError(`${file} ${problem}.`);
  });
  let folder: string | undefined;
  try {
    folder = await mkdtemp(`${resolve(file)}.partial-`);
    const draft = join(folder, "backup");
    await writeFile(draft, "", privately);
    await write(draft);
    await syncToDisk(draft);
    await rename(draft, file);
    // Windows cannot sync a folder.
    if (process.platform !== "win32") await syncToDisk(dirname(file));
  } catch (error) {
    await rm(file);
    throw new SetupError(`No backup was made: ${(error as Error).message}.`);
  } finally {
    if (folder) await rm(folder, { recursive: true });
  }
}

async function backUp(file: string, flags: DataFlags): Promise<void> {
  const url = process.env.DATABASE_URL;
  if (url) {
    const database = await connectPostgres(url);
    await writeNewFile(file, (draft) => backUpPostgres(database, url, draft)).finally(() => database.destroy());
  } else {
    const source = existingSqliteFile(flags);
    await writeNewFile(file, (draft) => backUpSqlite(source, draft));
  }
  console.log(`The ${url ? "PostgreSQL" : "SQLite"} database is backed up in ${file}.`);
  console.log("It holds the signing key and buyers' addresses. Keep it private.");
}

function withDataOptions(command: Command): Command {
  return command
    .option("--config <file>", "the configuration", "tillgate.yaml")
    .option("--data <dir>", 'the data folder (default: "data" beside the configuration)');
}

export function addDataCommands(program: Command): void {
  withDataOptions(program.command("migrate-data"))
    .description("move a stopped shop from SQLite to an empty PostgreSQL database")
    .option("--to <url>", "the PostgreSQL database (default: DATABASE_URL)")
    .action(migrateData);

  withDataOptions(program.command("backup"))
    .description("write a consistent copy of the shop's database, while it keeps selling")
    .argument("<file>", "a file that does not exist yet")
    .action(backUp);
}
