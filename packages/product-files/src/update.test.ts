import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";
import { readUpdates } from "./read-updates.ts";
import { updated } from "./update.ts";

const OPTIONS = { name: "u.csv", currency: "EUR" };
const read = (text, columns) => readUpdates(Buffer.from(text), { ...OPTIONS, columns });
const figures = (text, columns) => read(text, columns).updates.map(({ id, stock }) => [id, stock]);
const productsIn = (text) => readProductFile(Buffer.from(text), OPTIONS).products;

function after(whole, partial) {
  const [product] = productsIn(whole);
  const ids = [...product.variants.map(({ id }) => id), product.id];
  return read(partial).updates.reduce((before, update) => {
    const id = [update.id, ...update.otherIds].find((choice) => ids.includes(choice));
    return id ? updated(before, id, update) : before;
  }, product);
}

test.each([
  "sku,stock\nA,1200\nB,-2\nC,7.5\nD,",
  '\uFEFFShelf count;;\r\n\r\n ID ;Qty\r\nA;1 200\r\n;\r\nB;\'-2\r\nC;"7,5"\r\n',
  "Variant SKU\tVariant Inventory Qty\nA\t1.2E+03\nB\t-2.0\nC\t7.500000000000001",
  "Артикул,Запасы\nA,1200\nB,-2\nC,7.5\nD,parent",
  "SKU,Location,Stock\nA,Shop,200\nB,Shop,-2\nA,Barn,1000\nC,Barn,7.5",
])("stock file %# gives the same figures", (text) => {
  expect(figures(text)).toEqual([
    ["A", 1200],
    ["B", -2],
    ["C", 7.5],
  ]);
});

test("other headers are mapped, and an unread one is named", () => {
  const columns = { No: "id", Left: "stock" };
  expect(figures("No,Left\nA,3", columns)).toEqual([["A", 3]]);
  expect(read("No,Left,Prize\nA,3,9", columns).notes[0].reason).toContain('"Prize" is not read');
});

const NAMES = "Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO";

test.each([
  `${NAMES},Shop,Barn,Variant Packed Length\ncap,Cap,Size,S,C-S,,,4,3,20\ncap,Cap,Size,L,,,,not stocked,1`,
  `${NAMES},Location,Incoming,Unavailable,Committed,Available,On hand\ncap,Cap,Size,S,C-S,,,Shop,9,1,2,0,10\ncap,Cap,Size,L,,,,Shop,0,0,0,1,1`,
  `${NAMES},Location,Available (not editable),On hand (current),On hand (new)\ncap,Cap,Size,S,C-S,,,Shop,1,3,6\ncap,Cap,Size,S,C-S,,,Barn,3,4,\ncap,Cap,Size,L,,,,Shop,,,1`,
])("Shopify's inventory export %# gives what is available at all locations", (text) => {
  expect(figures(text)).toEqual([
    ["C-S", 7],
    ["cap-l", 1],
  ]);
  expect(read(text)).toMatchObject({ format: "Shopify inventory CSV", notes: [] });
  expect(read(text).updates[0].product).toBeUndefined();
});

test.each([
  ["id,colour\nA,red", "no header was found with an id or SKU and a column to update"],
  ["id,stock\nA,1\nA,2", 'line 3: "A" is on line 2 too'],
  ["SKU,Location,Stock\nA,Shop,1\nA,Shop,2", "is on line 2 too"],
  ["id,stock\n,1", "names no item"],
  ["id,stock\nA,many", 'column "stock": "many" is not a quantity'],
  ["id;stock\nA;1.200", "is ambiguous"],
  ["id,stock\n4.00638E+12,1", "a spreadsheet has rounded"],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

const REDUCED = "id,title,price,list_price,stock,tax_class\na,A,8,10,5,reduced";
const DATED = "SKU,Name,Regular price,Sale price,Date sale price ends\na,A,10,8,2030-01-31";
const sale = (price) => ({ price, endsAt: Date.UTC(2030, 1, 1) });

test.each([
  [REDUCED, "id,price\na,9", { price: 900, listPrice: 1000 }],
  [REDUCED, "id,price\na,11", { price: 1100 }],
  [REDUCED, "id,list_price\na,", { price: 800 }],
  [REDUCED, "id,Regular price\na,12", { price: 800, listPrice: 1200 }],
  [REDUCED, "id,Sale price\na,", { price: 1000 }],
  [REDUCED, "id,price,sale_price\na,20,15", { price: 1500, listPrice: 2000 }],
  [REDUCED, "id,Date sale price ends\na,2030-01-31", { price: 1000, sale: sale(800) }],
  [
    REDUCED,
    "id,price,sale_price,sale_price_effective_date\na,11.00 EUR,5.00 EUR,2030-01-01/2030-01-31",
    { price: 1100, sale: { ...sale(500), startsAt: Date.UTC(2030, 0, 1) } },
  ],
  [DATED, "id,sale_price,sale_price_effective_date\na,5,", { price: 500, listPrice: 1000 }],
  [DATED, "SKU,Sale price\na,7", { price: 1000, sale: sale(700) }],
  [DATED, "SKU,Regular price\na,7", { price: 700 }],
  [DATED, "SKU,price\na,7", { price: 700 }],
  [DATED, "SKU,Stock,Regular price\na,1,", { price: 1000, sale: sale(800) }],
])("prices of case %#", (whole, partial, pricing) => {
  const { price, listPrice, sale } = after(whole, partial).variants[0];
  expect({ price, listPrice, sale }).toEqual(pricing);
});

const FEED = "id,title,price,availability,link\na,A,8 EUR,out_of_stock,https://shop.example/a";
const WOO = "Type,SKU,Name,Regular price,In stock?,Stock\nsimple,a,A,8,0,";

test.each([
  [REDUCED, "id,availability\na,out_of_stock", 0],
  [REDUCED, "id,availability,quantity\na,out of stock,3", 0],
  [REDUCED, "id,availability\na,in_stock", 5],
  [FEED, "id,availability\na,preorder", undefined],
  [FEED, "id,availability,price\na,,9", 0],
  [WOO, "SKU,In stock?\na,1", undefined],
  [`${WOO}0`, "SKU,In stock?\na,1", 0],
])("stock of case %#", (whole, partial, stock) => {
  expect(after(whole, partial).variants[0].stock).toBe(stock);
});

test("only what the row has changes", () => {
  expect(after(REDUCED, "id,title,stock,tax_class,brand\na,New,,standard,")).toEqual(
    productsIn(REDUCED.replace("a,A", "a,New").replace("reduced", ""))[0],
  );
});

test("a figure is in the item's unit, and a rate gives the item's price", () => {
  const cheese = "id,title,price,quantity_unit\na,A,9,kg";
  expect(after(cheese, "id,stock\na,7.25").variants[0].stock).toBe(7250);
  expect(() => after(REDUCED, "id,stock\na,7.25")).toThrow('u.csv, line 2: 7.25 is not a quantity of "a"');
  const piece =
    "id,title,price,unit_pricing_measure,unit_pricing_base_measure,priced_by_measure\na,A,2,0.4 lb,1 lb,true";
  expect(after(piece, "id,price\na,3").variants[0].price).toBe(120);
});

const SHARED = `ID,Type,SKU,Name,In stock?,Stock,Sold individually?,Sale price,Regular price,Parent,Attribute 1 value(s)
2,variation,T-S,Tee - S,1,,0,8,10,T,S
3,variation,,Tee - M,1,parent,0,,10,T,M
4,variation,T-L,Tee - L,1,9,0,,10,T,L
1,variable,T,Tee,1,2,1,,,,`;

test.each(["SKU,Stock\nT,6", "ID,SKU,Stock\n3,,6"])("a shared count is set for all who share it by %j", (text) => {
  expect(after(SHARED, text).variants.map(({ stock }) => stock)).toEqual([6, 6, 9]);
});

const SHOPIFY = `Handle,Title,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src
cap,Cap,S,CAP,shopify,3,8,10,
cap,,L,CAP,,0,9,,
cap,,,,,,,,https://img.example/a.jpg`;

test.each([REDUCED, DATED, SHARED, SHOPIFY])("whole file %# changes nothing of what was read from it", (text) => {
  expect(after(text, text)).toEqual(productsIn(text)[0]);
});

test("one figure is not spread over items that are counted one by one", () => {
  expect(() => after(SHOPIFY, "Handle,Variant Inventory Qty\ncap,4")).toThrow("Give each its own row");
});

test("names a free item, and a draft that stays on sale", () => {
  const { notes } = read("SKU,Published,Regular price\nA,1,0\nB,-1,5");
  expect(notes.map(({ reason }) => reason).join()).toMatch(/"A" is priced 0.*only a whole file takes an item off sale/);
});
