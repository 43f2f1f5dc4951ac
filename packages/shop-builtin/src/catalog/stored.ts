// Reads a generation back into the products that it was written from.
import type { Product } from "@tillgate/product-files";
import type { ShopDatabase } from "../tables.ts";

const PRODUCTS_AT_ONCE = 1000;

/** In the file's order. */
export async function storedProducts(database: ShopDatabase, generation: number): Promise<Product[]> {
  const products: Product[] = [];
  // A generation's products are numbered from 0, without gaps.
  for (let first = 0; ; first += PRODUCTS_AT_ONCE) {
    const end = first + PRODUCTS_AT_ONCE;
    const productRows = await database
      .selectFrom("shop_products")
      .select(["number", "position", "body"])
      .where("generation", "=", generation)
      .where((row) => row.between("number", first, end - 1))
      .execute();
    if (productRows.length === 0) return products;
    const variantRows = await database
      .selectFrom("shop_variants")
      .select(["product_number", "body"])
      .where("generation", "=", generation)
      .where((row) => row.between("product_number", first, end - 1))
      .orderBy("product_number")
      .orderBy("position")
      .execute();

    const byNumber = new Map<number, Product>();
    for (const { number, position, body } of productRows) {
      const product: Product = Object.assign(JSON.parse(body), { variants: [] });
      products[position] = product;
      byNumber.set(number, product);
    }
    for (const { product_number, body } of variantRows) byNumber.get(product_number)?.variants.push(JSON.parse(body));
  }
}
