import { expect, test } from "vitest";
import { readProductFile } from "./read.ts";

const read = (text, columns) => readProductFile(Buffer.from(text), { name: "feed", currency: "EUR", columns });

function table(items, delimiter = "\t") {
  const headers = [...new Set(items.flatMap(Object.keys))];
  const rows = [headers, ...items.map((item) => headers.map((header) => item[header] ?? ""))];
  return rows.map((cells) => cells.join(delimiter)).join("\n");
}
const elements = (item, prefix) =>
  Object.entries(item)
    .map(([name, value]) => `<${prefix}${name}>${value}</${prefix}${name}>`)
    .join("");
const SHIPPING = "<g:shipping><g:country>DE</g:country><g:price>4.90 CHF</g:price></g:shipping>";
const rssOf = (body) =>
  `<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>\n${body}</channel></rss>`;
const rss = (items, prefix = "g:") =>
  rssOf(items.map((item) => `<item>${SHIPPING}${elements(item, prefix)}</item>\n`).join(""));
const entry = (item) => `<entry><id>urn:entry</id>${elements(item, "base:")}</entry>`;
const atom = (items) =>
  `\n<?xml version="1.0"?><feed xmlns:base="http://base.google.com/ns/1.0">${items.map(entry).join("")}</feed>`;

const CAP = { item_group_id: "cap", price: "20.00 EUR", material: "Wool", brand: "Acme", product_type: "Hats" };
const MUG = { id: "007", title: "Mug", price: "EUR 5.50", availability: "preorder", google_product_category: "2169" };
const ITEMS = [
  { ...CAP, id: "Cap/R", title: "Wool cap - Red", color: "Red", availability: "in stock", sale_price: "15.00 EUR" },
  MUG,
  {
    ...CAP,
    id: "Cap/B",
    title: "Wool cap - Blue",
    color: "Blue",
    availability: "out_of_stock",
    sale_price: "12.00 EUR",
    sale_price_effective_date: "2026-03-01T08:00+0100/2026-03-10",
    cost_of_goods_sold: "7.77 EUR",
  },
];

test("groups a feed's items, and keeps their ids", () => {
  const file = read(table(ITEMS));
  expect(file).toMatchObject({ format: "Google Merchant Center TSV", skipped: [] });
  const sale = { price: 1200, startsAt: Date.UTC(2026, 2, 1, 7), endsAt: Date.UTC(2026, 2, 11) };
  expect(file.products).toMatchObject([
    {
      id: "cap",
      title: "Wool cap",
      brand: "Acme",
      categories: ["Hats"],
      variants: [
        { id: "Cap/R", options: [{ name: "Color", value: "Red" }], price: 1500, listPrice: 2000, stock: undefined },
        { id: "Cap/B", options: [{ name: "Color", value: "Blue" }], price: 2000, sale, stock: 0 },
      ],
    },
    { id: "007", categories: [], variants: [{ id: "007", options: [], price: 550, stock: undefined }] },
  ]);
  expect(JSON.stringify(file)).not.toMatch(/777/);
});

test.each(
  Object.entries({
    RSS: rss(ITEMS),
    "RSS without prefixes": rss(ITEMS, ""),
    Atom: atom(ITEMS),
    "headers with prefixes": table(ITEMS).replace(/.*/, (header) => header.replace(/\w+/g, "g:$&")),
    "a spreadsheet's copy": `\uFEFFFeed\n\n${table(ITEMS, ";").replaceAll(".", ",").replace("out_of_stock", "Out Of Stock")}`,
  }),
)("%s gives the same products", (_name, text) => {
  expect(read(text).products).toEqual(read(table(ITEMS)).products);
});

test("reads Atom's own elements, CDATA and repeated elements", () => {
  const file = read(`<feed><entry><id>a</id><title><![CDATA[Salt & pepper]]></title><price>1 EUR</price>
    <summary>&lt;p&gt;Fine&lt;/p&gt;</summary><link rel="edit" href="https://s.example/e"/><link href="https://s.example/a"/>
    <g:product_type>Pots, pans</g:product_type><g:product_type>Gifts</g:product_type>
    <g:additional_image_link>https://s.example/2</g:additional_image_link><g:image_link>https://s.example/1</g:image_link>
  </entry></feed>`);
  expect(file.format).toBe("Google Merchant Center XML");
  expect(file.products[0]).toMatchObject({
    title: "Salt & pepper",
    description: "Fine",
    url: "https://s.example/a",
    categories: ["Pots, pans", "Gifts"],
    imageUrls: ["https://s.example/1", "https://s.example/2"],
  });
});

test("tells apart variants whose attributes are the same", () => {
  const soap = (id, size, kind) => ({ ...MUG, id, size, title: `Soap ${size} — ${kind}`, item_group_id: "soap" });
  const [product] = read(rss([soap(1, "50g", "Rose"), soap(2, "90g", "Rose"), soap(3, "50g", "Pine")])).products;
  expect(product.title).toBe("Soap");
  const choices = product.variants.map(({ options }) => options.map(({ value }) => value).join());
  expect(choices).toEqual(["50g,Rose", "90g,Rose", "50g,Pine"]);
});

test("a group does not take an unrelated item's id", () => {
  const { products } = read(rss([MUG, { ...ITEMS[0], item_group_id: "007" }]));
  expect(products.map(({ id }) => id)).toEqual(["007", "007-group"]);
});

test("an item with only a shipping price has no price", () => {
  expect(read(rss([{ id: "a", title: "A" }]))).toMatchObject({ products: [], skipped: [{ line: 2 }] });
});

test("a text feed's title may begin with a quote", () => {
  expect(read(table([{ ...MUG, title: '"Best" mug' }])).products[0].title).toBe('"Best" mug');
});

test("a mapping applies to elements", () => {
  const feed = rss([{ id: "a", name: "A", price: "1 EUR" }], "");
  expect(read(feed, { Name: "title" }).products[0].title).toBe("A");
  expect(() => read(feed, { Name: "title", Maker: "brand" })).toThrow('"Maker" is mapped');
});

test.each([
  [rss([{ ...MUG, price: "5.50 USD" }]), 'line 2, <g:price>: "5.50 USD" prices the item "007" in USD'],
  [table([{ ...MUG, sale_price: "GBP 4" }]), 'prices the item "007" in GBP'],
  [table([{ ...MUG, availability: "sold out" }]), "is not an availability"],
  [table([{ ...MUG, sale_price: "4", sale_price_effective_date: "2026-03-01" }]), "is not a start and an end"],
  [rss([MUG, MUG]), "is already the id on line 2"],
  [rss([{ id: "a", price: "1 EUR" }]), "the item has no title"],
  [rssOf("<item><id>a</id><price>1</price><price>2</price></item>"), "one of several prices"],
  [rss([{ ...MUG, title: "Salt & pepper" }, ...ITEMS]), "line 2: the XML of this item is broken"],
  [rss(ITEMS).replace("</channel></rss>", ""), "the file is complete"],
  [`<!DOCTYPE rss [<!ENTITY x SYSTEM "note.txt">]>${rss([{ ...MUG, title: "&x;" }])}`, "undefined entity"],
  [rssOf(""), "has no <item> or <entry>"],
])("refuses the feed %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("two groups that both give way to items get different ids", () => {
  const items = [
    { id: "a" },
    { id: "a-group" },
    { id: "x", item_group_id: "a" },
    { id: "y", item_group_id: "a-group" },
  ];
  const { products } = read(table(items.map((item) => ({ title: "Mug", price: "1", ...item }))));
  expect(products.map(({ id }) => id)).toEqual(["a", "a-group", "a-group-group", "a-group-group-group"]);
});

const LAPTOP = { item_group_id: "pc", item_group_title: "Laptop", title: "Fast laptop", price: "9 EUR", color: "Red" };

test.each([
  table([{ ...LAPTOP, id: "a", "variant_option(name:value)": 'Memory:8 GB, Screen:"16:9, matte"' }]),
  table([{ ...LAPTOP, id: "a", variant_option: String.raw`Memory:8 GB,Screen:16\:9\, matte` }]),
  rssOf(`<item>${elements({ ...LAPTOP, id: "a" }, "g:")}
    <g:variant_option> <g:value>8 GB</g:value> <g:name>Memory</g:name> </g:variant_option>
    <g:variant_option><g:name>Screen</g:name><g:value>16:9, matte</g:value></g:variant_option></item>`),
])("options that a feed names stand as they are (%#)", (text) => {
  const options = [
    { name: "Memory", value: "8 GB" },
    { name: "Screen", value: "16:9, matte" },
  ];
  expect(read(text)).toMatchObject({ skipped: [], products: [{ title: "Laptop", variants: [{ options }] }] });
});

test("options that cannot be read give way to the other attributes", () => {
  expect(read(table([{ ...LAPTOP, id: "a", variant_option: "8 GB" }]))).toMatchObject({
    skipped: [{ reason: expect.stringContaining("is not a list of options") }],
    products: [{ variants: [{ options: [{ name: "Color", value: "Red" }] }] }],
  });
});

const notice = (prefix, type, message) =>
  `<g:consumer_notice>${elements({ type, message }, `g:${prefix}notice_`)}</g:consumer_notice>`;

test.each([
  table([
    { ...LAPTOP, id: "a" },
    {
      ...LAPTOP,
      id: "b",
      consumer_notice: String.raw`prop_65:Lead, see http\://p.example,safety_warning:"<b>Hot</b>"`,
    },
  ]),
  rssOf(`<item>${elements({ ...LAPTOP, id: "a" }, "g:")}${notice("", "prop_65", "Lead, see http://p.example")}
    ${notice("consumer_", "safety_warning", "&lt;b&gt;Hot&lt;/b&gt;")}</item>`),
])("any item's notices are its product's (%#)", (text) => {
  expect(read(text).products[0].notices).toEqual([
    { type: "prop_65", message: "Lead, see http://p.example" },
    { type: "safety_warning", message: "Hot" },
  ]);
});

test.each([table, rss])("keeps identifiers, and notes what bears on a sale and is not read (%#)", (write) => {
  const own = { gtin: "4006381333931", mpn: "M-1", condition: "used" };
  const file = read(
    write([{ ...MUG, ...own, price: "0 EUR", custom_label_0: "x", subscription_cost: "month:1:5 EUR" }]),
  );
  expect(file.products).toMatchObject([{ googleCategory: "2169", variants: [own] }]);
  const reasons = file.notes.map(({ reason }) => reason).filter((reason) => !reason.includes("shipping"));
  expect(reasons).toEqual([expect.stringContaining("priced 0"), expect.stringContaining("subscription_cost")]);
});
