// Products as the sales channel sells them, with their prices and stock.
import { inBatches, isId, type Query } from "./api.ts";
import type { Region, Storefront } from "./storefront.ts";

const FIELDS =
  "id,handle,title,subtitle,description,thumbnail,*images,*tags,*categories,*options,*variants,*variants.options," +
  "*variants.calculated_price,variants.inventory_quantity";

export interface Variant {
  id: string;
  title: string;
  sku: string | null;
  ean: string | null;
  upc: string | null;
  barcode: string | null;
  thumbnail?: string | null;
  variant_rank: number | null;
  manage_inventory: boolean;
  allow_backorder: boolean;
  inventory_quantity?: number | null;
  options: { option_id: string; value: string }[];
  calculated_price?: {
    calculated_amount: number | null;
    original_amount: number | null;
    is_calculated_price_tax_inclusive?: boolean;
  } | null;
}

export interface Product {
  id: string;
  handle: string;
  title: string;
  subtitle: string | null;
  description: string | null;
  thumbnail: string | null;
  images: { url: string }[];
  tags: { value: string }[];
  categories?: { id: string }[];
  options: { id: string; title: string }[];
  variants: Variant[];
}

/** A variant that is for sale. */
export interface Item {
  product: Product;
  variant: Variant;
  /** Of one, in major units. */
  price: number;
  stock: number;
}

interface Owner {
  id: string;
  product: { id: string; shipping_profile?: { id: string } | null } | null;
}

export async function listProducts(front: Storefront, region: Region, query: Query): Promise<Product[]> {
  const scope = { fields: FIELDS, region_id: region.id, sales_channel_id: front.channelId, order: "id" };
  return (await front.store.get<{ products: Product[] }>("/products", { ...scope, ...query })).products;
}

export function productsById(front: Storefront, region: Region, ids: readonly string[]): Promise<Product[]> {
  return inBatches(ids.filter(isId), (id) => listProducts(front, region, { id }));
}

export function ownersOf({ admin }: Storefront, variantIds: readonly string[]): Promise<Owner[]> {
  const fields = "id,product.id,product.shipping_profile.id";
  return inBatches(variantIds.filter(isId), (id) => admin.all<Owner>("/product-variants", "variants", { id, fields }));
}

/** A variant with no price in the region is not for sale. */
export function itemsOf(product: Product): Item[] {
  return product.variants
    .toSorted((a, b) => (a.variant_rank ?? 0) - (b.variant_rank ?? 0) || a.id.localeCompare(b.id))
    .flatMap((variant) => {
      const price = variant.calculated_price?.calculated_amount;
      const isCounted = variant.manage_inventory && !variant.allow_backorder;
      const stock = isCounted ? Math.max(0, Math.floor(variant.inventory_quantity ?? 0)) : Number.POSITIVE_INFINITY;
      return typeof price === "number" ? { product, variant, price, stock } : [];
    });
}

export type ShippedItem = Item & { profileId: string | undefined };

/** By variant id. */
export async function findItems(front: Storefront, region: Region, ids: string[]): Promise<Map<string, ShippedItem>> {
  const owners = await ownersOf(front, ids);
  const products = await productsById(
    front,
    region,
    owners.flatMap(({ product }) => product?.id ?? []),
  );
  const items = new Map(products.flatMap(itemsOf).map((item) => [item.variant.id, item]));
  return new Map(
    owners.flatMap(({ id, product }) => {
      const item = items.get(id);
      return item ? [[id, { ...item, profileId: product?.shipping_profile?.id }] as const] : [];
    }),
  );
}
