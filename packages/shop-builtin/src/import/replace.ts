// Replaces the whole catalog when the merchant says so.
import type { ProductFile } from "@tillgate/product-files";
import { type Database, hasTable, migrate } from "@tillgate/store";
import { type Changes, changesFrom } from "../catalog/changes.ts";
import { replaceCatalog, sweep, yieldingWriter } from "../catalog/generations.ts";
import { traitsOf } from "../catalog/traits.ts";
import { MIGRATIONS, type ShopDatabase, type Tables } from "../tables.ts";
import { liveOrigin, type Origin, refuseOtherCurrency } from "./origin.ts";
import { fingerprintOf, type Source } from "./source.ts";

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

/** Replaces the catalog under a gateway that may be running. It stands until the `configured` source changes. */
export async function importProducts(
  database: Database,
  { products }: ProductFile,
  configured: Source,
  onProgress?: (doneProducts: number, totalProducts: number) => void,
): Promise<Changes> {
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  refuseOtherCurrency(await liveOrigin(tables), configured.currency);
  const changes = await changesFrom(tables, products);

  // A configured file that is missing is for start-up to report.
  const fingerprint = await fingerprintOf(configured).catch(() => undefined);
  const origin: Origin = { currency: configured.currency, fingerprint, traits: traitsOf(products) };
  const write = yieldingWriter(tables);
  if (!(await replaceCatalog(write, products, origin, onProgress))) {
    throw new Error("Another import began after this one and has finished. Its catalog stands.");
  }
  await sweep(tables, write);
  return changes;
}
