// Weights and unit pricing, in the few units and base measures that Google takes.
import type { CatalogVariant, Measure } from "@tillgate/operations";
import { convertQuantity, quantityToDecimal } from "@tillgate/protocol";

/** By their codes in UN/CEFACT Recommendation 20. */
const SYMBOLS = new Map(
  Object.entries({
    KGM: "kg",
    GRM: "g",
    MGM: "mg",
    LBR: "lb",
    ONZ: "oz",
    LTR: "l",
    MLT: "ml",
    CLT: "cl",
    MTQ: "cbm",
    GLL: "gal",
    QTL: "qt",
    PTL: "pt",
    OZA: "floz",
    MTR: "m",
    CMT: "cm",
    YRD: "yd",
    FOT: "ft",
    INH: "in",
    MTK: "sqm",
    FTK: "sqft",
    C62: "ct",
  }),
);

const BASE_MEASURE = /^(?:(?:1|2|4|8|10|100)[a-z]+|75cl|750ml|50kg|1000kg)$/;

/** Each way to write it exactly with `scale` decimals, its own unit first. */
function spellings(measure: Measure, scale: number): string[] {
  return [measure.code, ...SYMBOLS.keys()].flatMap((code) => {
    const symbol = SYMBOLS.get(code);
    const converted = convertQuantity(measure.value, measure, { code, scale });
    return symbol && converted?.isExact ? quantityToDecimal(converted.quantity, scale) + symbol : [];
  });
}

/** What is sold by a unit holds one of it, since that is what its price is for. Undefined if it has no unit price. */
export function unitPricingOf({ unit, unitPricing }: CatalogVariant): { measure?: string; base?: string } | undefined {
  const whole = unit && { code: unit.code, scale: 0, value: 1 };
  const { measure = whole, reference = whole } = unitPricing ?? {};
  if (!measure || !reference) return undefined;
  const [held] = spellings(measure, Math.max(measure.scale, 2));
  return { measure: held, base: held && spellings(reference, 0).find((text) => BASE_MEASURE.test(text)) };
}

/** In kilograms, since some readers take "113.398 g" for thousands. */
export function weightOf({ weightGrams }: CatalogVariant): string | undefined {
  return weightGrams ? `${quantityToDecimal(Math.round(weightGrams * 1000), 6)} kg` : undefined;
}
