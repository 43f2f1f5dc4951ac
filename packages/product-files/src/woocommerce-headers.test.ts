import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";
import { classKey, isTranslatedZeroRate } from "./traits.ts";
import { ENGLISH, TRANSLATIONS } from "./woocommerce-words.ts";

const read = (text, columns) => readProductFile(Buffer.from(text), { name: "w.csv", currency: "EUR", columns });

const ROWS = [
  { ID: 1, Type: "simple", SKU: "JUG", Name: "Jug", Published: 1, "In stock?": 1, Stock: 4, Weight: 2 },
  { ID: 2, Type: "simple", Name: "Draft", Published: -1, "Regular price": 3, "Is featured?": 1, Length: 5 },
  { ID: 3, Type: "variable", SKU: "HAT", Name: "Hat", "Sold individually?": 1, "Tax class": "reduced-rate" },
  { ID: 4, Type: "variation", Parent: "HAT", "In stock?": 0, "Tax class": "parent", "Attribute # value(s)": "S" },
].map((row) => ({ "Regular price": 10, "Sale price": 8, "Attribute # name": "Size", ...row }));

const ALL = [
  ...ENGLISH.slice(0, ENGLISH.indexOf("Position") + 1),
  ...ENGLISH.filter((name) => /^Attribute/.test(name)),
];

function exported(columns, wordFor) {
  const unitOf = (name) =>
    name === "Weight" ? ` (${wordFor("kg")})` : /^(Length|Width|Height)$/.test(name) ? " (cm)" : "";
  const header = columns.map((name) => `"${wordFor(name).replace("#", "1").replaceAll('"', '""')}${unitOf(name)}"`);
  return [header, ...ROWS.map((row) => columns.map((name) => row[name] ?? ""))].join("\n");
}
const ENGLISH_FILE = read(exported(ALL, (name) => name));

test("the English export is read", () => {
  expect(ENGLISH_FILE.notes).toEqual([]);
  expect(ENGLISH_FILE.products.flatMap(({ variants }) => variants)).toMatchObject([
    { id: "JUG", price: 800, stock: 4, weightGrams: 2000 },
    { id: "4", stock: 0, maxQuantity: 1, taxClass: "reduced-rate", options: [{ name: "Size", value: "S" }] },
  ]);
});

test.each(TRANSLATIONS.map((words) => [words[ENGLISH.indexOf("Regular price")][0], words]))(
  "the language of %s reads as English, in new and old wordings, by its words alone",
  (_name, words) => {
    expect(words).toHaveLength(ENGLISH.length);
    // The order is spoilt, but for the attributes, two of which have one header in Hungarian.
    const columns = [...ALL.slice(20), ...ALL.slice(0, 20)];
    for (const age of [0, -1]) {
      expect(read(exported(columns, (name) => words[ENGLISH.indexOf(name)].at(age) ?? name))).toEqual(ENGLISH_FILE);
    }
  },
);

const scrambled = (name) => (name === "kg" ? name : `x${[...name.replace(/[()]/g, "")].reverse().join("")}`);

test.each([[[]], [["GTIN, UPC, EAN, or ISBN"]], [["GTIN, UPC, EAN, or ISBN", "Low stock amount"]]])(
  "a whole export in any other language is read by its order, without %j too",
  (absent) => {
    const { products, notes } = read(
      exported(
        ALL.filter((name) => !absent.includes(name)),
        scrambled,
      ),
    );
    expect(products).toEqual(ENGLISH_FILE.products);
    expect(notes).toEqual([{ line: 1, reason: expect.stringContaining("order of columns") }]);
  },
);

test("the order is not trusted where a known header is out of place", () => {
  const wordFor = (name) => (name === "Purchase note" ? "Stock" : scrambled(name));
  expect(() => read(exported(ALL, wordFor))).toThrow("no known header");
});

test("a file that was read through a mapping keeps its ids, and loses its drafts", () => {
  const text =
    "ID,Typ,Artikelnummer,Name,Veröffentlicht,Regulärer Preis\n7,simple,K-1,Krug,1,9\n8,simple,K-2,Topf,-1,9";
  const idsIn = (columns) => read(text, columns).products.map(({ variants }) => variants[0].id);
  expect(idsIn({ "Regulärer Preis": "Regular price" })).toEqual(["7"]);
  expect(idsIn()).toEqual(["K-1"]);
});

test("a foreign header in an English export is not read, and is named", () => {
  const { products, notes } = read("Name,Regular price,Lager\nJug,9,Hamburg");
  expect([products[0].variants[0].stock, notes[0].reason]).toEqual([undefined, expect.stringContaining('"Lager"')]);
});

test("the placeholder category and the zero rate are known in translation", () => {
  expect(read('Nom,Tarif régulier,Catégories\nPot,9,"Non classé, Cuisine"').products[0].categories).toEqual([
    "Cuisine",
  ]);
  const slugs = ["taux-zero", "sifir-oran", encodeURIComponent("нулевая-ставка").toLowerCase(), "taux-reduit"];
  expect(slugs.map((slug) => isTranslatedZeroRate(classKey(slug)))).toEqual([true, true, true, false]);
});
