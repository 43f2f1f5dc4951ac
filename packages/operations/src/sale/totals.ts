// A quote as UCP's totals and line items, and the check that it adds up.
import { formatAmount, type LineItem, sum, type Total } from "@tillgate/protocol";
import type { Quote } from "../ports/shop.ts";

/** UCP has no discount of zero. */
function reduction(type: string, amount: number, display_text?: string): Total[] {
  return amount === 0 ? [] : [{ type, display_text, amount: -amount }];
}

/** UCP's totals must add up, so tax that the prices hold already has no entry of its own. */
function totalText({ includedTax, currency }: Quote): string {
  return includedTax ? `Total (includes ${formatAmount(includedTax, currency)} tax)` : "Total";
}

export function totalsOf(quote: Quote): Total[] {
  const { lines, shipping, discounts = [], fees, tax, total } = quote;
  const onLines = discounts.filter(({ allocations }) => allocations);
  const onOrder = discounts.filter(({ allocations }) => !allocations);
  const titles = (some: typeof discounts): string => some.map(({ title }) => title).join(", ");
  return [
    { type: "subtotal", display_text: "Subtotal", amount: sum(lines.map(({ subtotal }) => subtotal)) },
    ...reduction("items_discount", sum(onLines.map(({ amount }) => amount)), titles(onLines)),
    ...(shipping ? [{ type: "fulfillment", display_text: "Shipping", amount: shipping.price }] : []),
    ...reduction("discount", sum(onOrder.map(({ amount }) => amount)), titles(onOrder)),
    ...fees.map(({ title, amount }) => ({ type: "fee", display_text: title, amount })),
    ...(tax === undefined ? [] : [{ type: "tax", display_text: "Tax", amount: tax }]),
    { type: "total", display_text: totalText(quote), amount: total },
  ];
}

function discountOn(lineId: string, { discounts = [] }: Quote): number {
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

/** Says what is wrong with a quote's arithmetic, if anything. */
export function flawIn(quote: Quote): string | undefined {
  const { lines, discounts = [], fees, shipping, tax = 0, includedTax = 0, total } = quote;
  const amounts = [
    ...lines.flatMap(({ id, unitPrice, subtotal }) => [unitPrice, subtotal, subtotal - discountOn(id, quote)]),
    ...[...discounts, ...fees].map(({ amount }) => amount),
    shipping?.price ?? 0,
    tax,
    includedTax,
    total,
  ];
  if (!amounts.every((amount) => Number.isSafeInteger(amount) && amount >= 0))
    return "has a negative or inexact amount";
  const misallocated = discounts.find(
    ({ amount, allocations }) => allocations && sum(lines.map(({ id }) => allocations[id] ?? 0)) !== amount,
  );
  if (misallocated) return `does not allocate exactly the amount of "${misallocated.title}"`;
  const parts = totalsOf(quote)
    .slice(0, -1)
    .map(({ amount }) => amount);
  return sum(parts) === total ? undefined : `does not add up: ${parts.join(" + ")} is not ${total}`;
}
