// Changes only the items and columns that a file has. The result is a new generation, so it goes live as an import does.
import {
  claimCount,
  countIdOf,
  type ItemUpdate,
  type Note,
  notesOn,
  type Product,
  quoted,
  type Skipped,
  updated,
} from "@tillgate/product-files";
import { type Database, hasTable, migrate } from "@tillgate/store";
import { type Changes, changesBetween } from "../catalog/changes.ts";
import { replaceCatalog, sweep, yieldingWriter } from "../catalog/generations.ts";
import { readLive } from "../catalog/live.ts";
import { storedProducts } from "../catalog/stored.ts";
import { traitsOf } from "../catalog/traits.ts";
import { MIGRATIONS } from "../migrations.ts";
import { sharedIdOf } from "../stock.ts";
import type { ShopDatabase, Tables } from "../tables.ts";
import { liveOrigin, type Origin, refuseOtherCurrency } from "./origin.ts";
import type { Source } from "./source.ts";

export interface UpdateOutcome extends Changes {
  /** The rows that name nothing in the catalog. */
  unknown: Skipped[];
  /** The rows that do more or less than they say. */
  notes: Note[];
}

interface Plan extends UpdateOutcome {
  generation: number;
  origin: Origin;
  result: Product[];
}

function merged(
  stored: readonly Product[],
  updates: readonly ItemUpdate[],
): Pick<Plan, "result" | "unknown" | "notes"> {
  const places = new Map<string, number>();
  for (const [place, { id }] of stored.entries()) places.set(id, place);
  // An item's id goes before a product's.
  for (const [place, { variants }] of stored.entries()) for (const { id } of variants) places.set(id, place);

  const result = [...stored];
  const unknown: Skipped[] = [];
  const figures = new Map<string, ItemUpdate>();
  const applied: { place: number; id: string; update: ItemUpdate }[] = [];
  for (const update of updates) {
    const id = [update.id, ...update.otherIds].find((each) => places.has(each)) ?? update.id;
    const place = places.get(id) ?? -1;
    const product = result[place];
    if (!product) {
      unknown.push({ line: update.line, reason: `the catalog has no item ${quoted(id)}` });
      continue;
    }
    claimCount(figures, countIdOf(product, id), update);
    result[place] = updated(product, id, update);
    applied.push({ place, id, update });
  }
  // Afterwards, since a later row may change a count that an earlier one's item shares.
  const notes = applied.flatMap(({ place, id, update }) => notesOn(result[place] as Product, id, update, Date.now()));
  return { result, unknown, notes };
}

/** A stale whole file leaves its figures in the catalog. An update is held against those that were taken. */
async function withLastFigures(database: ShopDatabase, products: Product[]): Promise<Product[]> {
  // Not by name, since a dry run may read tables that have not been upgraded.
  const rows = await database.selectFrom("shop_stock").selectAll().execute();
  const counts = new Map(rows.map((row) => [row.item_id, row]));
  for (const variant of products.flatMap(({ variants }) => variants)) {
    const count = counts.get(sharedIdOf(variant) ?? variant.id);
    if (variant.stock === undefined || !count) continue;
    variant.stock = count.listed ?? variant.stock;
    if (variant.stock > 0 || (count.shelf ?? 0) > 0) variant.isMarkedSoldOut = undefined;
  }
  return products;
}

function noCatalog(): never {
  throw new Error("There is no catalog to update yet. Start the gateway once, or import a whole file first.");
}

function planned(database: ShopDatabase, updates: readonly ItemUpdate[], currency: string): Promise<Plan> {
  return readLive(database, async (generation) => {
    const live = (await liveOrigin(database)) ?? noCatalog();
    refuseOtherCurrency(live, currency);
    const stored = await withLastFigures(database, await storedProducts(database, generation));
    const { result, ...remarks } = merged(stored, updates);
    // The fingerprint stays, so a change to the configured file that has not been read yet is still read.
    const origin = { ...live, reading: undefined, isUpdated: true, traits: live.traits && traitsOf(result) };
    return { ...changesBetween(stored, result), ...remarks, generation, origin, result };
  });
}

/** What `updateProducts` would change. */
export async function previewUpdate(
  database: Database | undefined,
  updates: readonly ItemUpdate[],
  { currency }: Source,
): Promise<UpdateOutcome> {
  if (!database || !(await hasTable(database, "shop_catalog"))) return noCatalog();
  return planned(database.withTables<Tables>() as ShopDatabase, updates, currency);
}

/** If another import goes live meanwhile, the rows are applied again to that one's catalog, so neither is lost. */
export async function updateProducts(
  database: Database,
  updates: readonly ItemUpdate[],
  { currency }: Source,
  onProgress?: (doneProducts: number, totalProducts: number) => void,
): Promise<UpdateOutcome> {
  await migrate(database, "shop", MIGRATIONS);
  const tables = database.withTables<Tables>() as ShopDatabase;
  const write = yieldingWriter(tables);
  for (;;) {
    const { generation, origin, result, ...outcome } = await planned(tables, updates, currency);
    if (outcome.products.changed + outcome.items.changed === 0) return outcome;
    if (!(await replaceCatalog(write, result, origin, { basedOn: generation, onProgress }))) continue;
    await sweep(tables, write);
    return outcome;
  }
}
