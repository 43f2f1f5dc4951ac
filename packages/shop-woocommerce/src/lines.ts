// A basket's lines, from the cart's entries. The cart has one entry for an item, with only as much as can be bought.
import type { Objection, QuotedLine } from "@tillgate/operations";
import { allocate } from "@tillgate/protocol";
import type { Wording } from "@tillgate/texts";
import type { Amounts } from "./amounts.ts";
import { Rejection } from "./api.ts";
import type { DiscountedLine } from "./discounts.ts";
import type { Filled, StockedLine } from "./filling.ts";

const NOT_FOR_SALE = ["woocommerce_rest_product_not_purchasable", "woocommerce_rest_cart_invalid_product"];

export interface Lines {
  lines: QuotedLine[];
  discounts: DiscountedLine[];
  objections: Objection[];
  /** What the lines cost more than the cart's entries, which has neither tax nor a discount. */
  beyondCart: number;
}

/** `listed` has the catalog's prices of the items that are not in the cart. */
export function linesOf(
  filled: Filled,
  { charges }: Amounts,
  listed: ReadonlyMap<string, number>,
  wording: Wording,
): Lines {
  const result: Lines = { lines: [], discounts: [], objections: [], beyondCart: 0 };
  const quoted = new Map<StockedLine, QuotedLine>();

  for (const item of new Set(filled.lines.map((line) => line.item))) {
    const own = filled.lines.filter((line) => line.item === item);
    const answer = filled.entries.get(item.id);
    const [entry, rejection] = answer instanceof Rejection ? [undefined, answer] : [answer, undefined];
    const charge = entry && charges.get(entry);
    const unitPrice = charge?.unitPrice ?? listed.get(item.id);
    if (unitPrice === undefined || NOT_FOR_SALE.includes(rejection?.code ?? "")) continue;

    // The store changes a quantity to fit its rules, without a word.
    let left = entry?.quantity ?? 0;
    const carried = own.map(({ inStock }) => {
      const taken = Math.min(inStock, left);
      left -= taken;
      return taken;
    });
    const subtotals = allocate(charge?.subtotal ?? 0, [...carried, left]);
    const discounts = allocate(charge?.discount ?? 0, subtotals);
    const raised =
      entry && left > 0 && wording.say("connector.quantity_raised", { item: item.title, quantity: entry.quantity });
    const content = rejection?.sentence ?? raised;
    if (content) result.objections.push({ content, lineId: own[0]?.id });
    result.beyondCart -= (subtotals.at(-1) ?? 0) - (discounts.at(-1) ?? 0);

    for (const [index, line] of own.entries()) {
      const { id, itemId, quantity, inStock } = line;
      const count = carried[index] ?? 0;
      const beyond = unitPrice * (quantity - count);
      result.beyondCart += beyond;
      result.discounts.push({ id, subtotal: subtotals[index] ?? 0, discount: discounts[index] ?? 0 });
      quoted.set(line, {
        id,
        itemId,
        quantity,
        title: item.title,
        sku: item.sku,
        imageUrl: item.imageUrl,
        unitPrice,
        subtotal: (subtotals[index] ?? 0) + beyond,
        requiresShipping: item.requiresShipping,
        available: inStock < quantity ? inStock : undefined,
        allowed: !rejection && count < inStock ? count : undefined,
      });
    }
  }
  result.lines = filled.lines.flatMap((line) => quoted.get(line) ?? []);
  return result;
}
