// The plain file's columns for goods that are sold or priced by measure.
import { EACH, parseQuantity, priceOfMeasure, quantityToDecimal, UNITS } from "@tillgate/protocol";
import { flagIn } from "./cells.ts";
import { figureIn, isSmallUnit, MOST_DECIMALS, splitMeasure, unitCodeOf } from "./measures.ts";
import type { SaleUnit, UnitPricing, Variant } from "./product.ts";
import type { Row } from "./row.ts";
import { unitPricingIn } from "./unit-pricing.ts";

export const UNIT_COLUMNS = {
  unit: ["quantity_unit"],
  scale: ["quantity_scale"],
  increment: ["quantity_increment"],
  measure: ["unit_pricing_measure"],
  base: ["unit_pricing_base_measure"],
  pricedByMeasure: ["priced_by_measure"],
} as const;

/** By the unit alone, so that a new increment does not change what a platform's quantities mean. */
function usualScale(code: string): number {
  if (isSmallUnit(code)) return 0;
  return ["KGM", "TNE", "LTR", "MTQ"].includes(code) ? 3 : 2;
}

/** A figure in the item's unit, as steps. The unit may follow it. */
export function stepsIn<Field extends string>(row: Row<Field>, field: Field, { code, scale }: SaleUnit): number {
  const text = row.required(field);
  const unsigned = text.replace(/^'?[-−]/, "");
  const { figure, unit } = splitMeasure(unsigned);
  const steps = parseQuantity(figureIn(row, field, figure, scale >= 3) ?? "", scale);
  if (steps === undefined || (unit !== undefined && unitCodeOf(unit) !== code)) {
    const step = `${quantityToDecimal(1, scale)} ${UNITS.get(code)?.symbol}`;
    return row.fail(field, `is not a multiple of ${step}. Write it in that unit, or raise quantity_scale.`);
  }
  return unsigned === text ? steps : 0 - steps;
}

export function saleUnitIn(row: Row<string>): SaleUnit | undefined {
  const code = row.optional(
    "unit",
    "The item is sold by the piece",
    (name) => unitCodeOf(name) ?? row.fail("unit", "is not a unit that Tillgate knows, such as kg, lb, l or m."),
  );
  if (code === undefined || code === EACH.code) {
    row.optional("increment", "Any number is sold", () => {
      if (row.keyword("increment") !== "1") row.fail("increment", "needs a quantity_unit, such as kg.");
    });
    return undefined;
  }
  const scale = row.optional("scale", "The unit has its usual scale", () => {
    const decimals = parseQuantity(row.keyword("scale") ?? "") ?? Number.POSITIVE_INFINITY;
    return decimals <= MOST_DECIMALS ? decimals : row.fail("scale", `is not a number from 0 to ${MOST_DECIMALS}.`);
  });
  const unit: SaleUnit = { code, scale: scale ?? usualScale(code) };
  const increment = row.optional("increment", "Any quantity is sold", () => {
    const steps = stepsIn(row, "increment", unit);
    return steps > 0 ? steps : row.fail("increment", "is not above zero.");
  });
  if (increment !== undefined && increment > 1) unit.increment = increment;
  return unit;
}

type Prices = Pick<Variant, "price" | "listPrice">;

export function forOneItem({ price, listPrice = 0 }: Prices, { measure, reference }: UnitPricing): Prices {
  const [now, before] = [priceOfMeasure(price, reference, measure), priceOfMeasure(listPrice, reference, measure)];
  return { price: now, listPrice: before > now ? before : undefined };
}

/** With `priced_by_measure`, the file's prices are rates for the base measure, and the item's own follow from them. */
export function withUnitPricing(row: Row<string>, variant: Variant): Variant {
  const unitPricing = unitPricingIn(row, { measure: "measure", base: "base" }, variant.unit);
  const isRate = row.text("pricedByMeasure") !== undefined && flagIn(row, "pricedByMeasure");
  if (!isRate) return Object.assign(variant, { unitPricing });
  // Not an optional cell: the rate would be charged as the price.
  if (!unitPricing) row.fail("pricedByMeasure", "needs a unit_pricing_measure and a unit_pricing_base_measure.");
  const markets = Object.entries(variant.prices ?? {}).map(([code, own]) => [code, forOneItem(own, unitPricing)]);
  return Object.assign(variant, forOneItem(variant, unitPricing), {
    prices: variant.prices && Object.fromEntries(markets),
    unitPricing,
    isPricedByMeasure: true,
  });
}
