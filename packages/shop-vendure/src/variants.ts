// A variant's price and stock, as the channel's settings make them.
import { sum } from "@tillgate/protocol";
import type { Vendure } from "./admin-api.ts";

export const RULES = "activeChannel { pricesIncludeTax } globalSettings { trackInventory outOfStockThreshold }";

export interface Rules {
  activeChannel: { pricesIncludeTax: boolean };
  globalSettings: { trackInventory: boolean; outOfStockThreshold: number };
}

export const VARIANT = `id name enabled price priceWithTax currencyCode featuredAsset { preview }
  trackInventory outOfStockThreshold useGlobalOutOfStockThreshold stockLevels { stockOnHand stockAllocated }`;

export interface Variant {
  id: string;
  name: string;
  enabled: boolean;
  price: number;
  priceWithTax: number;
  currencyCode: string;
  featuredAsset: Asset | null;
  trackInventory: "TRUE" | "FALSE" | "INHERIT";
  outOfStockThreshold: number;
  useGlobalOutOfStockThreshold: boolean;
  stockLevels: { stockOnHand: number; stockAllocated: number }[];
}

export interface Asset {
  preview: string;
}

export interface Item {
  title: string;
  imageUrl?: string;
  price: number;
  /** Infinite where stock is not counted. */
  stock: number;
}

/** Without an asset server, a preview is only a file's name. */
export const urlOf = (asset: Asset | null): string | undefined =>
  asset && /^https?:\/\//.test(asset.preview) ? asset.preview : undefined;

export const isSold = ({ currency }: Vendure, variant: Variant): boolean =>
  variant.enabled && variant.currencyCode === currency;

export function itemOf(vendure: Vendure, { activeChannel, globalSettings }: Rules, variant: Variant): Item {
  const isCounted =
    variant.trackInventory === "INHERIT" ? globalSettings.trackInventory : variant.trackInventory === "TRUE";
  const { outOfStockThreshold } = variant.useGlobalOutOfStockThreshold ? globalSettings : variant;
  const free = sum(variant.stockLevels.map((level) => level.stockOnHand - level.stockAllocated));
  return {
    title: variant.name,
    imageUrl: urlOf(variant.featuredAsset),
    price: vendure.minorUnits(activeChannel.pricesIncludeTax ? variant.priceWithTax : variant.price),
    stock: isCounted ? Math.max(0, free - outOfStockThreshold) : Number.POSITIVE_INFINITY,
  };
}

export interface Shelf {
  pricesIncludeTax: boolean;
  /** Only what is for sale, by variant id. */
  items: Map<string, Item>;
}

/** `held` is taken off the stock. */
export async function readShelf(vendure: Vendure, itemIds: string[], held: Map<string, number>): Promise<Shelf> {
  type Row = Variant & { product: { enabled: boolean; featuredAsset: Asset | null } };
  const ids = itemIds.filter(vendure.isId);
  if (ids.length === 0) return { pricesIncludeTax: false, items: new Map() };
  const data = await vendure.ask<Rules & { productVariants: { items: Row[] } }>(
    `query ($ids: [String!]) { ${RULES} productVariants(options: { filter: { id: { in: $ids } } }) {
      items { ${VARIANT} product { enabled featuredAsset { preview } } } } }`,
    { ids },
  );
  const items = new Map<string, Item>();
  for (const row of data.productVariants.items) {
    if (!row.product.enabled || !isSold(vendure, row)) continue;
    const item = itemOf(vendure, data, { ...row, featuredAsset: row.featuredAsset ?? row.product.featuredAsset });
    items.set(row.id, { ...item, stock: Math.max(0, item.stock - (held.get(row.id) ?? 0)) });
  }
  return { pricesIncludeTax: data.activeChannel.pricesIncludeTax, items };
}

export function quantitiesOf(lines: readonly { itemId: string; quantity: number }[]): Map<string, number> {
  const quantities = new Map<string, number>();
  for (const { itemId, quantity } of lines) quantities.set(itemId, (quantities.get(itemId) ?? 0) + quantity);
  return quantities;
}
