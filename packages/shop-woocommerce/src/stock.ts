// Whether the store has the stock for an order. Its REST API takes stock without asking, down to less than none.
import { sum } from "@tillgate/protocol";
import { type Api, PAGE } from "./api.ts";
import type { SoldLine } from "./filling.ts";
import { modifiedAfter } from "./orders.ts";
import type { StoreSettings } from "./store-settings.ts";

/** With stock for fewer orders like it, a sale may well meet a rival. */
const PLENTY = 20;
/** How an order says that the store's own checkout has made it, and so holds stock for it. */
const CHECKOUTS = ["checkout", "store-api"];
const MOST_PAGES = 5;

/** What a sale needs of one count. Nothing is claimed of what is not counted, or may be ordered beyond its stock. */
export interface Claim {
  productId: number;
  /** The product's id, or that of a variation with a count of its own. */
  stockId: number;
  quantity: number;
  isScarce: boolean;
}

interface PendingOrder {
  created_via: string;
  line_items: { product_id: number; variation_id: number; quantity: number }[];
}

export function claimsOf(lines: readonly SoldLine[]): Claim[] {
  const claims = new Map<number, Claim>();
  for (const { item, quantity: more } of lines.filter((line) => Number.isFinite(line.item.stock))) {
    const { productId, stockId, stock } = item;
    const quantity = more + (claims.get(stockId)?.quantity ?? 0);
    claims.set(stockId, { productId, stockId, quantity, isScarce: stock < PLENTY * quantity });
  }
  return [...claims.values()];
}

/** The lines of those who are paying in the store's own checkout. No route tells the holds themselves. */
async function heldLines(
  rest: Api,
  { options }: StoreSettings,
  storeTime: number,
): Promise<PendingOrder["line_items"]> {
  const minutes = Number(options.get("woocommerce_hold_stock_minutes"));
  const orders: PendingOrder[] = [];
  for (let page = 1; minutes > 0 && page <= MOST_PAGES && orders.length === (page - 1) * PAGE; page++) {
    const query = {
      status: "pending",
      ...modifiedAfter(storeTime - minutes * 60_000),
      per_page: PAGE,
      page,
      _fields: "created_via,line_items",
    };
    orders.push(...(await rest.get<PendingOrder[]>("/orders", query)));
  }
  return orders.flatMap(({ created_via, line_items }) => (CHECKOUTS.includes(created_via) ? line_items : []));
}

async function countOf(rest: Api, { productId, stockId }: Claim): Promise<number> {
  const path = stockId === productId ? `/products/${productId}` : `/products/${productId}/variations/${stockId}`;
  const { stock_quantity } = await rest.get<{ stock_quantity: number | null }>(path, { _fields: "stock_quantity" });
  return stock_quantity ?? Number.POSITIVE_INFINITY;
}

/** With `isTaken`, the claims have come off the counts already. */
export async function isShort(
  rest: Api,
  settings: StoreSettings,
  claims: readonly Claim[],
  { isTaken, storeTime }: { isTaken: boolean; storeTime: number },
): Promise<boolean> {
  if (claims.length === 0) return false;
  // Holds first: a buyer who pays between the two reads is then counted twice, and not missed.
  const held = claims.some(({ isScarce }) => isScarce) ? await heldLines(rest, settings, storeTime) : [];
  for (const claim of claims) {
    const rivals = held.filter(({ product_id, variation_id }) => [product_id, variation_id].includes(claim.stockId));
    const needed = sum(rivals.map(({ quantity }) => quantity)) + (isTaken ? 0 : claim.quantity);
    if ((await countOf(rest, claim)) < needed) return true;
  }
  return false;
}
