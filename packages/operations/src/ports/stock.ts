// A shop whose stock the merchant keeps through the gateway. Quantities are pieces, or steps of an item's unit.
import type { SaleUnit } from "./sale.ts";

/**
 * `id` is an item's, or that of a product whose variations share one count. With `expected`, the change is refused
 * unless that is still the count's `figure`.
 */
export type StockChange = { id: string; expected?: number } & ({ set: number } | { add: number });

export interface StockCount {
  id: string;
  title: string;
  unit?: SaleUnit;
  /** The product whose one count it shares. The figures are then those of that count. */
  sharedId?: string;
  /** On the shelf, with what is owed and held. Absent, as `forSale` is, where stock is not counted. */
  onHand?: number;
  /** What `set` replaces: `onHand`, or that less what is owed where figures do not count the shelf. */
  figure?: number;
  /** Sold and not yet sent. */
  owed: number;
  /** For purchases in progress. */
  held: number;
  /** Below zero if more is promised than there is. */
  forSale?: number;
}

export interface StockListing {
  /** Only these, as in a `StockChange`. Unknown ones are left out. */
  ids?: readonly string[];
  /** The last id of the page before. */
  after?: string;
  limit: number;
}

/** Goods of an order that go back on sale. */
export interface Restock {
  orderId: string;
  /** They were sent, and are on the shelf again. Otherwise they never left it. */
  isReturn: boolean;
  /** A negative quantity undoes the restock of unsent goods, which the order is owed after all. */
  items: { itemId: string; quantity: number }[];
}

export interface Stockroom {
  /** In the order of their ids. */
  counts(listing: StockListing): Promise<StockCount[]>;
  /**
   * Makes all the changes, or throws a `Fault` and makes none. It gives false, and does nothing, if the key has made
   * them before.
   */
  change(key: string, changes: readonly StockChange[]): Promise<boolean>;
  /** Once for a key, and never for goods that the order's cancellation has returned or will return. */
  restock(key: string, restock: Restock): Promise<void>;
}
