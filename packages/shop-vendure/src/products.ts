// Vendure's products as the catalog's.
import type { CatalogProduct } from "@tillgate/operations";
import type { Vendure } from "./admin-api.ts";
import { plainText } from "./plain-text.ts";
import { type Asset, itemOf, pricesOf, RULES, type Rules, urlOf, VARIANT, type Variant } from "./variants.ts";

/** Products and variants are numbered apart, so their ids would collide. */
export const PRODUCT_PREFIX = "product_";

interface Product {
  id: string;
  name: string;
  slug: string;
  description: string;
  featuredAsset: Asset | null;
  assets: Asset[];
  collections: { isPrivate: boolean; breadcrumbs: { name: string }[] }[];
  facetValues: { name: string; facet: { code: string; isPrivate: boolean } }[];
  variants: (Variant & { options: { name: string; group: { name: string } }[] })[];
}

function productOf(rules: Rules, prices: Map<string, number>, product: Product): CatalogProduct {
  const facets = product.facetValues.filter(({ facet }) => !facet.isPrivate);
  // The first crumb is the root, which has no name for buyers.
  const paths = product.collections.filter(({ isPrivate }) => !isPrivate).map((it) => it.breadcrumbs.slice(1));
  return {
    id: PRODUCT_PREFIX + product.id,
    handle: product.slug,
    title: product.name,
    description: plainText(product.description),
    categories: paths.map((path) => path.map(({ name }) => name).join(" > ")),
    tags: facets.map(({ name }) => name),
    brand: facets.find(({ facet }) => facet.code === "brand")?.name,
    imageUrls: [...new Set([product.featuredAsset, ...product.assets].flatMap((asset) => urlOf(asset) ?? []))],
    variants: product.variants.flatMap((variant) => {
      const price = prices.get(variant.id);
      if (price === undefined) return [];
      const { stock, imageUrl } = itemOf(rules, variant, price);
      const options = variant.options.map(({ name, group }) => ({ name: group.name, value: name }));
      return { id: variant.id, sku: variant.sku || undefined, options, price, available: stock > 0, imageUrl };
    }),
  };
}

interface Found {
  /** Those that are for sale, by Vendure's id. */
  byId: Map<string, CatalogProduct>;
  pricesIncludeTax?: boolean;
}

export async function readProducts(vendure: Vendure, ids: string[]): Promise<Found> {
  if (ids.length === 0) return { byId: new Map() };
  const data = await vendure.ask<Rules & { products: { items: Product[] } }>(
    `query ($ids: [String!]) { ${RULES} products(options: { filter: { id: { in: $ids }, enabled: { eq: true } } }) {
      items { id name slug description featuredAsset { preview } assets { preview }
        collections { isPrivate breadcrumbs { name } } facetValues { name facet { code isPrivate } }
        variants { ${VARIANT} options { name group { name } } } } } }`,
    { ids },
  );
  const prices = await pricesOf(
    vendure,
    data,
    data.products.items.flatMap(({ variants }) => variants),
  );
  const products = data.products.items.map((product) => [product.id, productOf(data, prices, product)] as const);
  const byId = new Map(products.filter(([, { variants }]) => variants.length > 0));
  return { byId, pricesIncludeTax: data.activeChannel.pricesIncludeTax };
}
