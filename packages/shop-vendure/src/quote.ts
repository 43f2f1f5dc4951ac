// A filled draft as a quote.
import type { Basket, Quote, QuotedLine } from "@tillgate/operations";
import { allocate, Fault, sum } from "@tillgate/protocol";
import { chargedAt, groupsWith, type Rate, refuseSplit, taxesAt } from "@tillgate/shop-remote";
import type { Vendure } from "./admin-api.ts";
import { discountsOf, rejectedCodesOf } from "./discounts.ts";
import { fillDraft } from "./draft.ts";
import { type PricedOrder, readPrices } from "./priced-order.ts";
import type { Shelf } from "./variants.ts";

/** What Vendure calls the tax on any shipping method, in every language. */
const SHIPPING_TAX = "shipping tax";

/** Refuses what a Vendure order cannot hold. */
export function refuseUnsaid(basket: Basket): void {
  refuseSplit(basket.groups);
  const [fee] = basket.fees;
  if (fee) throw new Fault("invalid_request", `This shop cannot charge "${fee.title}": Vendure takes no extra fees.`);
}

/** What the draft could not take is added at its unit price, so that a short line is quoted in full. */
function linesOf(
  { minorUnits }: Vendure,
  basket: Basket,
  shelf: Shelf,
  order: PricedOrder,
  short: Map<string, number>,
): QuotedLine[] {
  return basket.lines.flatMap((line) => {
    const item = shelf.items.get(line.itemId);
    if (!item) return [];
    const drafted = order.lines.find(({ productVariant }) => productVariant.id === line.itemId);
    const unitPrice = drafted ? minorUnits(drafted.unit) : item.price;
    // Vendure merges the lines of one item.
    const siblings = basket.lines.filter(({ itemId }) => itemId === line.itemId);
    const quantities = siblings.map(({ quantity }) => quantity);
    const place = siblings.indexOf(line);
    const whole = minorUnits(drafted?.before ?? 0) + (sum(quantities) - (drafted?.quantity ?? 0)) * unitPrice;
    const left = Math.max(0, (short.get(line.itemId) ?? Number.POSITIVE_INFINITY) - sum(quantities.slice(0, place)));
    return {
      id: line.id,
      itemId: line.itemId,
      quantity: line.quantity,
      title: item.title,
      sku: item.sku,
      imageUrl: item.imageUrl,
      unitPrice,
      subtotal: allocate(whole, quantities)[place] ?? 0,
      requiresShipping: true,
      available: left < line.quantity ? left : undefined,
    };
  });
}

/** Tax on shipping counts with the goods that have its rate. */
function ratesOf({ taxSummary }: PricedOrder): Rate[] {
  const onGoods = taxSummary.filter(({ description }) => description !== SHIPPING_TAX);
  return taxSummary.map((row) => ({
    title: (onGoods.includes(row) ? row : onGoods.find(({ taxRate }) => taxRate === row.taxRate))?.description,
    percent: row.taxRate,
    weight: row.taxTotal,
  }));
}

export async function quoteIn(vendure: Vendure, draftId: string, basket: Basket, shelf: Shelf): Promise<Quote> {
  const { minorUnits, currency, wording } = vendure;
  const gross = shelf.pricesIncludeTax;
  const filled = await fillDraft(vendure, draftId, basket, shelf);
  const order = await readPrices(vendure, draftId, gross);
  const lines = linesOf(vendure, basket, shelf, order, filled.short);
  const discounts = discountsOf(vendure, order, lines);
  const beforeDiscounts = (charges: { before: number }[]): number => sum(charges.map((it) => minorUnits(it.before)));
  // A draft without lines takes no shipping method.
  const delivery =
    order.shippingLines.length > 0 ? chargedAt(filled.delivery, beforeDiscounts(order.shippingLines)) : filled.delivery;

  const listed = sum(lines.map(({ subtotal }) => subtotal)) + (delivery.option?.price ?? 0);
  const total = minorUnits(order.totalWithTax) + listed - beforeDiscounts([...order.lines, ...order.shippingLines]);
  const tax = minorUnits(order.totalWithTax - order.total);
  // Vendure's total stands. Its parts can miss it by a unit, as where it keeps fractions of a yen.
  const rounding = total - (listed - sum(discounts.map(({ amount }) => amount)) + (gross ? 0 : tax));
  const title = wording.say("connector.rounding");
  return {
    currency,
    lines,
    groups: groupsWith(delivery, basket, lines),
    discounts: rounding < 0 ? [...discounts, { title, amount: -rounding }] : discounts,
    rejectedCodes: rejectedCodesOf(vendure, basket.discountCodes ?? [], filled.codeErrors, discounts),
    fees: rounding > 0 ? [{ title, amount: rounding }] : [],
    taxes: taxesAt(ratesOf(order), { amount: tax, included: gross }),
    total,
  };
}
