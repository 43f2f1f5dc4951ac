// `tillgate import`.
import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { setFlagsFromString } from "node:v8";
import type { Store } from "@tillgate/operations";
import { ProductFileError, readProductFile, readUpdates, type Skipped } from "@tillgate/product-files";
import {
  bytesOf,
  CatalogLocation,
  type Changes,
  clearCatalogFlag,
  filelessRemarks,
  importProducts,
  isFarFewer,
  isUrl,
  missingFileWarnings,
  nameOf,
  pathsIn,
  previewImport,
  previewUpdate,
  readWhole,
  readWith,
  type Source,
  sourceOf,
  type Tally,
  traitsOf,
  updateProducts,
  withPathsResolved,
} from "@tillgate/shop-builtin";
import { type Database, openStore } from "@tillgate/store";
import type { Command } from "commander";
import { loadConfig } from "../config/load.ts";
import { connectPostgres, openDatabase, sqliteFile } from "../database.ts";
import { SetupError } from "../setup-error.ts";
import { type Columns, columnsOption } from "./columns.ts";
import { type Progress, withBar } from "./progress.ts";
import { byLine, remarkLines } from "./remarks.ts";

interface ImportFlags {
  config: string;
  data?: string;
  update?: boolean;
  dryRun?: boolean;
  columns?: Columns;
}

interface Import {
  source: Source;
  bytes: Buffer;
  configured: Source;
  downloadsFolder?: string;
  dataDirectory: string;
  dryRun?: boolean;
}

const UPDATE_HINT = "To change only the items and columns that a file has, add --update.";

/** A dry run creates nothing, not even the data folder. */
async function existingDatabase(dataDirectory: string): Promise<Database | undefined> {
  if (process.env.DATABASE_URL) return connectPostgres(process.env.DATABASE_URL);
  return existsSync(sqliteFile(dataDirectory)) ? openDatabase(dataDirectory, {}) : undefined;
}

async function previewOrApply<Result>(
  { dataDirectory, dryRun }: Import,
  preview: (database: Database | undefined) => Promise<Result>,
  apply: (database: Database, progress: Progress, store: Store) => Promise<Result>,
): Promise<Result> {
  if (dryRun) {
    const database = await existingDatabase(dataDirectory);
    return preview(database).finally(() => database?.destroy());
  }
  const database = await openDatabase(dataDirectory, process.env);
  try {
    // Restocking reads the store's orders, so their tables must be up to date.
    const store = await openStore(database);
    return await withBar("Writing", (progress) => apply(database, progress, store));
  } finally {
    await database.destroy();
  }
}

const sizeAfter = ({ added, changed, unchanged }: Tally): number => added + changed + unchanged;

const describe = (tally: Tally): string =>
  `${sizeAfter(tally)} (${tally.added} added, ${tally.changed} changed, ${tally.removed} removed)`;

function printSummary(file: { format: string; skipped: Skipped[]; notes: Skipped[] }, changes: Changes): void {
  console.log(`Format    ${file.format}`);
  console.log(`Products  ${describe(changes.products)}`);
  console.log(`Items     ${describe(changes.items)}`);
  console.log(remarkLines(file).join("\n"));
}

function printOutcome({ dryRun, configured: { path } }: Import, what: string): void {
  const change = isUrl(path) ? "the file at shop.catalog changes" : `a start after ${path} has changed`;
  console.log(dryRun ? "This was a dry run. Nothing was changed." : `${what}, until the next import or ${change}.`);
}

/** A file that cannot be read as a whole catalog, but can as an update, may have been meant as one. */
async function withUpdateHint(error: unknown, { bytes, source }: Import): Promise<never> {
  const isUpdate = error instanceof ProductFileError && (await readWith(readUpdates, bytes, source).catch(() => false));
  throw isUpdate ? new SetupError(`${error.message}\n${UPDATE_HINT}`) : error;
}

async function replace(job: Import): Promise<void> {
  const { bytes, source, configured } = job;
  const reading = withBar("Reading", (progress) => readWhole(readProductFile, bytes, source, progress));
  const file = await reading.catch((error: unknown) => withUpdateHint(error, job));
  if (file.products.length === 0) {
    console.log(remarkLines({ skipped: file.skipped }).join("\n"));
    const problem = "has no product that is for sale, and would empty the shop. Nothing was changed.";
    throw new SetupError(`${nameOf(source.path)} ${problem} ${UPDATE_HINT}`);
  }
  const isConfigured = isDeepStrictEqual(source, configured);
  const changes = await previewOrApply(
    job,
    (database) => previewImport(database, file, configured),
    async (database, progress, store) => {
      const made = await importProducts(database, file, configured, progress);
      if (isConfigured && isUrl(source.path)) await clearCatalogFlag(store);
      return made;
    },
  );
  printSummary(file, changes);
  const traits = traitsOf(file.products);
  for (const remark of filelessRemarks(traits)) console.log(remark);
  for (const warning of await missingFileWarnings(traits, job.downloadsFolder)) console.error(`Warning: ${warning}`);
  printOutcome(job, "The shop now sells these products");
  const { changed, unchanged, removed } = changes.items;
  if (!isConfigured && isFarFewer(sizeAfter(changes.items), changed + unchanged + removed))
    console.log(`An import removes every item that its file lacks. ${UPDATE_HINT}`);
}

async function update(job: Import): Promise<void> {
  const { bytes, source, configured } = job;
  const file = await withBar("Reading", (progress) => readWith(readUpdates, bytes, source, progress));
  const { unknown, notes, ...changes } = await previewOrApply(
    job,
    (database) => previewUpdate(database, file.updates, configured),
    (database, progress) => updateProducts(database, file.updates, configured, progress),
  );
  printSummary({ ...file, skipped: byLine(file.skipped, unknown), notes: byLine(file.notes, notes) }, changes);
  const downloadPaths = file.updates.flatMap(({ variant }) => pathsIn(variant ?? {}));
  for (const warning of await missingFileWarnings({ downloadPaths }, job.downloadsFolder))
    console.error(`Warning: ${warning}`);
  if (unknown.length === file.updates.length) {
    throw new SetupError(`No row of ${nameOf(source.path)} names an item of the catalog. Nothing was changed.`);
  }
  printOutcome(job, "The shop now sells with these changes");
}

async function importFile(given: string | undefined, flags: ImportFlags): Promise<void> {
  // V8 would let the heap grow to several times the products that it holds, on a machine shared with the gateway.
  setFlagsFromString("--heap-growing-percent=30");
  const config = loadConfig(flags.config, process.env);
  if (config.shop.type !== "builtin") {
    throw config.error(["shop", "type"], "this shop has its own products. Only the built-in shop imports a file");
  }
  const settings = withPathsResolved(config.shop, config.resolve);
  const configured = sourceOf(settings, config.business.currency);
  const source = { ...configured, path: given ?? configured.path, columns: flags.columns ?? configured.columns };
  const [flaw] = CatalogLocation.safeParse(source.path).error?.issues ?? [];
  if (flaw) throw new SetupError(`The file ${flaw.message}`);
  const dataDirectory = flags.data ?? config.resolve("data");
  const job = {
    source,
    bytes: await bytesOf(source),
    configured,
    downloadsFolder: settings.downloads,
    dataDirectory,
    dryRun: flags.dryRun,
  };
  await (flags.update ? update(job) : replace(job));
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("replace or update the shop's products from a file, while it keeps selling")
    .argument(
      "[file]",
      "the path or URL of a shop's export, a product feed or a plain CSV file (default: shop.catalog)",
    )
    .option("--config <file>", "the configuration", "tillgate.yaml")
    .option("--data <dir>", 'where all state is kept (default: "data" beside the configuration)')
    .option("--update", "change only the items and columns that the file has")
    .option("--dry-run", "say what would change, and change nothing")
    .addOption(columnsOption("shop.columns"))
    .action(importFile);
}
