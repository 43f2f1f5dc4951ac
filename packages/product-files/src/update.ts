// A change to one item, as a row of a partial file gives it, and the product once it has been made.
import { parseQuantity } from "@tillgate/protocol";
import { ProductFileError, quoted } from "./error.ts";
import { MOST_DECIMALS } from "./measures.ts";
import type { SalePeriod } from "./pricing.ts";
import type { Note, Product, SaleUnit, Variant } from "./product.ts";
import { forOneItem } from "./sale-units.ts";

/** `null` is a blank cell, which ends a reduction. */
export interface PriceChange {
  /** What the buyer pays, whether reduced or not. */
  current?: number;
  list?: number | null;
  regular?: number;
  sale?: number | null;
  period?: SalePeriod;
}

/** Holds only what its row has. */
export interface ItemUpdate {
  file: string;
  line: number;
  /** Its likeliest id. This and the others may be an item's or a product's. */
  id: string;
  /** What a whole file would have called it, had `id` been taken. */
  otherIds: string[];
  /** In whole units, such as 7.5 of what is sold by the kilogram. */
  stock?: number;
  /** What the row says in place of a figure. */
  availability?: "uncounted" | "in_stock" | "sold_out";
  pricing?: PriceChange;
  /** In whole units. `null` lifts the limit. */
  maxQuantity?: number | null;
  /** A member that is there and undefined is cleared. */
  variant?: Partial<Variant>;
  product?: Partial<Product>;
  /** Whether the row speaks for its product, even where it names one of several items. */
  isProductRow?: boolean;
}

function stepsOf(figure: number, unit: SaleUnit | undefined, { file, line, id }: ItemUpdate): number {
  const steps = parseQuantity(Math.abs(figure).toFixed(MOST_DECIMALS), unit?.scale ?? 0);
  if (steps !== undefined) return figure < 0 ? -steps : steps;
  const form = unit?.scale ? `at most ${unit.scale} decimals` : "a whole number";
  throw new ProductFileError({ file, line }, `${figure} is not a quantity of ${quoted(id)}. Write ${form}.`);
}

/** In whole units. Sold out is 0. */
export const figureOf = ({ stock, availability }: ItemUpdate): number | undefined =>
  availability === "sold_out" ? 0 : stock;

/** The row's figure in steps of the item's unit. */
export function stockIn(update: ItemUpdate, unit: SaleUnit | undefined): number | undefined {
  const figure = figureOf(update);
  return figure === undefined ? undefined : stepsOf(figure, unit, update);
}

/** Adds a row that has a figure to `rows`, by its count. Throws if an earlier one gave that count another. */
export function claimCount(rows: Map<string, ItemUpdate>, countId: string, update: ItemUpdate): void {
  if (figureOf(update) === undefined) return;
  const other = rows.get(countId);
  if (other && Math.max(other.stock ?? 0, 0) !== Math.max(update.stock ?? 0, 0)) {
    const problem = `line ${other.line} gives the count of ${quoted(countId)} another figure. Keep one of the two.`;
    throw new ProductFileError({ file: update.file, line: update.line }, problem);
  }
  rows.set(countId, update);
}

type Pricing = Pick<Variant, "price" | "listPrice" | "sale">;

function withSale({ price, listPrice, sale }: Pricing, change: PriceChange): Pricing {
  const regular = change.regular ?? listPrice ?? price;
  const reduced = change.sale === undefined ? (sale?.price ?? (listPrice && price)) : change.sale;
  const { startsAt, endsAt } = change.period ?? sale ?? {};
  if (typeof reduced !== "number" || reduced >= regular) return { price: regular };
  if (startsAt === undefined && endsAt === undefined) return { price: reduced, listPrice: regular };
  return { price: regular, sale: { price: reduced, startsAt, endsAt } };
}

function repriced(old: Pricing, change: PriceChange): Pricing {
  const { current, list, regular, sale: reduced, period } = change;
  const base = regular !== undefined || reduced !== undefined || period ? withSale(old, change) : old;
  const price = current ?? base.price;
  const listPrice = (list === undefined ? base.listPrice : list) ?? 0;
  return {
    price,
    listPrice: listPrice > price ? listPrice : undefined,
    sale: base.sale && base.sale.price < price ? base.sale : undefined,
  };
}

function pricesAfter(variant: Variant, { pricing = {}, variant: { prices } = {} }: ItemUpdate): Partial<Variant> {
  // The file's prices are rates for the base measure, as they were in the whole file.
  const measure = variant.isPricedByMeasure ? variant.unitPricing : undefined;
  const own = <Amount>(rate: Amount): Amount | number =>
    measure && typeof rate === "number" ? forOneItem({ price: rate }, measure).price : rate;
  const { current, list, regular, sale, period } = pricing;
  const markets = Object.entries(prices ?? {}).map(([code, rate]) => [
    code,
    measure ? forOneItem(rate, measure) : rate,
  ]);
  return {
    ...repriced(variant, { current: own(current), list: own(list), regular: own(regular), sale: own(sale), period }),
    prices: prices ? { ...variant.prices, ...Object.fromEntries(markets) } : variant.prices,
  };
}

function stockAfter({ stock, isMarkedSoldOut, unit }: Variant, update: ItemUpdate): Partial<Variant> {
  const { availability } = update;
  // "In stock" undoes "sold out", but says nothing of how many there are of what is counted.
  if (availability === "uncounted" || (availability === "in_stock" && isMarkedSoldOut))
    return { stock: undefined, isMarkedSoldOut: undefined };
  if (availability === "sold_out") return { stock: 0, isMarkedSoldOut: stock === undefined || isMarkedSoldOut };
  return update.stock === undefined ? {} : { stock: stockIn(update, unit), isMarkedSoldOut: undefined };
}

function variantAfter(variant: Variant, update: ItemUpdate): Variant {
  const { maxQuantity: most } = update;
  const next = { ...variant, ...update.variant, ...pricesAfter(variant, update) };
  if (most !== undefined) next.maxQuantity = most === null ? undefined : stepsOf(most, variant.unit, update);
  // A count that is shared changes only by a figure or by selling out, and for all who share it.
  return variant.stockId === undefined ? { ...next, ...stockAfter(variant, update) } : next;
}

/** What a row that names a product says of each of its items. */
function forEachItem({ variants }: Product, update: ItemUpdate): ItemUpdate {
  const { file, line, id, otherIds, stock, pricing = {}, maxQuantity, isProductRow } = update;
  if (stock !== undefined && !isProductRow && !variants.some(({ stockId }) => stockId !== undefined)) {
    const problem = `${quoted(id)} is a product whose items are counted one by one. Give each its own row.`;
    throw new ProductFileError({ file, line }, problem);
  }
  const { gtin: _, ...variant } = update.variant ?? {};
  // A parent's row is blank where its variations have prices, and that ends no reduction.
  const hasPrice = Object.values(pricing).some((amount) => typeof amount === "number");
  return { file, line, id, otherIds, maxQuantity, variant, pricing: hasPrice ? pricing : undefined };
}

/** Undefined if `id` names a product that has a choice of items. */
function itemNamed({ variants }: Product, id: string): Variant | undefined {
  const sole = variants.length === 1 && variants[0]?.options.length === 0 ? variants[0] : undefined;
  return variants.find((variant) => variant.id === id) ?? sole;
}

/** The id of the item or product whose count a figure for `id` sets. */
export function countIdOf(product: Product, id: string): string {
  const named = itemNamed(product, id);
  return named?.stockId ?? named?.id ?? product.id;
}

/** `id` is the one of the update's ids that was found: one of the product's items, or else the product. */
export function updated(product: Product, id: string, update: ItemUpdate): Product {
  const named = itemNamed(product, id);
  const change = named ? update : forEachItem(product, update);
  const stockId = named ? named.stockId : product.id;
  const variants = product.variants.map((variant) => {
    const next = named === undefined || variant === named ? variantAfter(variant, change) : variant;
    if (stockId === undefined || variant.stockId !== stockId || figureOf(update) === undefined) return next;
    return { ...next, stock: stockIn(update, variant.unit) };
  });
  // A variation's name and picture are not its product's.
  const isOfProduct = update.isProductRow || !named?.options.length;
  return { ...product, ...(isOfProduct && update.product), variants };
}

/** What a row's word in place of a figure does to a count, where that is not what it says. */
export function countNote(
  { availability }: ItemUpdate,
  count: { isEmpty: boolean; isSharedByItem: boolean },
): string | undefined {
  if (availability === "uncounted") return "stays counted. Change that in the product file";
  if (availability === "in_stock" && count.isEmpty) return "is counted, so it stays sold out until it gets a figure";
  if (availability === "sold_out" && count.isSharedByItem) return "shares its count, so all that share it are sold out";
  return undefined;
}

function stockNote(items: readonly Variant[], isOfItem: boolean, update: ItemUpdate): string | undefined {
  const isOut = ({ stock }: Variant): boolean => stock !== undefined && stock <= 0;
  const [isEmpty, isShared] = [items.every(isOut), items.some(({ stockId }) => stockId !== undefined)];
  const { availability } = update;
  const isUnmet = availability === "sold_out" ? !isEmpty : availability === "in_stock" && isEmpty && !isShared;
  if (!isOfItem && isUnmet) return "has items with their own stock, which is unchanged. Give each its own row";
  if (availability === "uncounted" && !isShared) return undefined;
  return countNote(update, { isEmpty, isSharedByItem: isShared && isOfItem });
}

/** Where `product`, once it is updated, is not as the row says. */
export function notesOn(product: Product, id: string, update: ItemUpdate, now: number): Note[] {
  const named = itemNamed(product, id);
  const items = named ? [named] : product.variants;
  const isUndercut =
    update.pricing?.current !== undefined && items.some(({ sale }) => sale && (sale.endsAt ?? Infinity) > now);
  return [
    stockNote(items, named !== undefined, update),
    isUndercut && "has a dated sale, whose price is charged while it runs. A blank sale price ends it",
  ].flatMap((note) => (note ? { line: update.line, reason: `${quoted(id)} ${note}` } : []));
}
