// One generation's products as the model reads them, and the vectors that are known of them so far.
import { setImmediate as yieldTurn } from "node:timers/promises";
import { digestOf } from "@tillgate/operations";
import type { Product } from "@tillgate/product-files";
import type { ShopDatabase } from "../../tables.ts";
import { cutTo } from "./endpoint.ts";
import type { EmbeddingsSettings } from "./settings.ts";
import type { Vector } from "./vectors.ts";

/** Within the 512 tokens that small models take. */
const TEXT_BYTES = 1200;
const PRODUCTS_AT_ONCE = 250;

export interface Missing {
  key: string;
  text: string;
  productId: string;
}

export interface ProductVectors {
  generation: number;
  dimensions: number;
  /** By product number. Products with the same text have the same key. */
  keys: string[];
  known: Map<string, Vector>;
  missing: Map<string, Missing>;
}

/** Without prices and stock, which change often. The description is last, so that it is what gets cut. */
function textOf({ title, brand, categories, tags, description }: Omit<Product, "variants">): string {
  return cutTo(
    TEXT_BYTES,
    [title, brand, categories.join(", "), tags.join(", "), description].filter(Boolean).join("\n"),
  );
}

/** Takes over what `earlier` knows of the texts that are still there. */
export async function readProducts(
  database: ShopDatabase,
  { name, document_prefix: prefix = "" }: EmbeddingsSettings,
  { generation, dimensions }: Pick<ProductVectors, "generation" | "dimensions">,
  earlier: ProductVectors | undefined,
): Promise<ProductVectors> {
  const products: ProductVectors = { generation, dimensions, keys: [], known: new Map(), missing: new Map() };
  // A generation's products are numbered from 0, without gaps.
  for (let first = 0; ; first += PRODUCTS_AT_ONCE) {
    const rows = await database
      .selectFrom("shop_products")
      .select(["number", "id", "body"])
      .where("generation", "=", generation)
      .where((row) => row.between("number", first, first + PRODUCTS_AT_ONCE - 1))
      .orderBy("number")
      .execute();
    if (rows.length === 0) return products;
    for (const { number, id, body } of rows) {
      const text = prefix + textOf(JSON.parse(body));
      const key = digestOf(name, String(dimensions), text);
      products.keys[number] = key;
      const vector = earlier?.known.get(key);
      if (vector) products.known.set(key, vector);
      else products.missing.set(key, { key, text, productId: id });
    }
    await yieldTurn();
  }
}

export function learn({ known, missing }: ProductVectors, [key, vector]: [string, Vector]): void {
  known.set(key, vector);
  missing.delete(key);
}
