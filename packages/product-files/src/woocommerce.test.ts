import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";

function csv(rows, delimiter = ",") {
  const headers = [...new Set(["Name", "Regular price", ...rows.flatMap(Object.keys)])];
  const lines = [headers, ...rows.map((row) => headers.map((header) => row[header] ?? ""))];
  return lines.map((cells) => cells.map((cell) => `"${cell}"`).join(delimiter)).join("\n");
}
const readText = (text, columns) => readProductFile(Buffer.from(text), { name: "w.csv", currency: "EUR", columns });
const read = (...rows) => readText(csv(rows));

const MUG = { Type: "simple", Name: "Blue mug", "Regular price": "10.50" };
const TEE = { ID: 7, Type: "variable", SKU: "TEE", Name: "Tee" };
const size = (value, cells) => ({
  Type: "variation",
  Parent: "TEE",
  "Regular price": "20",
  "Attribute 1 name": "Size",
  "Attribute 1 value(s)": value,
  ...cells,
});
const mug = (cells) => read({ ...MUG, ...cells }).products[0].variants[0];

test("variations take what they lack from their parent, wherever it is", () => {
  const file = read(
    size("S", { SKU: "TEE-S", Name: "Tee - S", Stock: "parent" }),
    {
      ...TEE,
      Description: String.raw`Soft\nC:\\new`,
      Categories: String.raw`Clothes > Tees\, tops, Sale`,
      Tags: "cotton, summer",
      Brands: "Acme",
      Images: "https://img.example/w_1,h_2/a.jpg, https://img.example/b.jpg",
      Stock: 4,
      "Tax status": "none",
    },
    size(String.raw`1\,5`, { ID: 9, Parent: "id:7", Stock: 2, Images: "https://img.example/c.jpg" }),
    size("L", { Stock: "'-1" }),
  );
  expect(file).toMatchObject({ format: "WooCommerce CSV", skipped: [] });
  expect(file.products).toMatchObject([
    {
      id: "TEE",
      title: "Tee",
      description: "Soft\nC:\\new",
      categories: ["Clothes > Tees, tops", "Sale"],
      tags: ["cotton", "summer"],
      brand: "Acme",
      imageUrls: ["https://img.example/w_1,h_2/a.jpg", "https://img.example/b.jpg"],
      variants: [
        { id: "TEE-S", stock: 4, taxable: false, options: [{ name: "Size", value: "S" }] },
        { id: "9", stock: 2, imageUrl: "https://img.example/c.jpg", options: [{ value: "1,5" }] },
        { id: "tee-l", stock: -1 },
      ],
    },
  ]);
});

test.each([
  [{ "In stock?": 1 }, undefined],
  [{ "In stock?": 0 }, 0],
  [{ "In stock?": "0.0" }, 0],
  [{ "In stock?": "backorder" }, undefined],
  [{ "In stock?": 1, Stock: 3, "Backorders allowed?": 0 }, 3],
  [{ Stock: 0, "Backorders allowed?": 1 }, undefined],
  [{ Stock: 0, "Backorders allowed?": "notify" }, undefined],
  [{ "In stock?": 0, "Backorders allowed?": 1 }, 0],
])("%j is the stock %s", (cells, stock) => {
  expect(mug(cells).stock).toBe(stock);
});

test("only what is virtual needs no shipping, and only what is taxable is taxed", () => {
  expect(mug({ Type: "simple, downloadable, virtual" }).requiresShipping).toBe(false);
  expect(mug({ Type: "simple, downloadable" }).requiresShipping).toBe(true);
  expect(mug({ "Tax status": "shipping" }).taxable).toBe(false);
});

test("a sale with dates is kept for its time, and one without is the price", () => {
  const dates = { "Date sale price starts": "2026-03-01 0:00:00", "Date sale price ends": "2026-03-31 23:59:59" };
  expect(mug({ "Sale price": "8", ...dates })).toMatchObject({
    price: 1050,
    sale: { price: 800, startsAt: Date.UTC(2026, 2, 1), endsAt: Date.UTC(2026, 3, 1) },
  });
  expect(mug({ "Sale price": "8" })).toMatchObject({ price: 800, listPrice: 1050 });
  expect(mug({ "Sale price": "12" })).toEqual(mug({}));
});

test("says what it leaves out, and reads no further in a draft", () => {
  const file = read(
    { ...TEE, Published: "'-1" },
    size("S", { "Regular price": "soon" }),
    { ...MUG, Type: "grouped" },
    { ...MUG, Type: "external" },
    { ...MUG, Type: "subscription" },
    { ...MUG, Published: 0 },
    { ...MUG, "Regular price": "" },
    size("M", { Parent: "id:99" }),
  );
  expect(file.products).toEqual([]);
  expect(file.skipped.map(({ line, reason }) => `${line} ${reason}`).join("\n")).toMatch(
    /^2 .*nor are its variations\n4 .*grouped.*\n5 .*external.*\n6 .*subscription.*\n7 .*not published\n8 .*no price\n9 .*"id:99".*$/,
  );
});

test("reports an attribute left at any", () => {
  const { skipped } = read(TEE, size("S", { "Attribute 2 name": "Colour" }), size("M"));
  expect(skipped).toEqual([{ line: 3, reason: expect.stringContaining('without a choice of "Colour"') }]);
});

test("variations without a count of their own share their parent's, unless it takes backorders", () => {
  const counts = (parent) =>
    read(
      { ...TEE, ...parent },
      size("S", { Stock: "parent" }),
      size("M"),
      size("L", { Stock: 9 }),
    ).products[0].variants.map(({ stock, stockId }) => [stock, stockId]);
  expect(counts({ Stock: 5 })).toEqual([
    [5, "TEE"],
    [5, "TEE"],
    [9, undefined],
  ]);
  const uncounted = [
    [undefined, undefined],
    [undefined, undefined],
    [9, undefined],
  ];
  expect(counts({ Stock: 5, "Backorders allowed?": 1 })).toEqual(uncounted);
  expect(counts({})).toEqual(uncounted);
});

test("what is sold individually is limited to one, and a variation follows its parent", () => {
  const limit = (parent, own) =>
    read({ ...TEE, "Sold individually?": parent }, size("S", { "Sold individually?": own })).products[0].variants[0]
      .maxQuantity;
  expect([limit(1, 0), limit(0, 1)]).toEqual([1, undefined]);
  expect([1, 0, ""].map((cell) => mug({ "Sold individually?": cell }).maxQuantity)).toEqual([1, undefined, undefined]);
});

test.each([
  [[{ ...MUG, "Sale price": 8, "Date sale price ends": "3/4/2026" }], /line 2.*"3\/4\/2026" is ambiguous/],
  [[{ ...MUG, "Tax status": "exempt" }], /is not a tax status/],
  [[TEE, { ...TEE, ID: 8 }, size("S")], /line 4.*on lines 2 and 3/],
])("refuses the rows %#", (rows, message) => {
  expect(() => read(...rows)).toThrow(message);
});

test("a file from a spreadsheet reads as the clean one", () => {
  const rows = [TEE, size("S"), MUG];
  const saved = csv(rows, ";").replace("10.50", "10,50").replace("variable", "VARIABLE").replace("Name", "NAME");
  expect(readText(`\uFEFFProducts;;\r\n\r\n${saved}\r\n;;`)).toEqual(read(...rows));
});

test("an export in unknown words is read through a mapping, and what is not mapped is reported", () => {
  const columns = { Tüüp: "Type", Hind: "Regular price" };
  const file = readText('Tüüp,Name,Avaldatud,Hind\nsimple,Blue mug,1,"10,50"', columns);
  expect(file.products).toEqual(read(MUG).products);
  expect(file.skipped).toContainEqual({
    line: 1,
    reason: 'no column is mapped to "Published", so drafts are sold too',
  });
});

test("a parent whose ID was rewritten as a decimal keeps its variations", () => {
  expect(read({ ...TEE, ID: "7.0" }, size("S", { Parent: "id:7" })).products[0].variants).toHaveLength(1);
});

test("the variations of a product with a very long name keep their released ids", () => {
  const { variants } = read({ ...TEE, Name: "T".repeat(300) }, size("S"), size("M")).products[0];
  expect(variants.map(({ id }) => id)).toEqual(
    ["6ac1daa292d1", "8d907721a70e"].map((digest) => `${"t".repeat(242)}-${digest}`),
  );
});
