// A catalog finds products. Choosing among their variants, and the wire shape, are the gateway's work.
import type { SaleContext, SaleUnit, UnitPricing } from "./sale.ts";

export interface CatalogVariant {
  /** The item id that a basket takes. */
  id: string;
  sku?: string;
  /** Empty where the product comes in one form only. */
  options: { name: string; value: string }[];
  /** What a quote would charge now, in minor units of the context's currency. */
  price: number;
  /** What `price` is reduced from. */
  listPrice?: number;
  /** Absent for what is sold by the piece. */
  unit?: SaleUnit;
  unitPricing?: UnitPricing;
  /** False for a download. */
  requiresShipping?: boolean;
  available: boolean;
  imageUrl?: string;
  /** The digits of its barcode: a GTIN, EAN, UPC, JAN or ISBN. */
  gtin?: string;
  /** The manufacturer's part number. */
  mpn?: string;
  /** Absent for new goods. */
  condition?: "used" | "refurbished";
  /** Its own page, where that is not the product's. */
  url?: string;
  /** Of one piece, or of one whole unit. */
  weightGrams?: number;
  /** In search results: how well the query fits this variant, compared with its siblings. Higher is better. */
  relevance?: number;
}

/** What the law has a buyer told before they pay. */
export interface ConsumerNotice {
  type: "legal_disclaimer" | "safety_warning" | "prop_65";
  message: string;
}

export interface CatalogProduct {
  id: string;
  title: string;
  /** Plain text. */
  description?: string;
  /** Each a path such as "Home > Lighting". */
  categories: string[];
  tags: string[];
  brand?: string;
  url?: string;
  /** What a storefront calls it in a path, where the shop knows no `url`. */
  handle?: string;
  imageUrls: string[];
  /** An id or a path of Google's product taxonomy. */
  googleCategory?: string;
  notices?: ConsumerNotice[];
  /** All of them, whatever the filters, in the merchant's order. Never empty. */
  variants: CatalogVariant[];
}

export interface CatalogFilters {
  /** The product is in or below one of these. Each is a `categoryKey`, and the list is never empty. */
  categories?: string[];
  /** One of the product's variants costs this much. Both ends are included. */
  price?: { min?: number; max?: number };
}

export interface CatalogSearch {
  /** Only what is sold in its currency is found. By default, that is the business's own. */
  context?: SaleContext;
  /** The buyer's words, never search syntax. Without it, products come in the merchant's order. */
  query?: string;
  filters: CatalogFilters;
  /**
   * The search as it was sent, where the gateway has moved a price limit from its query to its filters. A catalog may
   * answer this one instead, if it names a product exactly, as "Gifts under $40" may.
   */
  asSent?: Pick<CatalogSearch, "query" | "filters">;
  limit: number;
  /** The `next` of the previous page of the same search. */
  cursor?: string;
  /** For a feed: a country's ISO code. A catalog that can adds the tax due there to prices that lack it. */
  taxedIn?: string;
}

/** How a catalog understood a query, where that was not word for word. */
export interface QueryReading {
  /** The page answers `asSent`. */
  isAsSent?: boolean;
  /** Each word of the query that was taken for other words. */
  words?: { sent: string; read: string }[];
  /** Colours and sizes. Of a product whose variants differ in `relevance`, only the best are then shown. */
  options?: { name: string; value: string }[];
  /** Words that no product has. */
  unknown?: string[];
}

export interface CatalogPage {
  products: CatalogProduct[];
  /** Absent on the last page. */
  next?: string;
  /** No product has every word of the query, and these are the nearest. */
  approximate?: boolean;
  /** Of a page that is not approximate: how many products at its end are only near to the query in meaning. */
  similar?: number;
  reading?: QueryReading;
  /** Absent where the catalog cannot tell. */
  pricesIncludeTax?: boolean;
  /** Changes when the catalog is replaced. Pages of two editions may have skipped a product between them. */
  edition?: string;
}

export interface Catalog {
  /** The best match first. While the catalog is unchanged, pages neither skip nor repeat a product. */
  search(search: CatalogSearch): Promise<CatalogPage>;
  /** Each product that has one of these ids, or a variant with one, once. Unknown ids are ignored. */
  find(ids: readonly string[], context?: SaleContext): Promise<CatalogProduct[]>;
}

/** A category's path, without the letter case and spacing that make no difference. */
export function categoryKey(path: string): string {
  const steps = path.normalize("NFKC").toLowerCase().split(">");
  return steps.map((step) => step.trim()).join(">");
}

/** The keys of these categories and of all those above them: every filter value that finds the product. */
export function categoryKeysOf(paths: readonly string[]): string[] {
  const keys = paths.flatMap((path) => {
    const steps = categoryKey(path).split(">");
    return steps.map((_, depth) => steps.slice(0, depth + 1).join(">"));
  });
  return [...new Set(keys)];
}
