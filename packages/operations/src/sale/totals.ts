// A quote as UCP's totals and line items.
import { formatAmount, type LineItem, sum, type Total } from "@tillgate/protocol";
import type { Quote } from "../ports/sale.ts";

/** UCP has no discount of zero. */
function reduction(type: string, amount: number, display_text?: string): Total[] {
  return amount === 0 ? [] : [{ type, display_text, amount: -amount }];
}

/** Undefined where the quote has no tax of that kind, which is not the same as a tax of zero. */
export function taxIn({ taxes }: Quote, kind: "on top" | "included"): number | undefined {
  const ofKind = taxes.filter(({ included }) => included === (kind === "included"));
  return ofKind.length > 0 ? sum(ofKind.map(({ amount }) => amount)) : undefined;
}

/** UCP's totals must add up, so tax that the prices hold already has no entry of its own. */
function totalText(quote: Quote): string {
  const includedTax = taxIn(quote, "included");
  return includedTax ? `Total (includes ${formatAmount(includedTax, quote.currency)} tax)` : "Total";
}

export function totalsOf(quote: Quote): Total[] {
  const { lines, groups, discounts = [], fees, total } = quote;
  const shipping = groups.flatMap(({ option }) => option?.price ?? []);
  const tax = taxIn(quote, "on top");
  const onLines = discounts.filter(({ allocations }) => allocations);
  const onOrder = discounts.filter(({ allocations }) => !allocations);
  const titles = (some: typeof discounts): string => some.map(({ title }) => title).join(", ");
  return [
    { type: "subtotal", display_text: "Subtotal", amount: sum(lines.map(({ subtotal }) => subtotal)) },
    ...reduction("items_discount", sum(onLines.map(({ amount }) => amount)), titles(onLines)),
    ...(shipping.length > 0 ? [{ type: "fulfillment", display_text: "Shipping", amount: sum(shipping) }] : []),
    ...reduction("discount", sum(onOrder.map(({ amount }) => amount)), titles(onOrder)),
    ...fees.map(({ title, amount }) => ({ type: "fee", display_text: title, amount })),
    ...(tax === undefined ? [] : [{ type: "tax", display_text: "Tax", amount: tax }]),
    { type: "total", display_text: totalText(quote), amount: total },
  ];
}

export function discountOn(lineId: string, { discounts = [] }: Quote): number {
  return sum(discounts.map(({ allocations }) => allocations?.[lineId] ?? 0));
}

export function lineItemsOf(quote: Quote): LineItem[] {
  return quote.lines.map(({ id, itemId, title, imageUrl, unitPrice, quantity, subtotal }) => {
    const discount = discountOn(id, quote);
    return {
      id,
      item: { id: itemId, title, price: unitPrice, image_url: imageUrl },
      quantity,
      totals: [
        { type: "subtotal", amount: subtotal },
        ...reduction("items_discount", discount),
        { type: "total", amount: subtotal - discount },
      ],
    };
  });
}
