// Prices a basket: lines, shipping, discounts, tax and the total, all in exact integers.
import type { Basket, Quote, QuotedLine } from "@tillgate/operations";
import { Fault, jsonPath, shareOf, sum } from "@tillgate/protocol";
import type { Discount } from "./discount-settings.ts";
import { applyDiscounts, discountId, type Granted, type Occasion } from "./discounts.ts";
import { findItems, type Item } from "./items.ts";
import { placeOf, problemWith, shippingOptionsTo, taxRateAt } from "./rates.ts";
import { countUses, type Redemption } from "./redemptions.ts";
import type { ShippingRate, TaxRate } from "./settings.ts";
import type { ShopDatabase } from "./tables.ts";

export interface Terms {
  currency: string;
  shipping: readonly ShippingRate[];
  tax: readonly TaxRate[];
  discounts: readonly Discount[];
}

function quoteLines(basket: Basket, items: ReadonlyMap<string, Item>): QuotedLine[] {
  // Lines of one item draw on the same stock, in the basket's order.
  const stockLeft = new Map<string, number>();
  return basket.lines.flatMap(({ id, itemId, quantity }) => {
    const item = items.get(itemId);
    if (item === undefined) return [];
    const available = stockLeft.get(itemId) ?? item.available;
    stockLeft.set(itemId, Math.max(available - quantity, 0));
    return {
      id,
      itemId,
      quantity,
      title: item.title,
      ...(item.imageUrl !== undefined && { imageUrl: item.imageUrl }),
      unitPrice: item.price,
      subtotal: item.price * quantity,
      requiresShipping: item.requiresShipping,
      ...(available < quantity && { available }),
    };
  });
}

/** Blames the dearest line, which is the one to reduce. */
function tooLarge(basket: Basket, lines: readonly QuotedLine[]): Fault {
  const [dearest] = lines.toSorted((a, b) => b.subtotal - a.subtotal);
  if (dearest === undefined) return new Fault("invalid_request", "The total is too large to be exact.");
  const index = basket.lines.findIndex((line) => line.id === dearest.id);
  const problem = `Line ${dearest.id} (${dearest.quantity} of ${dearest.itemId}) makes the total too large to be exact.`;
  const path = jsonPath(["line_items", index, "quantity"]);
  return new Fault("invalid_request", `${problem} Lower its quantity.`, { path });
}

/** In the order of their ids, so that two reservations never wait on each other's rows. */
function redemptionsOf(granted: readonly Granted[]): Redemption[] {
  return granted
    .filter(({ quoted }) => quoted.amount > 0)
    .map(({ discount }) => ({ id: discountId(discount), title: discount.title, limit: discount.usageLimit }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function quoteBasket(
  basket: Basket,
  items: ReadonlyMap<string, Item>,
  terms: Terms,
  moment: Pick<Occasion, "now" | "uses">,
): Quote {
  const lines = quoteLines(basket, items);
  const fees = sum(basket.fees.map((fee) => fee.amount));

  const destination = placeOf(basket.destination);
  const needsShipping = lines.some((line) => line.requiresShipping);
  const shippingOptions = destination && needsShipping ? shippingOptionsTo(destination, terms.shipping) : [];
  const shipping =
    basket.shippingOptionId === undefined
      ? shippingOptions[0]
      : shippingOptions.find((option) => option.id === basket.shippingOptionId);
  const shippingPrice = shipping?.price ?? 0;

  // No part is negative, so if a sum is in the exact range then every product and sum that led to it was too.
  const gross = sum(lines.map((line) => line.subtotal)) + fees + shippingPrice;
  if (!Number.isSafeInteger(gross)) throw tooLarge(basket, lines);

  const occasion = { ...moment, lines, shippingPrice, currency: terms.currency };
  const { granted, rejected } = applyDiscounts(basket.discountCodes ?? [], terms.discounts, occasion);
  const discounts = granted.map(({ quoted }) => quoted);
  const netOf = (line: QuotedLine): number =>
    line.subtotal - sum(discounts.map(({ allocations }) => allocations?.[line.id] ?? 0));
  const netShipping = shippingPrice - sum(discounts.map(({ allocations, amount }) => (allocations ? 0 : amount)));

  const taxed = needsShipping ? basket.destination : (basket.location ?? basket.destination);
  const taxPlace = placeOf(taxed) ?? placeOf(basket.location);
  const rate = taxPlace && taxRateAt(taxPlace, terms.tax);
  const taxableGoods = sum(lines.filter((line) => items.get(line.itemId)?.taxable).map(netOf));
  const taxable = taxableGoods + fees + (rate?.taxesShipping ? netShipping : 0);
  const tax = shareOf(taxable, rate?.partsPerMillion ?? 0);

  const total = sum(lines.map(netOf)) + fees + netShipping + tax;
  if (!Number.isSafeInteger(total)) throw tooLarge(basket, lines);

  const addressProblem = problemWith(taxed, terms.tax);
  return {
    currency: terms.currency,
    lines,
    shippingOptions,
    ...(shipping && { shipping }),
    ...(addressProblem && { addressProblem }),
    ...(discounts.length > 0 && { discounts, state: { redemptions: redemptionsOf(granted) } }),
    ...(rejected.length > 0 && { rejectedCodes: rejected }),
    fees: basket.fees,
    ...(taxPlace && { tax }),
    total,
  };
}

export async function quote(database: ShopDatabase, basket: Basket, terms: Terms, now: number): Promise<Quote> {
  const items = await findItems(
    database,
    basket.lines.map((line) => line.itemId),
    now,
  );
  const limited = terms.discounts.filter(({ usageLimit }) => usageLimit !== undefined);
  return quoteBasket(basket, items, terms, { now, uses: await countUses(database, limited.map(discountId)) });
}
