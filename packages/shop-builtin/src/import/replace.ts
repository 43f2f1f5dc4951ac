// Replaces the whole catalog under a gateway that may be running.
import { isDeepStrictEqual } from "node:util";
import type { Product, ProductFile } from "@tillgate/product-files";
import { type Database, hasTable, migrate } from "@tillgate/store";
import { type Changes, changesFrom } from "../catalog/changes.ts";
import { replaceCatalog, sweep, yieldingWriter } from "../catalog/generations.ts";
import { traitsOf } from "../catalog/traits.ts";
import { MIGRATIONS } from "../migrations.ts";
import type { ShopDatabase, Tables, Writer } from "../tables.ts";
import { liveOrigin, type Origin, originOf, refuseOtherCurrency } from "./origin.ts";
import { fingerprintOf, isUrl, type Source, type WholeFile } from "./source.ts";

type Progress = (doneProducts: number, totalProducts: number) => void;

/** What `importProducts` would change. Writes nothing, and needs no database where there is none yet. */
export async function previewImport(
  database: Database | undefined,
  { products }: ProductFile,
  { currency }: Source,
): Promise<Changes> {
  if (!database || !(await hasTable(database, "shop_catalog"))) return changesFrom(undefined, products);
  const tables = database.withTables<Tables>() as ShopDatabase;
  refuseOtherCurrency(await liveOrigin(tables), currency);
  return changesFrom(tables, products);
}

/** False if a later whole import has gone live first. An update is no reason to give up: it has none of these products. */
export async function replaceOverUpdates(
  database: ShopDatabase,
  write: Writer,
  products: readonly Product[],
  origin: Origin,
  onProgress?: Progress,
): Promise<boolean> {
  while (!(await replaceCatalog(write, products, origin, { onProgress }))) {
    if (!(await liveOrigin(database))?.isUpdated) return false;
  }
  await sweep(database, write);
  return true;
}

async function configuredFingerprint(configured: Source, live: Origin | undefined): Promise<string | undefined> {
  // A configured file that is missing is for start-up to report.
  return isUrl(configured.path) ? live?.fingerprint : fingerprintOf(configured).catch(() => undefined);
}

/** It stands until the `configured` source changes. */
export async function importProducts(
  database: Database,
  file: WholeFile,
  configured: Source,
  onProgress?: Progress,
): Promise<Changes> {
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  const { currency } = configured;
  const live = await liveOrigin(tables);
  refuseOtherCurrency(live, currency);
  const { products } = file;
  const changes = await changesFrom(tables, products);

  const origin: Origin = isDeepStrictEqual(file.source, configured)
    ? originOf(file)
    : {
        currency,
        fingerprint: await configuredFingerprint(configured, live),
        traits: traitsOf(products),
        endsWithLineBreak: live?.endsWithLineBreak,
        census: live?.census,
      };
  if (!(await replaceOverUpdates(tables, yieldingWriter(tables), products, origin, onProgress))) {
    throw new Error("Another import began after this one and has finished. Its catalog stands.");
  }
  return changes;
}
