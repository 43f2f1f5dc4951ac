// The products on sale, as the merchant looks through them.

import type { ProductView, StockView } from "@tillgate/admin-api";
import { PAGE_SIZE, unitLabel } from "@tillgate/protocol";
import { decodeCursor, encodeCursor } from "../capabilities/catalog/cursor.ts";
import type { CatalogProduct } from "../ports/catalog.ts";
import type { Shop } from "../ports/shop.ts";
import { stockOf } from "./stock.ts";

function viewProduct(
  { id, title, imageUrls, categories, variants }: CatalogProduct,
  stock: Map<string, StockView>,
): ProductView {
  return {
    id,
    title,
    image_url: imageUrls[0],
    categories,
    variants: variants.map(({ id, sku, options, price, listPrice, unit, available }) => ({
      id,
      sku,
      options: options.map(({ value }) => value),
      price,
      list_price: listPrice,
      unit: unit && unitLabel(unit),
      available,
      stock: stock.get(id),
    })),
  };
}

export async function listProducts(
  shop: Shop,
  { query, limit, cursor }: { query?: string; limit: number; cursor?: string },
): Promise<{ entries: ProductView[]; cursor?: string }> {
  const asked = { query, filters: {} };
  // No shop is asked for a longer page than a platform could ask for.
  const page = await shop.catalog?.search({
    ...asked,
    limit: Math.min(limit, PAGE_SIZE.max),
    cursor: cursor && decodeCursor(asked, cursor),
  });
  const products = page?.products ?? [];
  const stock = await stockOf(
    shop,
    products.flatMap(({ variants }) => variants.map(({ id }) => id)),
  );
  return {
    entries: products.map((product) => viewProduct(product, stock)),
    cursor: page?.next && encodeCursor(asked, page.next),
  };
}
