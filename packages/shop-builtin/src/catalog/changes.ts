// Counts how a file's products differ from the live catalog.
import { isDeepStrictEqual } from "node:util";
import type { Product, Variant } from "@tillgate/product-files";
import type { ShopDatabase } from "../tables.ts";
import { batches } from "./batches.ts";
import { readLive } from "./live.ts";
import { productBody } from "./rows.ts";

export type Tally = Record<"added" | "changed" | "unchanged" | "removed", number>;

export interface Changes {
  /** By their own fields: a new price changes an item, and not its product. */
  products: Tally;
  items: Tally;
}

async function tally<Entry extends { id: string }>(
  database: ShopDatabase,
  generation: number,
  table: "shop_products" | "shop_variants",
  entries: readonly Entry[],
  bodyOf: (entry: Entry) => string,
): Promise<Tally> {
  const live = database.selectFrom(table).where("generation", "=", generation);
  const counts = { added: 0, changed: 0, unchanged: 0 };
  for (const batch of batches(entries)) {
    const ids = batch.map(({ id }) => id);
    const rows = await live.select(["id", "body"]).where("id", "in", ids).execute();
    const bodies = new Map(rows.map(({ id, body }) => [id, body]));
    for (const entry of batch) {
      const body = bodies.get(entry.id);
      if (body === undefined) counts.added++;
      else counts[body === bodyOf(entry) ? "unchanged" : "changed"]++;
    }
  }
  const { count } = await live.select((row) => row.fn.countAll().as("count")).executeTakeFirstOrThrow();
  return { ...counts, removed: Number(count) - counts.changed - counts.unchanged };
}

/** Without a database, everything is new. */
export async function changesFrom(database: ShopDatabase | undefined, products: readonly Product[]): Promise<Changes> {
  const variants = products.flatMap((product) => product.variants);
  if (!database) {
    const none = { changed: 0, unchanged: 0, removed: 0 };
    return { products: { added: products.length, ...none }, items: { added: variants.length, ...none } };
  }
  return readLive(database, async (generation) => ({
    products: await tally(database, generation, "shop_products", products, productBody),
    items: await tally(database, generation, "shop_variants", variants, JSON.stringify),
  }));
}

/** Between two states of the same products and items, in the same order. */
export function changesBetween(before: readonly Product[], after: readonly Product[]): Changes {
  function tallyOf<Entry>(old: readonly Entry[], now: readonly Entry[], bodyOf: (entry: Entry) => string): Tally {
    const isChanged = (entry: Entry, index: number): boolean =>
      entry !== old[index] && !isDeepStrictEqual(JSON.parse(bodyOf(entry)), JSON.parse(bodyOf(old[index] as Entry)));
    const changed = now.filter(isChanged).length;
    return { added: 0, changed, unchanged: now.length - changed, removed: 0 };
  }
  const variantsOf = (products: readonly Product[]): Variant[] => products.flatMap(({ variants }) => variants);
  return {
    products: tallyOf(before, after, productBody),
    items: tallyOf(variantsOf(before), variantsOf(after), JSON.stringify),
  };
}

/** What a product file could say before format 3. */
const OLDER_MEMBERS = {
  product: ["id", "title", "description", "categories", "tags", "brand", "url", "imageUrls"],
  variant: ["id", "sku", "options", "price", "listPrice", "sale", "stock", "requiresShipping", "taxable", "imageUrl"],
};

const bodyWith =
  (members: readonly string[]) =>
  (entry: object): string =>
    JSON.stringify(Object.fromEntries(Object.entries(entry).filter(([name]) => members.includes(name))));

/** Whether the live catalog is what an older version made of these products. */
export function isOlderReadingOf(database: ShopDatabase, products: readonly Product[]): Promise<boolean> {
  const variants = products.flatMap((product) => product.variants);
  return readLive(database, async (generation) => {
    const tallies = [
      await tally(database, generation, "shop_products", products, bodyWith(OLDER_MEMBERS.product)),
      await tally(database, generation, "shop_variants", variants, bodyWith(OLDER_MEMBERS.variant)),
    ];
    return tallies.every(({ added, changed, removed }) => added + changed + removed === 0);
  });
}
