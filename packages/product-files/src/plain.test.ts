import { toDecimal } from "@tillgate/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";

const read = (text, currency = "USD") => readProductFile(Buffer.from(text), { name: "p.csv", currency });
const priceOf = (cell, currency) => read(`id,title,price\na,A,"${cell}"`, currency).products[0].variants[0].price;

const CLEAN = "id,title,price,stock,requires_shipping\nrug,Café rug,1249.50,3,true\nmap,Map,9.00,,false\n";

test("reads products, with blank stock as not counted", () => {
  const { products, skipped } = read(CLEAN);
  expect(products.flatMap((product) => product.variants)).toEqual([
    { id: "rug", options: [], price: 124_950, stock: 3, requiresShipping: true, taxable: true },
    { id: "map", options: [], price: 900, requiresShipping: false, taxable: true },
  ]);
  expect(skipped).toEqual([]);
});

test.each(
  Object.entries({
    "a BOM and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
    tabs: CLEAN.replaceAll(",", "\t"),
    "semicolons and decimal commas": `sep=;\n${CLEAN.replaceAll(",", ";").replaceAll(".", ",")}`,
    "other headers": CLEAN.replace(/.*/, " ID ,Title,PRICE,Stock,Requires Shipping"),
    "title rows": `The "spring" range, 2026\n\n${CLEAN}`,
    "empty rows": CLEAN.replace("\nmap", "\n,,,,\n\nmap"),
    "other words for yes and no": CLEAN.replace("true", "YES").replace("false", "0"),
    "full-width digits": CLEAN.replace("1249.50,3", "１２４９．５０,３"),
    "control characters": CLEAN.replace("Map", "Map\0"),
    "a repeated header": CLEAN + CLEAN.split("\n")[0],
    "decomposed accents": CLEAN.normalize("NFD"),
  }),
)("a file with %s reads as the clean one", (_name, text) => {
  expect({ ...read(text), endsWithLineBreak: true }).toEqual(read(CLEAN));
});

test.each([
  ["1,234.50", "USD", 123_450],
  ["1.234,50", "EUR", 123_450],
  ["1\u202f234,50 €", "EUR", 123_450],
  ["1'234.50", "CHF", 123_450],
  ["$12.5", "USD", 1250],
  ["0.500", "USD", 50],
  ["1,234,567", "USD", 123_456_700],
  ["1,000", "JPY", 1000],
  ["1.234", "KWD", 1234],
])("%s in %s is %i", (cell, currency, amount) => {
  expect(priceOf(cell, currency)).toBe(amount);
});

test("any price written plainly is read exactly", () => {
  const exact = (amount, currency) => priceOf(toDecimal(amount, currency), currency) === amount;
  fc.assert(fc.property(fc.oneof(fc.nat(99_999), fc.maxSafeNat()), fc.constantFrom("JPY", "USD", "KWD"), exact), {
    seed: 1,
  });
});

test.each([
  ['b,B,"1,234",', 'line 4, column "price": "1,234" is ambiguous'],
  ["b,B,1.230,", '"1.230" is ambiguous: it could mean 1230 or 1.23'],
  ["b,B,0.125,", "more than the 2 decimals of USD"],
  ["b,B,€5,", "is not a price in USD"],
  ["b,B,-5,", "is not a price in USD"],
  ["b,B,99999999999999999,", "is too large"],
  ["b,,5,", 'line 4, column "title": an empty cell'],
  ["b,B,5,1.5", 'column "stock": "1.5" is not a count'],
  ["b,B,12,50,", "line 4: the row has 5 cells and the header 4"],
  ['b,"B,5,\nc,"C",6,', "line 4: a quoted value is not closed"],
  ["a,Again,5,", "is already the id on line 2"],
  ["4.00638E+12,B,5,", "a spreadsheet has rounded"],
])("refuses the row %j", (row, message) => {
  expect(() => read(`id,title,price,stock\r\na,"Two\r\nlines",1,\r\n${row}`)).toThrow(message);
});

test.each([
  ["", "the file is empty"],
  ["id,title\na,A", 'p.csv, line 1: the header has no "price" column'],
  ["id,title,price,Price\na,A,1,2", 'it repeats "price"'],
  ["id,title,price\n", "no products"],
  [Buffer.from("id,title,price\na,Café,1", "latin1"), 'Save it again as "CSV UTF-8"'],
])("refuses the file %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("keeps typed inch marks and angle brackets", () => {
  const [pan] = read('id,title,price,description\npan,12" pan,5,Fits <A4> lids').products;
  expect(pan).toMatchObject({ title: '12" pan', description: "Fits <A4> lids" });
});

test("reports the columns and links that it leaves out", () => {
  const { products, skipped } = read("id,title,price,stok,image_url\na,A,1,5,pictures/a.jpg");
  expect(products[0].imageUrls).toEqual([]);
  expect(skipped).toEqual([
    { line: 1, reason: expect.stringContaining('"stok"') },
    { line: 2, reason: expect.stringContaining("pictures/a.jpg") },
  ]);
});

test("reads a category, tags, a brand and a list price", () => {
  const [lamp] = read('id,title,price,list_price,category,tags,brand\na,A,5,8,Home > Lamps,"red,tall",Acme').products;
  expect(lamp).toMatchObject({ categories: ["Home > Lamps"], tags: ["red", "tall"], brand: "Acme" });
  expect(lamp.variants).toMatchObject([{ price: 500, listPrice: 800 }]);
});

test("an inch mark does not let a later unclosed quote swallow rows", () => {
  expect(() => read('id,title,price\na,12" pan,5\nb,"B,5\nc,"C",6')).toThrow("line 3: a quoted value is not closed");
});

const described = (html) => read(`id,title,price,description\na,A,1,"${html}"`).products[0].description;

test.each([
  ["type=i start=4", "iv. a"],
  ["type=I start=10000", "10000. a"],
  ["type=I start=1.2345", "1.2345. a"],
])("numbers a list with %s", (attributes, text) => {
  expect(described(`<ol ${attributes}><li>a</li></ol>`)).toBe(text);
});

test("a tag may be named like a member of every object", () => {
  expect(described("<p><constructor>a</constructor> <toString>b</toString> <i constructor>c</i></p>")).toBe("a b c");
});

test("a description ends where its markup nests too deep, and not for being long", () => {
  expect(described(`Warm${"<b>".repeat(300)}${"</b>".repeat(300)} wool`)).toBe("Warm...");
  expect(described("<p>a<br>".repeat(300)).match(/a/g)).toHaveLength(300);
});

test("breaks up a pile of marks, which would be slow to normalize", () => {
  const marks = "\u0316".repeat(31);
  expect(read(`id,title,price\na,x${marks}\u0316,1`).products[0].title).toBe(`x${marks}\u034F\u0316`);
});

test("skips a link whose host is too long to exist", () => {
  const { products, skipped } = read(
    `id,title,price,url,image_url\na,A,1,http://${"語".repeat(1000)},http://a.example/${"a".repeat(3000)}`,
  );
  expect([products[0].url, products[0].imageUrls.length, skipped.length]).toEqual([undefined, 1, 1]);
});

test("refuses a cell of over a million characters, unless it is a description", () => {
  expect(() => priceOf(`1${" 234".repeat(250_000)}`)).toThrow(/line 2, column "price".*over 1000000 characters/);
  expect(described("a".repeat(1_000_001))).toHaveLength(1_000_001);
});
