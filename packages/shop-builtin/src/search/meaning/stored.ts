// Reads, writes and removes stored vectors, a few at a time, so that sales go on between.
import { setImmediate as yieldTurn } from "node:timers/promises";
import { atomically } from "@tillgate/store";
import { batches } from "../../catalog/batches.ts";
import type { ShopDatabase } from "../../tables.ts";
import { type Vector, vectorOf } from "./vectors.ts";

/** So that a wrong import that is put right, or replicas that change their model one by one, cost nothing. */
const UNUSED_KEPT_MS = 7 * 24 * 3_600_000;
const KEYS_AT_ONCE = 500;

export async function* storedVectors(database: ShopDatabase, keys: string[]): AsyncGenerator<[string, Vector]> {
  for (const batch of batches(keys)) {
    const rows = await database
      .selectFrom("shop_vectors")
      .select(["key", "vector"])
      .where("key", "in", batch)
      .execute();
    for (const { key, vector } of rows) yield [key, vectorOf(new Int8Array(vector))];
    await yieldTurn();
  }
}

export async function storeVectors(database: ShopDatabase, vectors: readonly [string, Vector][]): Promise<void> {
  const rows = vectors.map(([key, { values }]) => ({ key, vector: Buffer.from(values) }));
  await atomically(database, (transaction) =>
    transaction
      .insertInto("shop_vectors")
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export async function sweepVectors(
  database: ShopDatabase,
  isUsed: (key: string) => boolean,
  now: number,
  signal: AbortSignal,
): Promise<void> {
  const pages = database.selectFrom("shop_vectors").select(["key", "unused_since"]).orderBy("key").limit(KEYS_AT_ONCE);
  let page = await pages.execute();
  while (page.length > 0 && !signal.aborted) {
    const [back, left, old]: [string[], string[], string[]] = [[], [], []];
    for (const { key, unused_since: since } of page) {
      if (since === null) {
        if (!isUsed(key)) left.push(key);
      } else if (isUsed(key)) back.push(key);
      else if (now - since > UNUSED_KEPT_MS) old.push(key);
    }
    if (back.length + left.length + old.length > 0) {
      await atomically(database, async (transaction) => {
        const rows = transaction.updateTable("shop_vectors");
        if (back.length > 0) await rows.set({ unused_since: null }).where("key", "in", back).execute();
        if (left.length > 0) await rows.set({ unused_since: now }).where("key", "in", left).execute();
        if (old.length > 0) await transaction.deleteFrom("shop_vectors").where("key", "in", old).execute();
      });
    }
    await yieldTurn();
    page = await pages.where("key", ">", page.at(-1)?.key ?? "").execute();
  }
}
