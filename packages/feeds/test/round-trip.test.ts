import { spawnSync } from "node:child_process";
import { readProductFile } from "@tillgate/product-files";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GOOGLE, OPENAI } from "../src/index.ts";
import { product, write } from "./writing.ts";

const PIECES = [..."aZ07é茶🍵&<>\"':,/\\()-{}", "]]>", "&amp;", "</item>", "a b", "Color", "Size", "__proto__"];
const text = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 4 });
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });

/** JSON puts keys that are whole numbers first. */
const optionName = text.filter((name) => !/^\d+$/.test(name));

const anyProduct = fc.uniqueArray(optionName, { maxLength: 3 }).chain((names) =>
  fc.record({
    title: text,
    brand: text,
    variants: fc.uniqueArray(
      fc.record({
        id: text,
        options: fc.tuple(...names.map((name) => fc.record({ name: fc.constant(name), value: text }))),
        price: fc.oneof(fc.nat(2000), fc.nat(1e9)),
        reduction: optional(fc.integer({ min: 1, max: 5000 })),
        available: fc.boolean(),
        gtin: optional(fc.constantFrom("4006381333931", "012345678905", "96385074")),
        condition: optional(fc.constantFrom("used", "refurbished")),
        weightGrams: optional(fc.constantFrom(0.5, 113.398, 1500, 1.25)),
      }),
      { minLength: 1, maxLength: 4, selector: ({ options }) => JSON.stringify(options) },
    ),
  }),
);

const anyProducts = fc.array(anyProduct, { minLength: 1, maxLength: 4 }).map((drawn) =>
  drawn.map(({ variants, ...own }, number) =>
    product(
      { ...own, id: `p${number}` },
      ...variants.map(({ id, reduction, ...rest }, index) => ({
        ...rest,
        id: `${id}${number}${index}`,
        listPrice: reduction && rest.price + reduction,
      })),
    ),
  ),
);

const essentials = ({ id, title, brand, url, variants }) => ({
  id: variants[0].options.length > 0 ? id : variants[0].id,
  title,
  brand,
  url,
  variants: variants.map(({ id, options, price, listPrice, available, stock, gtin, condition, weightGrams }) => ({
    id,
    options: options.map(({ name, value }) => [name, value]),
    prices: [price, listPrice],
    available: available ?? stock !== 0,
    traits: [gtin, condition, weightGrams],
  })),
});

const read = (feed, currency = "USD") => readProductFile(Buffer.from(feed), { name: "feed", currency });

test.each([GOOGLE, OPENAI])("$name's feed imports again with the same ids, prices and variants", async (format) => {
  const holds = async (products, currency) => {
    const file = read((await write(format, products, { market: { currency } })).text, currency);
    expect(file.skipped).toEqual([]);
    expect(file.products.map(essentials)).toEqual(products.map(essentials));
  };
  const property = fc.asyncProperty(anyProducts, fc.constantFrom("USD", "JPY", "KWD"), holds);
  await fc.assert(property, {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? 100),
  });
});

test("Google's feed also gives back notices, unit prices, categories and each variant's link", async () => {
  const notices = [
    { type: "prop_65", message: 'Lead, "cadmium": see <p65.example> & ask\nKeep dry' },
    { type: "safety_warning", message: "Hot" },
  ];
  const unitPricing = { measure: { code: "LTR", scale: 2, value: 75 }, reference: { code: "LTR", scale: 0, value: 1 } };
  const own = { notices, googleCategory: "2169", categories: ["Pots, pans > Mugs"] };
  const sized = (value) => ({
    id: value,
    options: [{ name: "Size", value }],
    url: `https://shop.example/${value}`,
    unitPricing,
  });
  const { text } = await write(GOOGLE, [product(own, sized("S"), sized("L"))]);
  expect(read(text)).toMatchObject({ products: [{ ...own, variants: [sized("S"), sized("L")] }], notes: [] });
});

const hasXmllint = spawnSync("xmllint", ["--version"]).status === 0;
const HOSTILE = "a\0\u0008\uFFFE\uD800]]>&<!--\t\r\n\u0085🍵";

async function hostileFeed() {
  const own = { id: HOSTILE, title: HOSTILE, description: HOSTILE, url: undefined, categories: [HOSTILE] };
  const notices = [{ type: "prop_65", message: HOSTILE }];
  const products = [product({ ...own, notices }, { id: HOSTILE, options: [{ name: HOSTILE, value: HOSTILE }] })];
  return (await write(GOOGLE, products, { settings: { link: "https://shop.example/{id}" } })).text;
}

test("what XML cannot hold is left out, and the rest stays text", async () => {
  expect(read(await hostileFeed()).products).toMatchObject([{ title: "a]]>&<!-- 🍵" }]);
});

test.skipIf(!hasXmllint)("xmllint finds such a feed well-formed", async () => {
  const { status, stderr } = spawnSync("xmllint", ["--noout", "-"], { input: await hostileFeed(), encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
