import fc from "fast-check";
import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";
import { withoutShortcodes } from "./shortcodes.ts";

const read = (text, currency = "EUR") => readProductFile(Buffer.from(text), { name: "p.csv", currency });
const withCell = (header, cell) => read(`id,title,price,${header}\na,A,1,"${cell}"`);
const itemWith = (header, cell) => withCell(header, cell).products[0].variants[0];
const priceOf = (cell, currency) => read(`id,title,price\na,A,"${cell}"`, currency).products[0].variants[0].price;

test.each([
  ["17.990000000000002", "EUR", 1799],
  ["17,989999999999998", "EUR", 1799],
  ["99.9999999999999", "EUR", 10_000],
  ["1100.0000000000002", "JPY", 1100],
  ["1.799E+01", "EUR", 1799],
  ["1,80E+03", "EUR", 180_000],
  ["5e-2", "EUR", 5],
  ["1.7990000000000002E+01", "EUR", 1799],
])("the price %s in %s is %i", (cell, currency, amount) => {
  expect(priceOf(cell, currency)).toBe(amount);
});

test("a price that was worked out in binary fractions is read as it was meant", () => {
  const isExact = (a, b) => priceOf(String(a / 100 + b / 100)) === a + b;
  fc.assert(fc.property(fc.nat(9_999_999), fc.nat(99_999), isExact), { seed: 1 });
});

test.each(["1234.995", "17.9901", "17.995000000000001", "16.806722689075630", "1.7995E+01", "4.00638E+12", "1E+99"])(
  "the price %s is refused",
  (cell) => expect(() => priceOf(cell)).toThrow('line 2, column "price"'),
);

test("counts and measures lose their noise too", () => {
  expect(["6.999999999999999", "1.2E+03"].map((cell) => itemWith("stock", cell).stock)).toEqual([7, 1200]);
  expect(itemWith("weight_g", "1.5E+03").weightGrams).toBe(1500);
  expect(itemWith("unit_pricing_measure", "0.30000000000000004 kg").unitPricing.measure).toMatchObject({ value: 3 });
});

test.each([
  ["2001234567893", "2001234567893"],
  ["'2001234567893", "2001234567893"],
  ["2001234567893.0", "2001234567893"],
  ["2.001234567893E+12", "2001234567893"],
  ["200-1234 567893", "2001234567893"],
  ["12345678905", "012345678905"],
  ["0-306-40615-2", "9780306406157"],
  ["96385074", "96385074"],
])("the barcode %s is %s", (cell, gtin) => {
  expect(itemWith("ean", cell).gtin).toBe(gtin);
});

test.each([
  ["gtin", "2.00123E+12", "a spreadsheet has rounded"],
  ["gtin", "2E+12", "a spreadsheet has rounded"],
  ["gtin", "2001234567890", "check digit"],
  ["mpn", "2,00123E+12", "a spreadsheet has rounded"],
  ["condition", "mint", "is not a condition"],
  ["max_quantity", "0", "less than can be bought"],
])("the %s %s is named, and not kept", (header, cell, reason) => {
  const { products, skipped } = withCell(header, cell);
  expect(products).toEqual(withCell(header, "").products);
  expect(skipped).toEqual([{ line: 2, reason: expect.stringContaining(reason) }]);
});

test("an id that may have been rounded is kept, and named", () => {
  const { products, notes } = read("id,title,price\n2E+12,A,1");
  expect([products[0].id, notes[0].reason]).toEqual(["2E+12", expect.stringContaining("rounded")]);
});

test("a limit counts steps of the item's unit", () => {
  expect(itemWith("max_quantity", "3").maxQuantity).toBe(3);
  expect(itemWith("quantity_unit,max_quantity", 'kg","2.5').maxQuantity).toBe(2500);
});

const NOTICES = "consumer_notice,consumer_notice";
const TEXTS = "prop_65: Contains lead.,Adults only: 18+";
const REST = "2001234567893,M-1,Used,594,https://shop.example/a";

test.each([
  `id,title,price,brand,gtin,mpn,condition,google_product_category,url,${NOTICES}\na,A,1,Acme,${REST},${TEXTS}`,
  `Handle,Title,Variant Price,Vendor,Variant Barcode,Google Shopping / MPN,Google Shopping / Condition,Google Shopping / Google Product Category,link,${NOTICES}\na,A,1,Acme,${REST},${TEXTS}`,
  `Name,Regular price,Meta: _wc_gla_brand,"GTIN, UPC, EAN, or ISBN",Meta: _wc_gla_gtin,Meta: _wc_gla_mpn,Meta: _wc_gla_condition,google_category,Permalink,${NOTICES}\nA,1,Acme,,${REST},${TEXTS}`,
])("format %# keeps what a feed needs", (text) => {
  expect(read(text)).toMatchObject({
    skipped: [],
    notes: [],
    products: [
      {
        brand: "Acme",
        url: "https://shop.example/a",
        googleCategory: "594",
        notices: [
          { type: "prop_65", message: "Contains lead." },
          { type: "legal_disclaimer", message: "Adults only: 18+" },
        ],
        variants: [{ gtin: "2001234567893", mpn: "M-1", condition: "used" }],
      },
    ],
  });
});

test.each([
  "Handle,Title,Option1 Value,Variant Price,consumer_notice\na,A,S,1,Sharp\na,,M,1,Heavy\na,,L,1,Sharp",
  "Type,SKU,Name,Parent,Regular price,consumer_notice\nvariable,A,A,,,Sharp\nvariation,M,,A,1,Heavy\nvariation,L,,A,1,Sharp",
])("a notice on any row of product %# holds for it, once", (text) => {
  expect(read(text).products[0].notices.map(({ message }) => message)).toEqual(["Sharp", "Heavy"]);
});

test("Shopify's variants have the condition of their product's first row, unless they name their own", () => {
  const text = "Handle,Title,Option1 Value,Variant Price,condition\na,A,S,1,used\na,,M,1,\na,,L,1,new";
  expect(read(text).products[0].variants.map(({ condition }) => condition)).toEqual(["used", "used", undefined]);
});

test.each([
  ['Soft. [audio mp3="https://a.example/a.mp3"][/audio] Warm.', "Soft. Warm."],
  ["[embed]https://video.example/1[/embed]Soft.", "Soft."],
  [
    '[vc_row][vc_column width="1/2"][vc_column_text]One[/vc_column_text][vc_column_text]Two[/vc_column_text]',
    "One\nTwo",
  ],
  ["[et_pb_text admin_label=”Text”]One[/et_pb_text][vc_raw_html]JTNDcA==[/vc_raw_html]", "One"],
  ['[tab title="A"]One[/tab][tab title="B"]Two[/tab]', "One\nTwo"],
  ["[dropcap]S[/dropcap]oft[vc_separator]wool [gallery] [contact-form-7 id=4 /]", "Soft wool"],
  ["Type [[gallery]] here", "Type [gallery] here"],
])("%s loses its shortcodes", (text, kept) => {
  expect(withoutShortcodes(text)).toBe(kept);
});

test.each([
  "[2 pack]  [NEW] [sic] [S/M] [red / blue] [1] [set of 3] [size=M] [AB_12] [video guide] [Fits sizes = all]",
])("%s stays", (text) => expect(withoutShortcodes(text)).toBe(text));

test("a description of shortcodes alone gives way to the short one", () => {
  const text = 'Name,Regular price,Description,Short description\nA,1,<p>[slider id=3]</p>,"<p>Soft [new]</p>"';
  expect(read(text).products[0].description).toBe("Soft [new]");
});
