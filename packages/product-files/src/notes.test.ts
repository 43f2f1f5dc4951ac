import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";

const notesOn = (text) =>
  readProductFile(Buffer.from(text), { name: "p.csv", currency: "EUR" }).notes.map(
    ({ line, reason }) => `${line} ${reason}`,
  );

test.each([
  ["id,title,price\na,A,1\nb,B,0.00", '3 "b" is priced 0, so'],
  ["id,title,price,price_CHF\na,A,1,0", '2 "a" is priced 0 in CHF'],
  ["Handle,Title,Option1 Value,Variant Price\ngem,Gem,Jade,4\ngem,,Opal,0", '3 "gem-opal" is priced 0'],
  ["SKU,Name,Regular price,Sale price\nP,Pen,4,0", '2 "P" is priced 0, so'],
  ["SKU,Name,Regular price,Sale price,Date sale price ends\nP,Pen,4,0,2030-01-31", '2 "P" is priced 0 during its sale'],
  ["id,title,price,availability\na,A,0 EUR,in_stock", '2 "a" is priced 0'],
])("names what %j gives away", (text, note) => {
  expect(notesOn(text)).toEqual([expect.stringContaining(note)]);
});

test("what is not for sale is not given away", () => {
  expect(notesOn("Name,Regular price,Published\nPen,0,-1\nInk,2,1")).toEqual([]);
});

const woo = (header, value) => notesOn(`Name,Regular price,"${header}"\nPen,4,\nInk,2,"${value}"`);
const shopify = (header, value) => notesOn(`Handle,Title,Variant Price,"${header}"\npen,Pen,4,\nink,Ink,2,"${value}"`);

test.each([
  [woo, "Visibility in catalog", "HIDDEN"],
  [woo, "Meta: minimum_allowed_quantity", "6"],
  [woo, "Meta: wholesale_customer_wholesale_price", "1.77"],
  [woo, "Meta: _subscription_period", "month"],
  [woo, "Meta: _wc_pre_orders_enabled", "yes"],
  [woo, "Bundled Items (JSON-encoded)", "[7]"],
  [woo, "Stokc", "0.0"],
  [woo, "price_EUR", "1.77"],
  [shopify, "Gift Card", "TRUE"],
  [shopify, "Variant Fulfillment Service", "printers"],
  [shopify, "Included / Norway", "FALSE"],
  [shopify, "Price / Norway", "77"],
  [shopify, "Least (product.metafields.custom.min_order)", "6"],
])("names the unread column of case %#, but not its value", (read, header, value) => {
  const notes = read(header, value);
  expect(notes).toEqual([expect.stringContaining(`3 the column "${header}" is not read`)]);
  expect(notes[0]).not.toContain(value);
  expect(read(header, "")).toEqual([]);
});

test.each([
  [woo, "Visibility in catalog", "visible"],
  [woo, "Cost of goods", "1.77"],
  [woo, "Meta: _wc_cog_cost", "1.77"],
  [woo, "Meta: _yoast_wpseo_title", "Ink"],
  [woo, "Meta: _admin_layout", "wide"],
  [woo, "Meta: _wc_pre_orders_enabled", "no"],
  [woo, "Length (cm)", "3"],
  [woo, "Attribute 1 visible", "1"],
  [shopify, "Cost per item", "1.77"],
  [shopify, "Gift Card", "false"],
  [shopify, "Variant Fulfillment Service", "manual"],
  [shopify, "Included / Norway", "true"],
  [shopify, "SEO Title", "Ink"],
  [shopify, "Color (product.metafields.shopify.color-pattern)", "blue"],
])("says nothing of harmless case %#", (read, header, value) => {
  expect(read(header, value)).toEqual([]);
});

test("says that Shopify's quantities are not counted without the tracker's column", () => {
  expect(shopify("Variant Inventory Qty", "5")).toEqual([expect.stringContaining("stock is not counted")]);
});
