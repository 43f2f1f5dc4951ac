// The merchant's side of stock: reading counts, changing them, and what an order still needs of them.

import type { StockView } from "@tillgate/admin-api";
import { Fault, Id, validate } from "@tillgate/protocol";
import { z } from "zod";
import { digestOf } from "../kernel/ids.ts";
import type { OrderRecord } from "../ports/records/order.ts";
import type { Shop } from "../ports/shop.ts";
import type { StockChange, StockCount, Stockroom } from "../ports/stock.ts";
import { fulfilledOf, givenBackBy, refundedUnsent } from "../sale/order/progress.ts";
import { countedUnitOf } from "../sale/units.ts";
import type { Page, PageRequest } from "./paging.ts";

/** In one request, and on one page. */
export const STOCK_ITEMS_AT_ONCE = 1000;
/** A million tonnes in grams, and far inside the range in which sums are exact. */
const LARGEST = 10 ** 12;

const STEPS = "In pieces, or in steps of the item's quantity_unit";

const StockEntry = z
  .strictObject({
    id: Id.describe("An item's id, or that of a product whose variations share one count"),
    set: z.int().min(0).max(LARGEST).optional().describe(`A new figure, as in the product file. ${STEPS}`),
    add: z.int().min(-LARGEST).max(LARGEST).optional().describe(`What came in, or below zero what left. ${STEPS}`),
    expected: z
      .int()
      .min(-LARGEST)
      .max(LARGEST)
      .optional()
      .describe("Refuses the change unless this is still the item's figure"),
  })
  .refine(({ set, add }) => (set === undefined) !== (add === undefined), "needs either set or add");

export const StockRequest = z.strictObject({ items: z.array(StockEntry).min(1).max(STOCK_ITEMS_AT_ONCE) });

function stockroomOf({ stockroom }: Shop): Stockroom {
  if (!stockroom)
    throw new Fault("not_allowed", "This shop keeps its own stock. See and change it in the shop's admin.");
  return stockroom;
}

function viewCount({ id, title, unit, sharedId, onHand, figure, owed, held, forSale }: StockCount): StockView {
  return {
    id,
    title,
    quantity_unit: unit && countedUnitOf(unit),
    shared_id: sharedId,
    on_hand: onHand,
    figure,
    owed,
    held,
    for_sale: forSale,
  };
}

export async function listStock(
  shop: Shop,
  { ids, limit, cursor }: PageRequest & { ids?: readonly string[] },
): Promise<Page<StockView>> {
  const counts = await stockroomOf(shop).counts({ ids, after: cursor, limit: limit + 1 });
  return {
    entries: counts.slice(0, limit).map(viewCount),
    cursor: counts.length > limit ? counts[limit - 1]?.id : undefined,
  };
}

/** By id. Empty for a shop that keeps its own stock. */
export async function stockOf({ stockroom }: Shop, ids: readonly string[]): Promise<Map<string, StockView>> {
  const views = new Map<string, StockView>();
  for (let first = 0; stockroom && first < ids.length; first += STOCK_ITEMS_AT_ONCE) {
    const listing = { ids: ids.slice(first, first + STOCK_ITEMS_AT_ONCE), limit: Number.MAX_SAFE_INTEGER };
    for (const count of await stockroom.counts(listing)) views.set(count.id, viewCount(count));
  }
  return views;
}

/** For the audit log: every change of a short request, and the size of a long one. */
export function stockDetails(request: unknown): { count: number; items: StockChange[] } | undefined {
  const items = StockRequest.safeParse(request).data?.items as StockChange[] | undefined;
  return items && { count: items.length, items: items.slice(0, 20) };
}

/** Gives the counts as they are now, also for a request that was only repeated. */
export async function changeStock(
  shop: Shop,
  request: unknown,
  key: string | undefined,
  onRepeat: () => void,
): Promise<StockView[]> {
  const stockroom = stockroomOf(shop);
  if (key === undefined) {
    const advice = "A change of stock needs an Idempotency-Key header, so that a retry cannot count twice.";
    throw new Fault("idempotency_key_missing", advice);
  }
  const changes = validate(StockRequest, request).items as StockChange[];
  if (!(await stockroom.change(digestOf("stock", key), changes))) onRepeat();
  const counts = await stockroom.counts({ ids: changes.map(({ id }) => id), limit: Number.MAX_SAFE_INTEGER });
  return counts.map(viewCount);
}

export interface Unsent {
  /** What has not been shipped, collected or delivered as a download, and how much of that has been refunded. */
  lines: { itemId: string; quantity: number; refunded: number }[];
  /** All its money has gone back, so that will not be sent. */
  isRefunded: boolean;
}

export function unsentOf(order: OrderRecord): Unsent {
  const { quote } = order;
  // Until a refund is paid, it may still fail.
  const paid = order.adjustments.filter(({ status }) => status === "completed");
  const lines = quote.lines.map((line) => {
    const quantity = line.quantity - fulfilledOf(order, line);
    return { itemId: line.itemId, quantity, refunded: Math.min(quantity, refundedUnsent(paid, line.id)) };
  });
  return {
    lines: lines.filter(({ quantity }) => quantity > 0),
    isRefunded: quote.total > 0 && givenBackBy(paid) >= quote.total,
  };
}
