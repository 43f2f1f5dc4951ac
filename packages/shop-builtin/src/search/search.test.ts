// What everyday queries find, in a real database. The right answers are model-labelled.
import { migrate } from "@tillgate/store";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { freshDatabase } from "../../../store/test/databases.ts";
import { eagerWriter, replaceCatalog } from "../catalog/generations.ts";
import { builtinCatalog } from "../catalog/port.ts";
import { MIGRATIONS } from "../migrations.ts";
import { IndexBuilder } from "./indexing.ts";
import { openSearch } from "./open.ts";
import { SearchSetting } from "./settings.ts";
import { wordsNear } from "./typos.ts";
import { WordIndex } from "./word-index.ts";

/** A variant is "Colour/Size@price". */
function product(title, { variants = [""], sku, ...rest } = {}) {
  const variantOf = (text) => {
    const [values, price = 1000] = text.split("@");
    const options = values ? values.split("/").map((value, at) => ({ name: ["Color", "Size"][at], value })) : [];
    return { id: `${title}:${values}`, sku, options, price: Number(price), requiresShipping: true, taxable: true };
  };
  return { id: title, title, categories: [], tags: [], imageUrls: [], variants: variants.map(variantOf), ...rest };
}

async function shopOf(products, settings = undefined, language = "en") {
  const database = await freshDatabase();
  await migrate(database, "shop", MIGRATIONS);
  const replace = (all) =>
    replaceCatalog(
      eagerWriter(database),
      all.map((each) => (each.id ? each : product(each))),
      { currency: "USD" },
    );
  await replace(products);
  const catalog = builtinCatalog(database, Date.now, { pricesIncludeTax: true }, openSearch(settings, language));
  const search = (query, more = {}) => catalog.search({ query, filters: {}, limit: 10, ...more });
  const found = async (query, more) => (await search(query, more)).products.map(({ id }) => id);
  const expectFirst = async (queriesByTitle) => {
    for (const [title, queries] of Object.entries(queriesByTitle)) {
      for (const query of queries) expect.soft((await found(query))[0], query).toBe(title);
    }
  };
  const expectNothing = async (queries) => {
    for (const query of queries) expect.soft(await found(query), query).toEqual([]);
  };
  return { search, found, replace, expectFirst, expectNothing };
}

const ENGLISH = [
  product("Leather saddle", { description: "Soft and waterproof, for a wide range of riders" }),
  "Saddle bag",
  "Rain jacket",
  "Wool coat",
  "Teapot",
  "Head lamp",
  "Short sleeve jersey",
  product("Espresso cup", { description: "Holds a double shot" }),
  "Running shoes",
  "Corner couch",
  "Vitamin A",
  "Vitamin C",
  "Bottle 500ml",
  "Flask 750 ml",
  "Flask 1.5 l",
  "Flask 15 l",
  "Red blanket",
  "Cup holder",
  "Jack",
  "Chain",
];

describe("in English", () => {
  test("forgives typos, cut words, joined and split words, and small talk", async () => {
    const { expectFirst } = await shopOf(ENGLISH, {
      synonyms: [
        ["sofa", "couch"],
        ["sneakers", "running shoes"],
      ],
    });
    await expectFirst({
      "Leather saddle": ["lether sadle", "leather sadd", "waterprof", "my dad rides, so a leather saddle"],
      "Rain jacket": ["jaket", "jakcets", "hacket", "jackket", "rainjacket", "jacke"],
      "Wool coat": ["wool caot", "cpat", "wool boat", "wool co"],
      Teapot: ["tea pot", "tea-pots"],
      "Head lamp": ["headlamp", "headlamps"],
      "Short sleeve jersey": ["shot sleeve", "shrt sleve"],
      "Espresso cup": ["shot", "expresso", "cup"],
      "Running shoes": ["sneaker", "shoe to run in"],
      "Corner couch": ["sofas", "cor"],
      "Vitamin A": ["vitamn a"],
      "Vitamin C": ["vitamn c"],
      "Bottle 500ml": ["500 ml", "bottle 500"],
      "Flask 750 ml": ["750ml"],
      "Flask 1.5 l": ["1,5l"],
      "Flask 15 l": ["15l"],
    });
  });

  test("finds nothing for what the shop lacks", async () => {
    const { expectNothing } = await shopOf(ENGLISH);
    await expectNothing([
      "boat",
      "cat",
      "sofa",
      "red sofa",
      "wine",
      "double bed",
      "chair",
      "a guitar, for my pain",
      "laptop",
      "do you have a guitar?",
      "5000",
      "751",
    ]);
  });

  test("forgives only a query's first 120 letters", async () => {
    const { found } = await shopOf(ENGLISH);
    const long = ["x", "y", "z"].map((letter) => letter.repeat(40)).join(" ");
    expect(await found(`jaket ${long}`)).toEqual(["Rain jacket"]);
    expect(await found(`${long} jaket`)).toEqual([]);
    expect(await found(`${long} jackets`)).toEqual(["Rain jacket"]);
  });

  test("says how it read the query", async () => {
    const { search } = await shopOf(ENGLISH, { synonyms: [["hiking boots", "running shoes"]] });
    expect((await search("Lether saddles")).reading).toEqual({ words: [{ sent: "Lether", read: "Leather" }] });
    expect((await search("hiking boots")).reading).toEqual({
      words: [{ sent: "hiking boots", read: "Running shoes" }],
    });
    expect(await search("teapot for Zoë")).toMatchObject({ approximate: true, reading: { unknown: ["Zoë"] } });
    expect(await search("a teapot, please")).toEqual(expect.objectContaining({ approximate: false, reading: {} }));
  });
});

test("knows German endings, filler and compounds", async () => {
  const titles = ["Fahrradsattel", "Tasche aus Rindsleder", "Esstisch", "Tischdecke", "Praktischer Korb", "Olivenöl"];
  const more = [
    "Grüne Oliven",
    "Käsemesser",
    "Gabel",
    "Kochbuch",
    "Klingel",
    "Schrank",
    "Alkohol-Tücher",
    "Obstkorb",
    "Kaese",
    "Kaffee",
    "Kaffe Dose",
  ];
  const { expectFirst, expectNothing, found, search } = await shopOf(
    [...titles, ...more, product("Luftpumpe", { description: "Für jedes Fahrrad" })],
    undefined,
    "de-CH",
  );
  await expectFirst({
    Fahrradsattel: ["Sattel", "Sättel", "Fahrrad Sattel", "Sattel fürs Fahrrad", "Farradsattel", "Satel"],
    "Tasche aus Rindsleder": ["Ledertasche", "Ich suche eine Tasche aus Leder", "Taschen"],
    Olivenöl: ["Olivenoel"],
    Käsemesser: ["Kaesemesser", "Messer"],
    Kaese: ["Käse"],
    Gabel: ["Gabeln"],
    Kochbuch: ["Bücher"],
    Luftpumpe: ["Fahrradpumpe"],
  });
  expect(await found("Tisch")).toEqual(["Esstisch", "Tischdecke"]);
  expect(await found("Korb")).toEqual(["Praktischer Korb", "Obstkorb"]);
  expect(await found("Kaffe")).toEqual(["Kaffee", "Kaffe Dose"]);
  expect(await found("Öl")).toEqual(["Olivenöl"]);
  expect((await search("Haben Sie eine Gabel?")).approximate).toBe(false);
  expect(await search("Fahrradklingel")).toMatchObject({ products: [{ id: "Klingel" }], approximate: true });
  await expectNothing(["Kühlschrank", "Ich möchte ein Klavier"]);
});

test.each([
  ["fr", "Huile d'olive", "je cherche des huiles à l'olive"],
  ["es", "Camiseta roja", "busco unas camisetas rojas"],
  ["nl", "Regenjas", "ik zoek een jas voor de regen"],
  ["sv", "Cykelsadel", "jag vill ha en sadel"],
  ["ja", "赤のマグカップ", "赤いマグカップを探しています"],
  ["ru", "Красная кружка", "мне красную кружку"],
])("knows the endings and the filler of %s", async (language, title, query) => {
  const { search } = await shopOf([title, "Regen"], { language });
  expect(await search(query)).toMatchObject({ products: [{ id: title }], approximate: false });
});

test("without a dictionary, prefers the word itself, and trusts a title's start and a colour", async () => {
  const products = [
    "Frutera colorida",
    "Color luna",
    "Cesta azul",
    "Florero",
    product("Caja", { description: "Con flores" }),
  ];
  const { expectFirst } = await shopOf(products, { language: "es" });
  await expectFirst({ "Frutera colorida": ["colorida"], "Cesta azul": ["azol"], Florero: ["florer"] });
});

test("an exact title or SKU comes first", async () => {
  const titles = [
    "The Who",
    "Who",
    "C++",
    "C#",
    "C",
    "Blue Bird",
    "Bluebird",
    "Mug Blue",
    "Blue Mug",
    "Gifts under $40",
  ];
  const skus = ["AB-12", "AB12", "TG-1-11", "TG-11-1", "TG-1"].map((sku) =>
    product(`Article no. ${sku.length}${sku}x`, { sku }),
  );
  const { expectFirst, search, found } = await shopOf([...titles, ...skus, "AB12 case", "Gifts"]);
  await expectFirst(Object.fromEntries(titles.map((title) => [title, [title, title.toUpperCase()]])));
  await expectFirst(Object.fromEntries(skus.map(({ id, variants: [{ sku }] }) => [id, [sku, sku.toLowerCase()]])));
  await expectFirst({ "Mug Blue": ["mug bleu"], "Blue Mug": ["bleu mug"] });
  expect(await found("TG-11-11")).toEqual([]);
  const limited = (query) => ({ filters: { price: { max: 1 } }, asSent: { query, filters: {} } });
  expect(await search("gifts", limited("gifts under $40"))).toMatchObject({ reading: { isAsSent: true } });
  expect(await found("gifts", limited("gifts under $30"))).toEqual([]);
});

test("an id finds its product, unless a product has it as a word", async () => {
  const [cap] = product("Cap").variants;
  const variants = ["7001", "7002"].map((id) => ({ ...cap, id }));
  const { found, search } = await shopOf([
    { ...product("Cap"), id: "tea", variants },
    product("Green tea", { id: "p9" }),
  ]);
  expect([await found("p9"), await found("tea")]).toEqual([["p9"], ["p9"]]);
  expect(await search("7002")).toMatchObject({
    products: [{ variants: [{ id: "7001" }, { id: "7002", relevance: 3 }] }],
    approximate: false,
  });
});

describe("colours and sizes", () => {
  const SHIRTS = [
    product("Linen shirt", { variants: ["Blue/Small", "Red/Large", "Red/X-Large"] }),
    product("Oxford shirt", { variants: ["Navy Blue/L@3000", "Navy Blue/XL", "Gray/L"] }),
    product("Denim shirt", { variants: ["Red/S"], description: "Goes with blue jeans" }),
    product("Blue work shirt"),
  ];
  const shown = ({ products }) =>
    products.flatMap(({ variants }) => {
      const most = Math.max(...variants.map(({ relevance = 0 }) => relevance));
      return variants.filter(({ relevance = 0 }) => relevance === most).map(({ id }) => id);
    });

  test("narrow to the variants that have them together", async () => {
    const jeans = product("Slim trousers", { variants: ["Black/32-32", "Black/32-34", "Black/34-32"] });
    const { search } = await shopOf([...SHIRTS, jeans]);
    for (const [query, ids] of [
      ["trousers 32/32", ["Slim trousers:Black/32-32"]],
      ["trousers 32/34", ["Slim trousers:Black/32-34"]],
      [
        "blue shirt",
        ["Blue work shirt:", "Linen shirt:Blue/Small", "Oxford shirt:Navy Blue/L", "Oxford shirt:Navy Blue/XL"],
      ],
      ["blue shirt in size large", ["Oxford shirt:Navy Blue/L"]],
      ["red shirt L", ["Linen shirt:Red/Large"]],
      ["extra large red shirt", ["Linen shirt:Red/X-Large"]],
      ["denim shirt, not blue", ["Denim shirt:Red/S"]],
      ["grey shirt", ["Oxford shirt:Gray/L"]],
      ["linen shirt, red or blue, XL", ["Linen shirt:Red/X-Large"]],
    ]) {
      expect.soft(shown(await search(query)), query).toEqual(ids);
    }
    expect((await search("red shirt xl")).reading.options).toEqual([
      { name: "Color", value: "Red" },
      { name: "Size", value: "X-Large" },
    ]);
  });

  test("are those that the market sells", async () => {
    const shirt = product("Shirt", { variants: ["Blue/M", "Blue/L", "Red/M"] });
    shirt.variants[0].prices = { CHF: { price: 900 } };
    const { search } = await shopOf([shirt]);
    const context = { currency: "CHF" };
    expect(await search("blue shirt L", { context })).toMatchObject({ products: [{ id: "Shirt" }], approximate: true });
    expect((await search("shirt M, red or blue", { context })).approximate).toBe(false);
  });

  test("give way to the nearest where no variant has them, page after page", async () => {
    const { search } = await shopOf(SHIRTS);
    const asked = { limit: 1, filters: { price: { max: 2000 } } };
    const first = await search("blue shirt L", asked);
    const second = await search("blue shirt L", { ...asked, cursor: first.next });
    expect([first, second]).toMatchObject([
      { products: [{ id: "Linen shirt" }], approximate: true, reading: { options: undefined } },
      { products: [{ id: "Oxford shirt" }], approximate: true, next: undefined },
    ]);
  });
});

test("follows an import, also to an empty catalog", async () => {
  const { found, replace } = await shopOf(["Mug"]);
  expect(await found("mugs")).toEqual(["Mug"]);
  await replace(["Jug", "☕"]);
  expect([await found("mugs"), await found("jugs")]).toEqual([[], ["Jug"]]);
  await replace([]);
  expect(await found("jugs")).toEqual([]);
});

test("the walk for typos finds the same words as trying every slip", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abc"), minLength: 1, maxLength: 6 });
  const slipsOf = (text) =>
    [...text, ""].flatMap((letter, at) => {
      const [start, rest] = [text.slice(0, at), text.slice(at + 1)];
      const changed = [..."abc"].flatMap((other) => [start + other + rest, start + other + letter + rest]);
      return [start + rest, start + rest.slice(0, 1) + letter + rest.slice(1), ...changed];
    });
  const property = fc.property(fc.array(word, { maxLength: 40, size: "max" }), word, (words, typed) => {
    const builder = new IndexBuilder();
    for (const each of words) builder.add(product(each));
    const index = new WordIndex(builder.finish());
    const expected = [...new Set(words)].filter((each) => each !== typed && slipsOf(typed).includes(each)).sort();
    expect(wordsNear(index, typed, 1).map((id) => index.word(id))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each([
  [{ synonyms: ["sofa, couch"] }, "must be a list"],
  [{ synonyms: [["sofa"]] }, "at least two"],
  [{ synonyms: [["sofa", "?"]] }, "has no word"],
  [{ language: "German" }, "language tag"],
])("refuses the settings %j", (settings, problem) => {
  expect(SearchSetting.safeParse(settings).error.issues[0].message).toContain(problem);
});
