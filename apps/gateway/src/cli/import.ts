// `tillgate import`.
import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import type { ProductFile } from "@tillgate/product-files";
import {
  type Changes,
  importProducts,
  previewImport,
  readSource,
  type Source,
  type Tally,
} from "@tillgate/shop-builtin";
import type { Database } from "@tillgate/store";
import { Presets, SingleBar } from "cli-progress";
import type { Command } from "commander";
import { loadConfig } from "../config/load.ts";
import { connectPostgres, openDatabase, sqliteFile } from "../database.ts";
import { SetupError } from "../setup-error.ts";
import { type Columns, columnsOption } from "./columns.ts";

type Progress = (done: number, total: number) => void;

interface ImportFlags {
  config: string;
  data?: string;
  dryRun?: boolean;
  columns?: Columns;
}

/** Draws a bar while `work` runs, if stderr is a terminal. */
async function withBar<Result>(label: string, work: (progress: Progress) => Promise<Result>): Promise<Result> {
  // Line wrapping is left alone, since an import that is interrupted could not turn it back on.
  const options = { format: `${label} {bar} {percentage}%`, barsize: 30, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar(options, Presets.shades_classic);
  bar.start(1, 0);
  try {
    return await work((done, total) => bar.update(done / total));
  } finally {
    bar.stop();
  }
}

/** A dry run creates nothing, not even the data folder. */
async function existingDatabase(dataDirectory: string): Promise<Database | undefined> {
  if (process.env.DATABASE_URL) return connectPostgres(process.env.DATABASE_URL);
  return existsSync(sqliteFile(dataDirectory)) ? openDatabase(dataDirectory, {}) : undefined;
}

async function preview(dataDirectory: string, file: ProductFile, configured: Source): Promise<Changes> {
  const database = await existingDatabase(dataDirectory);
  return previewImport(database, file, configured).finally(() => database?.destroy());
}

async function apply(dataDirectory: string, file: ProductFile, configured: Source): Promise<Changes> {
  const database = await openDatabase(dataDirectory, process.env);
  const importing = withBar("Writing", (progress) => importProducts(database, file, configured, progress));
  return importing.finally(() => database.destroy());
}

function describe({ added, changed, unchanged, removed }: Tally): string {
  return `${added + changed + unchanged} (${added} added, ${changed} changed, ${removed} removed)`;
}

function printAllSkipped({ skipped }: ProductFile): void {
  console.log(`Skipped   ${skipped.length}`);
  for (const { line, reason } of skipped) console.log(`  line ${line}: ${reason}`);
}

async function importFile(path: string, flags: ImportFlags): Promise<void> {
  // V8 would let the heap grow to several times the products that it holds, on a machine shared with the gateway.
  setFlagsFromString("--heap-growing-percent=30");
  const config = loadConfig(flags.config, process.env);
  if (config.shop.type !== "builtin") {
    throw config.error(["shop", "type"], "this shop has its own products. Only the built-in shop imports a file");
  }
  const { catalog, columns } = config.shop;
  const configured = { path: config.resolve(catalog), currency: config.business.currency, columns };
  const source = { ...configured, path, columns: flags.columns ?? columns };

  const file = await withBar("Reading", (progress) => readSource(source, progress));
  if (file.products.length === 0) {
    printAllSkipped(file);
    throw new SetupError(`${path} has no product that is for sale, and would empty the shop. Nothing was changed.`);
  }
  const changes = await (flags.dryRun ? preview : apply)(flags.data ?? config.resolve("data"), file, configured);

  console.log(`Format    ${file.format}`);
  console.log(`Products  ${describe(changes.products)}`);
  console.log(`Items     ${describe(changes.items)}`);
  printAllSkipped(file);
  console.log(
    flags.dryRun
      ? "This was a dry run. Nothing was changed."
      : `The shop now sells these products, until the next import or a start after ${catalog} has changed.`,
  );
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("replace the shop's products with those of a file, while it keeps selling")
    .argument("<file>", "a Shopify or WooCommerce export, a Google Merchant Center feed, or a plain CSV file")
    .option("--config <file>", "the configuration", "tillgate.yaml")
    .option("--data <dir>", 'where all state is kept (default: "data" beside the configuration)')
    .option("--dry-run", "say what would change, and change nothing")
    .addOption(columnsOption("shop.columns"))
    .action(importFile);
}
