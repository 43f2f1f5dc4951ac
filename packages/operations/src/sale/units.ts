// Units and unit prices as callers see them.
import { priceOfMeasure, type QuantityUnit, type UnitPrice, unitLabel } from "@tillgate/protocol";
import type { Measure, SaleUnit, UnitPricing } from "../ports/sale.ts";

export function quantityUnitOf(unit: SaleUnit): QuantityUnit {
  return { unit: unit.code, scale: unit.scale, display_text: unitLabel(unit), increment: unit.increment };
}

/** For what has been sold or counted, which no ordering increment binds. */
export function countedUnitOf(unit: SaleUnit): { unit: string; scale: number; display_text: string } {
  return { unit: unit.code, scale: unit.scale, display_text: unitLabel(unit) };
}

function measureOf(measure: Measure): UnitPrice["measure"] {
  return { value: measure.value, unit: measure.code, scale: measure.scale, display_text: unitLabel(measure) };
}

/** Undefined where it would be too large to be exact, as for a milligram that is compared by the tonne. */
export function unitPriceOf(
  price: number,
  currency: string,
  { measure, reference }: UnitPricing,
): UnitPrice | undefined {
  const amount = priceOfMeasure(price, measure, reference);
  if (!Number.isSafeInteger(amount)) return undefined;
  return { amount, currency, measure: measureOf(measure), reference: measureOf(reference) };
}
