// Writes the feed of a list of products.
import { feedChunks } from "../src/index.ts";

export const FEED = {
  business: { name: "Tom & Co", currency: "USD", links: [{ type: "refund_policy", url: "https://shop.example/back" }] },
  market: { currency: "USD" },
  language: "en",
  settings: { isNativeCommerce: true },
};

export const variant = (own = {}) => ({
  id: "mug",
  options: [],
  price: 1250,
  available: true,
  gtin: "4006381333931",
  ...own,
});

/** No service has anything against it. */
export const product = (own = {}, ...variants) => ({
  id: "mug",
  title: "Mug",
  description: "Stoneware",
  categories: [],
  tags: [],
  brand: "Acme",
  url: "https://shop.example/mug",
  imageUrls: ["https://shop.example/mug.jpg"],
  variants: variants.length > 0 ? variants.map(variant) : [variant()],
  ...own,
});

/** The cursor is a page's number. */
export const catalogOf = (...pages) => ({
  search: async ({ cursor = "0" }) => ({
    next: Number(cursor) + 1 < pages.length ? String(Number(cursor) + 1) : undefined,
    ...pages[cursor],
  }),
});

export async function write(format, catalog, feed = {}) {
  const written = { text: "", rejections: [], warnings: [], advice: [] };
  const listed = {
    item: (_id, findings) => findings.map(({ severity, problem }) => written[`${severity}s`].push(problem)),
    advice: (sentence) => written.advice.push(sentence),
  };
  const source = Array.isArray(catalog) ? catalogOf({ products: catalog }) : catalog;
  for await (const chunk of feedChunks(format, source, { ...FEED, ...feed }, listed)) written.text += chunk;
  return written;
}
