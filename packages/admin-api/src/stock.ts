// Products, their stock, and what is held of it.
import type { QuantityUnit } from "@tillgate/protocol";

export interface ProductView {
  id: string;
  title: string;
  image_url?: string;
  categories: string[];
  variants: VariantView[];
}

export interface VariantView {
  id: string;
  sku?: string;
  options: string[];
  /** In the shop's own currency, and for one piece or one `unit`, such as "kg". */
  price: number;
  /** What `price` is reduced from. */
  list_price?: number;
  unit?: string;
  available: boolean;
  /** Absent where an outside shop keeps the stock, which tells only what is `available`. */
  stock?: StockView;
}

/** An item's count, in pieces or in steps of its `quantity_unit`. */
export interface StockView {
  id: string;
  title: string;
  quantity_unit?: QuantityUnit;
  /** The product whose one count it shares. The figures are then those of that count. */
  shared_id?: string;
  /** On the shelf, with what is owed and held. Absent, as `for_sale` is, where stock is not counted. */
  on_hand?: number;
  /** What `set` replaces, and `expected` is held against: `on_hand`, less what is owed unless figures count the shelf. */
  figure?: number;
  /** Sold and not yet sent. */
  owed: number;
  /** For purchases in progress. */
  held: number;
  /** Below zero if more is promised than there is. */
  for_sale?: number;
}

/** Stock, and uses of codes, that wait while a buyer confirms a payment with their bank. */
export interface HoldView {
  checkout_id: string;
  items: { id: string; title: string; quantity: number; quantity_unit?: QuantityUnit }[];
  codes: string[];
  total: number;
  currency: string;
  email?: string;
  /** The buyer's IP address, or their /64. */
  address?: string;
  /** The platform that made the checkout. */
  platform?: string;
  ends_at: string;
}
