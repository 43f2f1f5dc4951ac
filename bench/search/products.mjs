// A product file as the queries and MiniSearch see it.
import { readFileSync } from "node:fs";
import { importSources } from "../harness.mjs";
import { wordsOf } from "./words.mjs";

const { readProductFile } = await importSources("search", ["packages/product-files/src/index.ts"]);

function priceNow({ price, sale }) {
  const now = Date.now();
  return sale && (sale.startsAt ?? now) <= now && now < (sale.endsAt ?? Infinity) ? sale.price : price;
}

export function readProducts(file, currency) {
  const { products } = readProductFile(readFileSync(file), { name: file, currency });
  return products.map(({ id, title, description = "", brand, tags, categories, variants }) => {
    const variantNames = variants.flatMap(({ sku, options }) => [sku, ...options.map(({ value }) => value)]);
    return {
      id,
      title,
      labels: [...new Set([brand, ...tags, ...categories, ...variantNames])].join(" "),
      description,
      titleWords: wordsOf(title),
      categoryWords: wordsOf(categories.join(" ")),
      prices: variants.map(priceNow),
    };
  });
}
