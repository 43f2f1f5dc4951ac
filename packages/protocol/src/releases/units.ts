// Goods sold by measure, for the releases that can only count things. The thing is one whole unit, named in the title.
// A line that is no whole number of units is one thing of its own size, so price times quantity is always its subtotal.
import type { JsonObject } from "../json.ts";
import type { ProductAnswer, VariantAnswer } from "../schemas/catalog.ts";
import type { Item, LineItem, QuantityUnit, UnitPrice } from "../schemas/common.ts";
import type { LineQuantity, Order, OrderLineItem } from "../schemas/order.ts";
import { formatQuantity, quantityToDecimal, stepsShownAsOne } from "../units.ts";

const sized = (title: string, steps: number, unit: QuantityUnit): string => `${title} (${formatQuantity(steps, unit)})`;

function lowerItem({ item, totals }: LineItem | OrderLineItem, steps: number): Item {
  const { quantity_unit: unit, unit_price: _, ...own } = item;
  if (!unit) return own;
  const subtotal = totals.find(({ type }) => type === "subtotal")?.amount ?? own.price;
  const price = steps === 10 ** (unit.scale ?? 0) ? own.price : subtotal;
  return { ...own, title: sized(own.title, steps, unit), price };
}

function lowerLine(line: LineItem): LineItem {
  const steps = stepsShownAsOne(line.quantity, line.item.quantity_unit?.scale);
  return { ...line, item: lowerItem(line, steps), quantity: line.quantity / steps };
}

/** By what was first ordered, so that a line is counted alike in every report of its order. */
const stepsOf = ({ item, quantity }: OrderLineItem): number =>
  stepsShownAsOne(quantity.original, item.quantity_unit?.scale);

function lowerOrderLine(line: OrderLineItem): OrderLineItem {
  const steps = stepsOf(line);
  const { original, total, fulfilled } = line.quantity;
  const quantity = {
    original: original / steps,
    total: Math.ceil(total / steps),
    fulfilled: fulfilled === total ? Math.ceil(total / steps) : Math.floor(fulfilled / steps),
  };
  const status = line.status === "partial" && quantity.fulfilled === 0 ? "processing" : line.status;
  return { ...line, item: lowerItem(line, steps), quantity, status };
}

interface Entry {
  type?: string;
  line_items?: LineQuantity[];
  description?: string;
}

/** A thing is counted in the entry that completes it, among those of one type. A part of one is told in words. */
function lowerEntries<Each extends Entry>(entries: Each[], lines: readonly OrderLineItem[]): Each[] {
  const soFar = new Map<string, number>();
  return entries.map((entry) => {
    const parts: string[] = [];
    const line_items = entry.line_items?.flatMap((counted) => {
      const line = lines.find(({ id }) => id === counted.id);
      if (!line?.item.quantity_unit) return counted;
      const [key, steps] = [`${entry.type} ${counted.id}`, stepsOf(line)];
      const before = soFar.get(key) ?? 0;
      soFar.set(key, before + counted.quantity);
      if (counted.quantity % steps !== 0) {
        parts.push(sized(line.item.title, Math.abs(counted.quantity), line.item.quantity_unit));
      }
      // An expectation has no type. It is of all that is left of its line, and is counted as that line's total is.
      const round = entry.type ? Math.trunc : Math.ceil;
      const quantity = round((before + counted.quantity) / steps) - round(before / steps);
      return quantity === 0 ? [] : { id: counted.id, quantity };
    });
    return { ...entry, line_items, description: [entry.description ?? [], parts].flat().join("; ") || undefined };
  });
}

function lowerOrder(order: Order): Order {
  const { line_items: lines, fulfillment, adjustments } = order;
  return {
    ...order,
    line_items: lines.map(lowerOrderLine),
    fulfillment: {
      expectations: lowerEntries(fulfillment.expectations, lines),
      events: lowerEntries(fulfillment.events, lines),
    },
    adjustments: adjustments && lowerEntries(adjustments, lines),
  };
}

/** A measure is a plain number here, and the one that is compared by must be whole. */
function lowerUnitPrice(price: UnitPrice): JsonObject | undefined {
  const [measure, reference] = [price.measure, price.reference].map(({ value, scale, display_text }) => ({
    value: Number(quantityToDecimal(value, scale)),
    unit: display_text,
  }));
  return Number.isInteger(reference?.value) ? { ...price, measure, reference } : undefined;
}

function lowerVariant({ quantity_unit: unit, unit_price, ...variant }: VariantAnswer): JsonObject {
  return {
    ...variant,
    title: unit ? sized(variant.title, 10 ** (unit.scale ?? 0), unit) : variant.title,
    unit_price: unit_price && lowerUnitPrice(unit_price),
  };
}

const isMeasured = ({ quantity_unit, unit_price }: Item | VariantAnswer): boolean =>
  quantity_unit !== undefined || unit_price !== undefined;

function lowerProduct(product: ProductAnswer): JsonObject {
  return product.variants.some(isMeasured) ? { ...product, variants: product.variants.map(lowerVariant) } : product;
}

export function lowerUnits(resource: string, answer: JsonObject): JsonObject {
  if (resource === "catalog") {
    const { product, products } = answer as { product?: ProductAnswer; products?: ProductAnswer[] };
    if (product) return { ...answer, product: lowerProduct(product) };
    return products ? { ...answer, products: products.map(lowerProduct) } : answer;
  }
  const lines = answer.line_items as LineItem[] | undefined;
  if (!lines?.some(({ item }) => isMeasured(item))) return answer;
  return resource === "order" ? lowerOrder(answer as Order) : { ...answer, line_items: lines.map(lowerLine) };
}

type PlainMeasure = { value: number; unit: string };

function liftMeasure({ value, unit }: PlainMeasure): UnitPrice["measure"] {
  const [whole, fraction = ""] = value
    .toFixed(6)
    .replace(/0{1,6}$/, "")
    .split(".");
  return { value: Number(whole + fraction), scale: fraction.length, unit, display_text: unit };
}

/** The platform's side: of all this, only a catalog's unit prices have another shape in an older answer. */
export function liftUnitPrices(answer: JsonObject): JsonObject {
  type Product = { variants?: { unit_price?: { measure: PlainMeasure; reference: PlainMeasure } }[] };
  const liftProduct = (product: Product): JsonObject => ({
    ...product,
    variants: product.variants?.map(({ unit_price: price, ...variant }) => ({
      ...variant,
      unit_price: price && { ...price, measure: liftMeasure(price.measure), reference: liftMeasure(price.reference) },
    })),
  });
  const { product, products } = answer as { product?: Product; products?: Product[] };
  return { ...answer, product: product && liftProduct(product), products: products?.map(liftProduct) };
}
