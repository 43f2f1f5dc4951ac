import { expect, it } from "vitest";
import { readProductFile, readUpdates } from "./index.ts";

const OPTIONS = { name: "products.csv", currency: "USD" };
const read = (text) => readProductFile(Buffer.from(text), OPTIONS);
const filesIn = ({ products }) => products.flatMap(({ variants }) => variants.map(({ downloads }) => downloads));
const plain = (cell) => read(`id,title,price,download_file\nmap,Map,9.00,${cell}`);

it.each([
  ["maps/city map.pdf", "maps/city map.pdf"],
  ["maps\\city.pdf", "maps/city.pdf"],
  ["HTTPS://Files.example/a b.pdf?key=1", "https://files.example/a%20b.pdf?key=1"],
  ["http://127.0.0.1:8080/a.pdf", "http://127.0.0.1:8080/a.pdf"],
])("reads the file %s", async (cell, source) => {
  expect(filesIn(await plain(cell))).toEqual([[{ source }]]);
});

it.each([
  "../secret",
  "a/../../secret",
  "..\\secret",
  "/srv/secret",
  "C:\\secret",
  "file:///secret",
  "http://files.example/secret",
  "https://[secret",
])("skips %s, without quoting it", async (cell) => {
  const file = await plain(cell);
  expect([filesIn(file), file.skipped]).toEqual([
    [undefined],
    [{ line: 2, reason: expect.stringContaining('"download_file" is neither') }],
  ]);
  expect(JSON.stringify(file)).not.toContain("secret");
});

it("reads each of WooCommerce's files, but only of what is downloadable", async () => {
  const file = await read(`ID,Type,Name,Regular price,Download 1 name,Download 1 URL,Download 2 name,Download 2 URL
1,"simple, downloadable, virtual",Album,9,Side A,https://shop.example/a.mp3,,https://shop.example/b.mp3
2,"simple, virtual",Lesson,9,Old,https://shop.example/old.mp3,,`);
  expect([filesIn(file), file.notes]).toEqual([
    [[{ name: "Side A", source: "https://shop.example/a.mp3" }, { source: "https://shop.example/b.mp3" }], undefined],
    [],
  ]);
});

it("gives an item all of its files or none", async () => {
  const file = await read("id,title,price,download_file,Download 2 URL\nmap,Map,9.00,a.pdf,/srv/b.pdf");
  expect(filesIn(file)).toEqual([undefined]);
});

it("reads the column in Shopify's export and in an update", async () => {
  const shopify = await read("Handle,Title,Variant Price,download_file,download_name\nmap,Map,9.00,map.pdf,The map");
  expect(filesIn(shopify)).toEqual([[{ source: "map.pdf", name: "The map" }]]);
  const { updates } = await readUpdates(Buffer.from("id,Type,download_file\nmap,Maps,new.pdf"), OPTIONS);
  expect(updates).toMatchObject([{ variant: { downloads: [{ source: "new.pdf" }] } }]);
});
