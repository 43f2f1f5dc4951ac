import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseMoment } from "./dates.ts";
import { readProductFile } from "./read.ts";

const read = (text, options) => readProductFile(Buffer.from(text), { name: "p.csv", currency: "EUR", ...options });

const OWN = "Spring list\nNr.;Artikel;Preis;price\n7;Lampe;12,50;99";
const MAPPING = { nr: "ID", " ARTIKEL": "title", Preis: "price" };

test("a mapping is matched loosely, and wins over a column that has the known header", () => {
  const file = read(OWN, { columns: MAPPING });
  expect(file.format).toBe("Plain CSV");
  expect(file.products).toMatchObject([{ id: "7", title: "Lampe", variants: [{ price: 1250 }] }]);
});

test.each([
  [{}, /line 2: no known header.*"Nr.", "Artikel", "Preis".*--columns or shop.columns/],
  [{ Nummer: "id" }, /"Nummer" is mapped.*Its headers are "Nr.", "Artikel"/],
  [{ ...MAPPING, Lager: "stock" }, /"Lager" is mapped.*no such header/],
  [{ Preis: "cost" }, /"cost", which is not a known header.*Regular price.*list_price/s],
  [{ ...MAPPING, price: "Variant Taxable" }, /not a known header.*\n {2}Plain CSV: id, title/],
  [{ ...MAPPING, PREIS: "stock" }, /mapped twice/],
])("refuses the mapping %j", (columns, message) => {
  expect(() => read(OWN, { columns })).toThrow(message);
});

test("a message names a mapped column as the file does", () => {
  expect(() => read(OWN.replace("12,50", "1.250"), { columns: MAPPING })).toThrow('line 3, column "Preis"');
});

const many = (line) => Array.from({ length: 5000 }, (_, index) => line(index)).join("\n");

test.each([
  ["CSV", `\uFEFFid,title,price\n${many((id) => `${id},Café,1`)}`],
  ["XML", `<rss>${many((id) => `<item><id>${id}</id><title>Café</title><price>1 EUR</price></item>`)}</rss>`],
])("progress through %s rises to the file's size", (_name, text) => {
  const done = [];
  const { products } = read(text, { onProgress: (doneBytes, totalBytes) => done.push(doneBytes / totalBytes) });
  expect(products.filter(({ title }) => title === "Café")).toHaveLength(5000);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect(done.at(-1)).toBe(1);
  expect(done.length).toBeGreaterThan(3);
  expect(done.length).toBeLessThanOrEqual(101);
});

test.each([
  ["2026-03-04", "start", "2026-03-04T00:00Z"],
  ["2026-03-04", "end", "2026-03-05T00:00Z"],
  ["2026-03-04 0:00:00", "end", "2026-03-04T00:00Z"],
  ["2026-03-04 23:59:59", "end", "2026-03-05T00:00Z"],
  ["2026-03-04T13:00-0830", "start", "2026-03-04T21:30Z"],
  ["04.03.2026 09:30", "start", "2026-03-04T09:30Z"],
  ["14/03/2026", "start", "2026-03-14T00:00Z"],
  ["3/14/2026 12:15 AM", "start", "2026-03-14T00:15Z"],
  ["4-Mar-2026", "start", "2026-03-04T00:00Z"],
  ["March 4, 2026", "start", "2026-03-04T00:00Z"],
])("%s as a sale's %s is %s", (text, edge, moment) => {
  expect(parseMoment(text, edge)).toBe(Date.parse(moment));
});

test.each(["2026-02-30", "2026-03-04 25:00", "14/03/26", "46095", "4 Foo 2026"])("%s is not a date", (text) => {
  expect(parseMoment(text, "start")).toBeUndefined();
});

test("a gzip file is read as its text, if it is whole and not too large", () => {
  const text = "id,title,price\nrug,Rug,249.00\n";
  expect(read(gzipSync(text))).toEqual({ ...read(text), endsWithLineBreak: true });
  expect(() => read(gzipSync(text).subarray(0, -5))).toThrow("p.csv: this gzip file is damaged or cut off");
  expect(() => read(Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20)))))).toThrow("more than 256 MB");
});
