// A variant's price and stock, as the channel's settings make them.
import { sum } from "@tillgate/protocol";
import type { Vendure } from "./admin-api.ts";

const PRICES_PER_REQUEST = 100;

export const RULES = "activeChannel { pricesIncludeTax } globalSettings { trackInventory outOfStockThreshold }";

export interface Rules {
  activeChannel: { pricesIncludeTax: boolean };
  globalSettings: { trackInventory: boolean; outOfStockThreshold: number };
}

export const VARIANT = `id name sku enabled prices { currencyCode } featuredAsset { preview }
  trackInventory outOfStockThreshold useGlobalOutOfStockThreshold stockLevels { stockOnHand stockAllocated }`;

export interface Variant {
  id: string;
  name: string;
  sku: string;
  enabled: boolean;
  prices: { currencyCode: string }[];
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
  sku?: string;
  imageUrl?: string;
  price: number;
  /** Infinite where stock is not counted. */
  stock: number;
}

/** Without an asset server, a preview is only a file's name. */
export const urlOf = (asset: Asset | null): string | undefined =>
  asset && /^https?:\/\//.test(asset.preview) ? asset.preview : undefined;

/**
 * By id, for those that are for sale. It is a query of its own, because Vendure fails a whole one that asks for the
 * price of a variant which has none in the currency.
 */
export async function pricesOf(vendure: Vendure, rules: Rules, variants: Variant[]): Promise<Map<string, number>> {
  const left = variants
    .filter(({ enabled, prices }) => enabled && prices.some(({ currencyCode }) => currencyCode === vendure.currency))
    .map(({ id }) => id);
  const field = rules.activeChannel.pricesIncludeTax ? "priceWithTax" : "price";
  const prices = new Map<string, number>();
  while (left.length > 0) {
    const { found } = await vendure.ask<{ found: { items: { id: string; amount: number }[] } }>(
      `query ($ids: [String!]) {
        found: productVariants(options: { filter: { id: { in: $ids } } }) { items { id amount: ${field} } } }`,
      { ids: left.splice(0, PRICES_PER_REQUEST) },
    );
    for (const { id, amount } of found.items) prices.set(id, vendure.minorUnits(amount));
  }
  return prices;
}

export function itemOf({ globalSettings }: Rules, variant: Variant, price: number): Item {
  const isCounted =
    variant.trackInventory === "INHERIT" ? globalSettings.trackInventory : variant.trackInventory === "TRUE";
  const { outOfStockThreshold } = variant.useGlobalOutOfStockThreshold ? globalSettings : variant;
  const free = sum(variant.stockLevels.map((level) => level.stockOnHand - level.stockAllocated));
  return {
    title: variant.name,
    sku: variant.sku || undefined,
    imageUrl: urlOf(variant.featuredAsset),
    price,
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
  const rows = data.productVariants.items.filter(({ product }) => product.enabled);
  const prices = await pricesOf(vendure, data, rows);
  for (const row of rows) {
    const price = prices.get(row.id);
    if (price === undefined) continue;
    const item = itemOf(data, { ...row, featuredAsset: row.featuredAsset ?? row.product.featuredAsset }, price);
    items.set(row.id, { ...item, stock: Math.max(0, item.stock - (held.get(row.id) ?? 0)) });
  }
  return { pricesIncludeTax: data.activeChannel.pricesIncludeTax, items };
}

export function quantitiesOf(lines: readonly { itemId: string; quantity: number }[]): Map<string, number> {
  const quantities = new Map<string, number>();
  for (const { itemId, quantity } of lines) quantities.set(itemId, (quantities.get(itemId) ?? 0) + quantity);
  return quantities;
}
