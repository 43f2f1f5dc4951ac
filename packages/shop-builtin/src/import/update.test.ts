// Partial imports: what they leave alone, and their races, each forced to happen.
import { readProductFile, readUpdates } from "@tillgate/product-files";
import { beforeEach, expect, test } from "vitest";
import { freshDatabase } from "../../../store/test/databases.ts";
import { eagerWriter } from "../catalog/generations.ts";
import { liveGeneration } from "../catalog/live.ts";
import { storedProducts } from "../catalog/stored.ts";
import { openSearch } from "../search/open.ts";
import type { ShopDatabase } from "../tables.ts";
import { isFarFewer } from "./refresh.ts";
import { importProducts, replaceOverUpdates } from "./replace.ts";
import { readWhole } from "./source.ts";
import { previewUpdate, updateProducts } from "./update.ts";

const SOURCE = { path: "a.csv", currency: "USD" };
const FILE = `Type,SKU,Name,Parent,Regular price,Sale price,Stock,Categories,Attribute 1 name,Attribute 1 value(s)
variable,tee,Plain tee shirt,,,,2,Clothes,Size,"S, L"
variation,tee-s,Tee S,tee,20,,parent,,Size,S
variation,tee-l,Tee L,tee,22,,parent,,Size,L
simple,mug,Mug,,10,8,5,Home,,
`;

let database: ShopDatabase;

const whole = (text) => readWhole(readProductFile, Buffer.from(text), SOURCE);
const rows = (text) => readUpdates(Buffer.from(text), { name: "b.csv", currency: "USD" }).updates;
const update = (text) => updateProducts(database, rows(text), SOURCE);
const live = async () => storedProducts(database, await liveGeneration(database));
const prices = async () => (await live()).flatMap(({ variants }) => variants.map(({ price }) => price));

async function found(query) {
  const view = { database, generation: await liveGeneration(database), now: 0 };
  return (await openSearch(undefined, "en")(view, { query, filters: {}, limit: 9 })).products.map(({ id }) => id);
}

beforeEach(async () => {
  database = await freshDatabase();
  await importProducts(database, await whole(FILE), SOURCE);
});

test("everything else stays as it was, in its order, and search finds the new title", async () => {
  const [tee, mug] = (await whole(FILE)).products;
  expect(await update("id,title\nmug,Beaker")).toMatchObject({ products: { changed: 1 }, items: { changed: 0 } });
  expect(await live()).toEqual([tee, { ...mug, title: "Beaker" }]);
  expect([await found("beaker"), await found("tee")]).toEqual([["mug"], ["tee"]]);
});

test("a price above the former one is no longer shown as reduced", async () => {
  await update("id,price\nmug,9");
  expect((await live())[1].variants[0]).toMatchObject({ price: 900, listPrice: 1000 });
  await update("id,price\nmug,11");
  expect((await live())[1].variants[0]).not.toHaveProperty("listPrice");
});

test("a figure for a product is that of all the items that share its count", async () => {
  expect(await update("id,stock\ntee,7")).toMatchObject({ items: { changed: 2 }, unknown: [] });
  expect((await live())[0].variants.map(({ stock }) => stock)).toEqual([7, 7]);
});

const stocks = async () => (await live()).flatMap(({ variants }) => variants.map(({ stock }) => stock));
const noted = async (text) => (await update(text)).notes.map(({ reason }) => reason).join();

test.each(["id,stock\ntee-s,9\ntee-l,1", "id,stock\ntee,9\ntee-l,1", "id,stock,In stock?\ntee,9,\ntee-l,,0"])(
  "two figures for one count are refused in %j",
  async (text) => {
    await expect(update(text)).rejects.toThrow('line 3: line 2 gives the count of "tee" another figure');
    await update("id,stock\ntee-s,9\ntee-l,9");
    expect(await stocks()).toEqual([9, 9, 5]);
  },
);

test.each([
  ["mug", /^$/, [2, 2, 0]],
  ["tee", /^$/, [0, 0, 5]],
  ["tee-s", /all that share it are sold out/, [0, 0, 5]],
])("%s is sold out by a word, and needs a figure to come back", async (id, note, figures) => {
  expect(await noted(`SKU,In stock?\n${id},1`)).toBe("");
  expect(await noted(`SKU,In stock?\n${id},0`)).toMatch(note);
  expect(await noted(`SKU,In stock?\n${id},1`)).toContain("until it gets a figure");
  expect(await stocks()).toEqual(figures);
});

test("a word that cannot be followed is noted", async () => {
  expect(await noted("SKU,Stock,Backorders allowed?\ntee,4,1")).toContain("stays counted");
  await importProducts(database, await whole(FILE.replaceAll(",parent,", ",3,")), SOURCE);
  expect(await noted("SKU,In stock?\ntee,0")).toContain("Give each its own row");
});

test("a price that a dated sale undercuts is noted, until the sale has ended", async () => {
  await update("id,Date sale price ends\nmug,2999-01-01");
  expect(await noted("id,price\nmug,12")).toContain('"mug" has a dated sale');
  await update("id,Date sale price ends\nmug,2001-01-01");
  expect(await noted("id,price\nmug,13")).toBe("");
});

test("rows that change nothing, a preview and a file with one bad row write nothing", async () => {
  await update("id,price,stock\nmug,8,5\ncup,1,1");
  expect(await previewUpdate(database, rows("id,price\nmug,1"), SOURCE)).toMatchObject({ items: { changed: 1 } });
  await expect(update("id,price,stock\ntee-s,1,\nmug,1,2.5")).rejects.toThrow("line 3");
  expect(await database.selectFrom("shop_catalog").select("latest").execute()).toEqual([{ latest: 1 }]);
});

test("without a catalog, or in another currency, it is refused", async () => {
  await expect(previewUpdate(undefined, [], SOURCE)).rejects.toThrow("no catalog to update yet");
  await expect(updateProducts(await freshDatabase(), [], SOURCE)).rejects.toThrow("no catalog to update yet");
  await expect(updateProducts(database, [], { ...SOURCE, currency: "EUR" })).rejects.toThrow("sells in USD");
});

test("updates at once are all kept, and leave one generation", async () => {
  await Promise.all(["tee-s,1", "tee-l,2", "mug,3"].map((row) => update(`id,price\n${row}`)));
  expect(await prices()).toEqual([100, 200, 300]);
  expect(await database.selectFrom("shop_generations").selectAll().execute()).toHaveLength(1);
});

test("a whole import that an update overtakes is written again", async () => {
  let writes = 0;
  const write = async (work) => {
    if (++writes === 2) await update("id,price\nmug,3");
    return eagerWriter(database)(work);
  };
  const { products } = await whole("id,title,price\ncup,Cup,4");
  expect(await replaceOverUpdates(database, write, products, { currency: "USD" })).toBe(true);
  expect(await prices()).toEqual([400]);
});

test.each([
  [2, 1],
  [3, 2],
  [10, 5],
  [20, 15],
  [1000, 800],
])("a download may take a shop from %i items to %i, and no further", (before, least) => {
  expect([isFarFewer(least, before), isFarFewer(least - 1, before)]).toEqual([false, true]);
});
