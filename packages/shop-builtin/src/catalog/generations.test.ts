// The races between imports and reads, each forced to happen.
import { migrate } from "@tillgate/store";
import { beforeEach, expect, test } from "vitest";
import { freshDatabase } from "../../../store/test/databases.ts";
import { MIGRATIONS } from "../migrations.ts";
import { openSearch } from "../search/open.ts";
import type { ShopDatabase } from "../tables.ts";
import { eagerWriter, replaceCatalog, sweep } from "./generations.ts";
import { readLive } from "./live.ts";

let database: ShopDatabase;

function mugs(price) {
  const variants = [{ id: "mug", options: [], price, stock: price, requiresShipping: true, taxable: true }];
  return [{ id: "mug", title: "Mug", categories: ["Home"], tags: [], imageUrls: [], variants }];
}

async function load(price) {
  await replaceCatalog(eagerWriter(database), mugs(price), { currency: "USD" });
  await sweep(database, eagerWriter(database));
}

const priceIn = async (generation, query) =>
  (await openSearch(undefined, "en")({ database, generation, now: 0 }, { query, filters: {}, limit: 1 })).products[0]
    ?.variants[0].price;

beforeEach(async () => {
  database = await freshDatabase();
  await migrate(database, "shop", MIGRATIONS);
  await load(1);
});

test.each(["mug", undefined])("a read whose generation is deleted under it runs again (query: %s)", async (query) => {
  const price = await readLive(database, async (generation) => {
    if (generation === 1) await load(2);
    return priceIn(generation, query);
  });
  expect(price).toBe(2);
});

test.each([
  ["its rows", 3],
  ["its index", 4],
  ["its switch", 5],
])("an import that is overtaken before %s changes nothing and leaves nothing", async (_, overtakenAt) => {
  let writes = 0;
  const write = async (work) => {
    if (++writes === overtakenAt) await load(3);
    return eagerWriter(database)(work);
  };
  expect(await replaceCatalog(write, mugs(2), { currency: "USD" })).toBe(false);
  expect(await database.selectFrom("shop_variants").select("price").execute()).toEqual([{ price: 3 }]);
  expect(await database.selectFrom("shop_stock").select("on_hand").execute()).toEqual([{ on_hand: 3 }]);
  expect(await database.selectFrom("shop_categories").selectAll().execute()).toHaveLength(1);
  expect(await database.selectFrom("shop_indexes").select("generation").execute()).toHaveLength(1);
});
