// The back end's catalog.
import type { Catalog, CatalogProduct } from "@tillgate/operations";
import type { z } from "zod";
import type { Features } from "./features.ts";
import { measuresOf } from "./units.ts";
import type { WireProduct } from "./wire/catalog.ts";

function productOf(product: z.output<typeof WireProduct>): CatalogProduct {
  return {
    id: product.id,
    title: product.title,
    description: product.description ?? undefined,
    categories: product.categories ?? [],
    tags: product.tags ?? [],
    brand: product.brand ?? undefined,
    url: product.url ?? undefined,
    imageUrls: product.image_urls ?? [],
    googleCategory: product.google_category ?? undefined,
    notices: product.notices ?? undefined,
    variants: product.variants.map((variant) => ({
      id: variant.id,
      sku: variant.sku ?? undefined,
      options: variant.options ?? [],
      price: variant.price,
      listPrice: variant.list_price ?? undefined,
      available: variant.available,
      imageUrl: variant.image_url ?? undefined,
      gtin: variant.gtin ?? undefined,
      mpn: variant.mpn ?? undefined,
      condition: variant.condition === "new" ? undefined : (variant.condition ?? undefined),
      url: variant.url ?? undefined,
      requiresShipping: variant.requires_shipping ?? undefined,
      weightGrams: variant.weight_grams ?? undefined,
      ...measuresOf(variant),
    })),
  };
}

export function httpCatalog({ call, ready }: Features): Catalog {
  return {
    async search({ context, query, filters: { categories, price }, limit, cursor }) {
      await ready(context);
      const request = { ...context, query, categories, min_price: price?.min, max_price: price?.max, limit, cursor };
      const page = await call("search_products", request);
      return {
        products: (page.products ?? []).map(productOf),
        next: page.next_cursor || undefined,
        pricesIncludeTax: page.prices_include_tax ?? undefined,
      };
    },
    async find(ids, context) {
      await ready(context);
      const { products } = await call("find_products", { ...context, ids: [...new Set(ids)] });
      // Two ids may lead to one product.
      return [...new Map(products?.map((product) => [product.id, productOf(product)])).values()];
    },
  };
}
