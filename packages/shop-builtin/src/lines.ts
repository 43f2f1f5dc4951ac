// A basket's lines at the shop's prices, with what stock can cover.
import type { Basket, QuotedLine } from "@tillgate/operations";
import { priceOfQuantity } from "@tillgate/protocol";
import { findItems, type Item } from "./items.ts";
import type { ShopDatabase } from "./tables.ts";

export function itemsIn(database: ShopDatabase, { lines, context }: Basket, now: number): Promise<Map<string, Item>> {
  return findItems(
    database,
    lines.map((line) => line.itemId),
    now,
    context.currency,
  );
}

/** Takes `quantity` off what is left under `name`, and gives what there was before. */
function draw(left: Map<string, number>, name: string, atFirst: number, quantity: number): number {
  const before = left.get(name) ?? atFirst;
  left.set(name, Math.max(before - quantity, 0));
  return before;
}

export function quoteLines(basket: Basket, items: ReadonlyMap<string, Item>): QuotedLine[] {
  // Lines draw on a count that they share, and on an item's limit, in the basket's order.
  const [stockLeft, limitLeft] = [new Map<string, number>(), new Map<string, number>()];
  return basket.lines.flatMap(({ id, itemId, quantity }) => {
    const item = items.get(itemId);
    if (item === undefined) return [];
    const available = draw(stockLeft, item.stockId ?? itemId, item.available, quantity);
    const allowed = item.maxQuantity === undefined ? quantity : draw(limitLeft, itemId, item.maxQuantity, quantity);
    return {
      id,
      itemId,
      quantity,
      title: item.title,
      ...(item.sku !== undefined && { sku: item.sku }),
      ...(item.imageUrl !== undefined && { imageUrl: item.imageUrl }),
      ...(item.unit && { unit: item.unit }),
      ...(item.unitPricing && { unitPricing: item.unitPricing }),
      unitPrice: item.price,
      // Or many lines of a gram each would come free.
      subtotal: Math.max(priceOfQuantity(item.price, quantity, item.unit?.scale), Math.sign(item.price)),
      requiresShipping: item.requiresShipping,
      ...(available < quantity && { available }),
      ...(allowed < quantity && { allowed }),
    };
  });
}
