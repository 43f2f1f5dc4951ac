// A basket's lines as a cart's items, and back.
import type { BasketLine, QuotedLine } from "@tillgate/operations";
import { allocate } from "@tillgate/protocol";
import type { Part } from "./amounts.ts";
import type { Cart } from "./cart.ts";
import { minor } from "./money.ts";
import type { ShippedItem } from "./products.ts";

/** A basket's line, and how much of it is in stock. Medusa's cart takes no more than that. */
type StockedLine = BasketLine & { item: ShippedItem; covered: number };

export function stocked(lines: BasketLine[], items: Map<string, ShippedItem>): StockedLine[] {
  const taken = new Map<string, number>();
  return lines.flatMap((line) => {
    const [item, before = 0] = [items.get(line.itemId), taken.get(line.itemId)];
    if (!item) return [];
    const covered = Math.min(line.quantity, item.stock - before);
    taken.set(line.itemId, before + covered);
    return { ...line, item, covered };
  });
}

/** Lines of one variant become one, as in a storefront, so that prices by quantity count them together. */
export function cartItemsOf(lines: StockedLine[]): { variant_id: string; quantity: number }[] {
  const quantities = new Map<string, number>();
  for (const { itemId, covered } of lines)
    if (covered > 0) quantities.set(itemId, (quantities.get(itemId) ?? 0) + covered);
  return [...quantities].map(([variant_id, quantity]) => ({ variant_id, quantity }));
}

export function quotedLines(lines: StockedLine[], cart: Cart, parts: Part[], currency: string): QuotedLine[] {
  return lines.map((line) => {
    const { id, itemId, quantity, covered, item } = line;
    const { product, variant } = item;
    const inCart = cart.items.find(({ variant_id }) => variant_id === itemId);
    const unitPrice = minor(inCart?.unit_price ?? item.price, currency);
    const siblings = lines.filter((each) => each.itemId === itemId);
    const shares = allocate(
      parts.find(({ variantId }) => variantId === itemId)?.price ?? 0,
      siblings.map((each) => each.covered),
    );
    return {
      id,
      itemId,
      quantity,
      title: product.variants.length > 1 ? `${product.title} (${variant.title})` : product.title,
      sku: variant.sku ?? undefined,
      imageUrl: variant.thumbnail ?? product.thumbnail ?? undefined,
      unitPrice,
      subtotal: (shares[siblings.indexOf(line)] ?? 0) + unitPrice * (quantity - covered),
      requiresShipping: inCart?.requires_shipping ?? item.profileId !== undefined,
      available: covered < quantity ? covered : undefined,
    };
  });
}
