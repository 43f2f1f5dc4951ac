// Replaces the catalog while the shop sells: writes a generation beside the live one, and switches in one commit.
import { setTimeout as sleep } from "node:timers/promises";
import type { Product } from "../product.ts";
import { restock } from "../stock.ts";
import type { ShopDatabase } from "../tables.ts";
import { batches } from "./batches.ts";
import { LIVE, liveGeneration } from "./live.ts";
import { deleteSomeRows, insertRows, numbered, rowsOf } from "./rows.ts";
import { createIndex, dropIndex } from "./sqlite.ts";

/** Runs one short transaction. */
export type Writer = <Result>(work: (transaction: ShopDatabase) => Promise<Result>) => Promise<Result>;

export const eagerWriter =
  (database: ShopDatabase): Writer =>
  (work) =>
    database.transaction().execute(work);

/**
 * Stays away for as long as it held the lock. SQLite has no queue: a waiting gateway tries again at intervals that
 * grow with its wait, and would never get in between transactions that follow each other at once.
 */
export const yieldingWriter =
  (database: ShopDatabase): Writer =>
  async (work) => {
    let lockedAt = 0;
    const result = await database.transaction().execute((transaction) => {
      lockedAt = performance.now();
      return work(transaction);
    });
    await sleep(performance.now() - lockedAt);
    return result;
  };

async function begin(transaction: ShopDatabase): Promise<number> {
  const { latest: generation } = await transaction
    .updateTable("shop_catalog")
    .set((row) => ({ latest: row("latest", "+", 1) }))
    .returning("latest")
    .executeTakeFirstOrThrow();
  await transaction.insertInto("shop_generations").values({ generation }).execute();
  await createIndex(transaction, generation);
  return generation;
}

async function goLive(transaction: ShopDatabase, generation: number, origin: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable("shop_catalog")
    .set({ live: generation, origin })
    .where("live", "<", generation)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) await restock(transaction, generation);
  return numUpdatedRows > 0n;
}

/** False if an import that began later has gone live first. That one stands, and this one has changed nothing. */
export async function replaceCatalog(
  write: Writer,
  products: readonly Product[],
  origin: string,
  onProgress?: (done: number, total: number) => void,
): Promise<boolean> {
  const generation = await write(begin);
  let done = 0;
  for (const batch of batches(numbered(products), ({ product }) => product.variants.length)) {
    const rows = rowsOf(generation, batch);
    const isOvertaken = await write(async (transaction) => {
      if ((await liveGeneration(transaction)) > generation) return true;
      await insertRows(transaction, rows);
      return false;
    });
    if (isOvertaken) return false;
    done += batch.length;
    onProgress?.(done, products.length);
  }
  return write((transaction) => goLive(transaction, generation, origin));
}

/** Deletes what can never be live again: replaced catalogs, and imports that were overtaken or killed. */
export async function sweep(database: ShopDatabase, write: Writer): Promise<void> {
  const dead = await database.selectFrom("shop_generations").selectAll().where("generation", "<", LIVE).execute();
  for (const { generation } of dead) {
    while (await write((transaction) => deleteSomeRows(transaction, generation)));
    await write(async (transaction) => {
      await dropIndex(transaction, generation);
      await transaction.deleteFrom("shop_generations").where("generation", "=", generation).execute();
    });
  }
}
