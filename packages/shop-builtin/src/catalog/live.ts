// What is in force at this moment: the live generation, and each variant's price.
import { prepared, readRows } from "@tillgate/store";
import { type RawBuilder, sql } from "kysely";
import type { ShopDatabase } from "../tables.ts";

/** For a read that is one statement, which sees one generation by itself. */
export const LIVE: RawBuilder<number> = sql`(select live from shop_catalog)`;

/** What `shop_variants` has its prices in. */
export const OWN_CURRENCY: RawBuilder<string> = sql`(select currency from shop_catalog)`;

const selectLive = prepared((database: ShopDatabase) => database.selectFrom("shop_catalog").select("live"));

export async function liveGeneration(database: ShopDatabase): Promise<number> {
  const [catalog] = await readRows(database, selectLive(database));
  if (!catalog) throw new Error("shop_catalog has lost its row.");
  return catalog.live;
}

/**
 * For a read of several statements. A generation is whole for as long as it is live, so the read takes no lock:
 * if an import went live meanwhile, its result or its error is dropped and it runs again. So it can begin with the
 * generation that was `lastLive`, without asking.
 */
export async function readLive<Result>(
  database: ShopDatabase,
  read: (generation: number) => Promise<Result>,
  lastLive?: number,
): Promise<Result> {
  let generation = lastLive ?? (await liveGeneration(database));
  for (;;) {
    const reading = read(generation);
    await Promise.allSettled([reading]);
    const live = await liveGeneration(database);
    if (live === generation) return reading;
    generation = live;
  }
}

/** The one definition of a variant's price, for the catalog, its price filter and quotes. */
export function priceAt(now: number): RawBuilder<number> {
  return sql`(case
    when sale_price is not null and coalesce(sale_starts_at <= ${now}, true) and coalesce(sale_ends_at > ${now}, true)
    then sale_price else price end)`;
}
