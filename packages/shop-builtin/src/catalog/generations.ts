// Replaces the catalog while the shop sells: writes a generation beside the live one, and switches in one commit.
import { setTimeout as sleep } from "node:timers/promises";
import type { Product } from "@tillgate/product-files";
import { exclusively, isPostgres } from "@tillgate/store";
import { IndexBuilder } from "../search/indexing.ts";
import { saveIndex } from "../search/stored-index.ts";
import { restock } from "../stock/restock.ts";
import { beforeRestock } from "../stock/sent.ts";
import type { ShopDatabase, Writer } from "../tables.ts";
import { batches } from "./batches.ts";
import { analyze } from "./bulk.ts";
import { LIVE, liveGeneration } from "./live.ts";
import { deleteSomeRows, insertRows, numbered, rowsOf } from "./rows.ts";

export const eagerWriter =
  (database: ShopDatabase): Writer =>
  (work) =>
    exclusively(database, "catalog", work);

/**
 * Stays away for as long as it held the lock. SQLite has no queue: a waiting gateway tries again at intervals that
 * grow with its wait, and would never get in between transactions that follow each other at once.
 */
export const yieldingWriter =
  (database: ShopDatabase): Writer =>
  async (work) => {
    let lockedAt = 0;
    const result = await eagerWriter(database)((transaction) => {
      lockedAt = performance.now();
      return work(transaction);
    });
    if (!isPostgres(database)) await sleep(performance.now() - lockedAt);
    return result;
  };

async function begin(transaction: ShopDatabase): Promise<number> {
  const { latest: generation } = await transaction
    .updateTable("shop_catalog")
    .set((row) => ({ latest: row("latest", "+", 1) }))
    .returning("latest")
    .executeTakeFirstOrThrow();
  await transaction.insertInto("shop_generations").values({ generation }).execute();
  return generation;
}

async function goLive(
  transaction: ShopDatabase,
  generation: number,
  origin: { currency: string },
  isWhole: boolean,
): Promise<void> {
  await transaction
    .updateTable("shop_catalog")
    .set({ live: generation, origin: JSON.stringify(origin), currency: origin.currency })
    .execute();
  await analyze(transaction);
  // Last, because sales of the restocked items wait from here until the commit.
  await restock(transaction, generation, isWhole);
}

export interface ReplaceOptions {
  /** The generation that the products were made from by an update. They replace no other. */
  basedOn?: number;
  onProgress?(doneProducts: number, totalProducts: number): void;
}

/** False if an import that began later has gone live first. That one stands, and this one has changed nothing. */
export async function replaceCatalog(
  write: Writer,
  products: readonly Product[],
  origin: { currency: string },
  { basedOn, onProgress }: ReplaceOptions = {},
): Promise<boolean> {
  await beforeRestock(write);
  const generation = await write(begin);
  const unlessOvertaken = (step: (transaction: ShopDatabase) => Promise<void>): Promise<boolean> =>
    write(async (transaction) => {
      const live = await liveGeneration(transaction);
      if (live > (basedOn ?? generation)) return false;
      await step(transaction);
      return true;
    });
  const builder = new IndexBuilder();
  let done = 0;
  for (const batch of batches(numbered(products), ({ product }) => product.variants.length)) {
    const rows = rowsOf(generation, batch);
    if (!(await unlessOvertaken((transaction) => insertRows(transaction, rows)))) return false;
    for (const { product } of batch) builder.add(product);
    done += batch.length;
    onProgress?.(done, products.length);
  }
  const index = builder.finish();
  if (!(await unlessOvertaken((transaction) => saveIndex(transaction, generation, index)))) return false;
  return unlessOvertaken((transaction) => goLive(transaction, generation, origin, basedOn === undefined));
}

/** Deletes what can never be live again: replaced catalogs, and imports that were overtaken or killed. */
export async function sweep(database: ShopDatabase, write: Writer): Promise<void> {
  const dead = await database.selectFrom("shop_generations").selectAll().where("generation", "<", LIVE).execute();
  for (const { generation } of dead) {
    while (await write((transaction) => deleteSomeRows(transaction, generation)));
    await write(async (transaction) => {
      await transaction.deleteFrom("shop_indexes").where("generation", "=", generation).execute();
      await transaction.deleteFrom("shop_generations").where("generation", "=", generation).execute();
    });
  }
}
