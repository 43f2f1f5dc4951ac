// The product model that every file format is read into. Amounts are minor units.

export interface VariantOption {
  name: string;
  value: string;
}

/** Quantities count steps of 10^-`scale` of the unit that has this `code` in UN/CEFACT Recommendation 20. */
interface Unit {
  code: string;
  scale: number;
}

export interface SaleUnit extends Unit {
  /** It is sold in multiples of this many steps. */
  increment?: number;
}

export interface Measure extends Unit {
  value: number;
}

/** What the item holds and what it is compared by, in one unit. */
export interface UnitPricing {
  measure: Measure;
  reference: Measure;
}

/** A file that an item's buyer gets. */
export interface Download {
  /** A URL, or a path within the shop's folder of downloads. Nobody but the merchant may learn it. */
  source: string;
  name?: string;
}

/** What is bought. Its id is the item id that platforms use. */
export interface Variant {
  id: string;
  sku?: string;
  /** Empty where the product comes in one form only. */
  options: VariantOption[];
  price: number;
  /** What it is shown as reduced from. Always above `price`. */
  listPrice?: number;
  /** A lower price for a time, from `startsAt` up to but not including `endsAt` (epoch milliseconds). */
  sale?: { price: number; startsAt?: number; endsAt?: number };
  /** By currency, for the markets that it is sold in. */
  prices?: Record<string, { price: number; listPrice?: number }>;
  /** The file's figure, which may be negative. Absent where stock is not counted. */
  stock?: number;
  /** Its `stock` of 0 stands for a word such as "out of stock", and is no count. */
  isMarkedSoldOut?: true;
  /** Names the count that it shares with other variants: their product's id. `stock` is then that one figure. */
  stockId?: string;
  /** The most that one order may have. */
  maxQuantity?: number;
  requiresShipping: boolean;
  downloads?: Download[];
  taxable: boolean;
  /** As `classKey` gives it. Absent for the standard rate. */
  taxClass?: string;
  /** As `classKey` gives it. */
  shippingClass?: string;
  /** Of one piece, or of one whole unit. */
  weightGrams?: number;
  imageUrl?: string;
  /** Absent for pieces. With it, prices are for one whole unit, and `stock` counts steps. */
  unit?: SaleUnit;
  unitPricing?: UnitPricing;
  /** Its prices were worked out from a rate for `unitPricing.reference`. */
  isPricedByMeasure?: boolean;
  /** The digits of its barcode: a GTIN, EAN, UPC, JAN or ISBN. */
  gtin?: string;
  /** The manufacturer's part number. */
  mpn?: string;
  /** Absent for new goods. */
  condition?: "used" | "refurbished";
  /** Its own page, where that is not the product's. */
  url?: string;
}

/** What the law has a buyer told before they pay. */
export interface ConsumerNotice {
  type: "legal_disclaimer" | "safety_warning" | "prop_65";
  message: string;
}

export interface Product {
  id: string;
  title: string;
  /** Plain text. */
  description?: string;
  /** Each a path such as "Home > Lighting". */
  categories: string[];
  tags: string[];
  brand?: string;
  url?: string;
  imageUrls: string[];
  /** An id or a path of Google's product taxonomy. */
  googleCategory?: string;
  notices?: ConsumerNotice[];
  variants: Variant[];
}

/** A product, column or link of the file that was left out. */
export interface Skipped {
  line: number;
  reason: string;
}

/** Something that was read, or passed over, and may cost the merchant money. */
export type Note = Skipped;

export interface ProductFile {
  products: Product[];
  skipped: Skipped[];
  notes?: Note[];
}

/** "Gardening gloves (Green / L)". */
export function itemTitle(product: Product, variant: Variant): string {
  const values = variant.options.map((option) => option.value);
  return values.length === 0 ? product.title : `${product.title} (${values.join(" / ")})`;
}
