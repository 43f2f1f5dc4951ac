import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";

const read = (text) => readProductFile(Buffer.from(text), { name: "feed", currency: "USD" });
const lines = (...items) => items.map((item) => JSON.stringify(item)).join("\n");

const SHOE = { group_id: "trail", seller_name: "North", description: "Fits <b>wide</b> feet", price: "79.99 USD" };
const ITEMS = [
  { ...SHOE, item_id: "010", title: "Trail shoe, 10", variant_dict: { Size: "10" }, availability: "pre_order" },
  { ...SHOE, item_id: "011", title: "Trail shoe, 11", variant_dict: { Size: "11" }, availability: "out_of_stock" },
];

test("groups JSON Lines by their variant_dict, and keeps text as it is", () => {
  expect(read(`\uFEFF${lines(...ITEMS).replace("\n", "\r\n\r\n")}\n`)).toMatchObject({
    format: "OpenAI JSON Lines",
    notes: [],
    products: [
      {
        id: "trail",
        title: "Trail shoe",
        description: "Fits <b>wide</b> feet",
        variants: [
          { id: "010", options: [{ name: "Size", value: "10" }], price: 7999, stock: undefined },
          { id: "011", options: [{ name: "Size", value: "11" }], stock: 0 },
        ],
      },
    ],
  });
});

test.each([",", "\t", ";"])("text that is split at %j gives the same products", (delimiter) => {
  const cell = (value) => `"${(typeof value === "string" ? value : JSON.stringify(value)).replaceAll('"', '""')}"`;
  const rows = [Object.keys(ITEMS[0]), ...ITEMS.map(Object.values)];
  const file = read(rows.map((row) => row.map(cell).join(delimiter)).join("\n"));
  expect(file).toMatchObject({ format: "OpenAI CSV", products: read(lines(...ITEMS)).products });
});

test("reads lists, nulls, weights and downloads, and notes what it cannot honour", () => {
  const images = ["https://s.example/1", "https://s.example/2"];
  const own = { additional_image_urls: images, gtin: null, weight: "0.75", item_weight_unit: "kg", is_digital: true };
  const file = read(lines({ ...ITEMS[0], ...own, availability: "unknown", is_eligible_search: false }));
  expect(file.products).toMatchObject([
    { imageUrls: images, variants: [{ weightGrams: 750, requiresShipping: false, stock: 0 }] },
  ]);
  expect(file.notes.map(({ reason }) => reason).join()).toMatch(/sold out.*"is_eligible_search" is not read/);
});

test.each([
  [lines(...ITEMS).slice(0, -9), "line 2: this is not one whole JSON object"],
  [lines({ ...ITEMS[0], price: "5 EUR" }), "in EUR"],
  [JSON.stringify(ITEMS, null, 2), "each item on one line"],
  [lines({ title: "Mug" }), "has no id"],
])("refuses the feed %#", (text, message) => expect(() => read(text)).toThrow(message));
