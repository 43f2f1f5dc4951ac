// The merchant's own checkout, where the buyer pays when the gateway has no processor.
import type { Buyer } from "@tillgate/protocol";
import type { BasketLine, PlacedOrder, Quote } from "./sale.ts";

/** What a buyer takes along. */
export interface HandedBasket {
  /** One for each item, and never none. `quantity` counts steps of `unit`, or pieces. */
  lines: Omit<BasketLine, "id">[];
  /** The first code that the shop has not rejected. */
  discountCode?: string;
  /** For the shop to keep with its order. It cannot be guessed, and opens nothing. */
  reference: string;
  /** Who sent the buyer, such as a platform's host. It has not been proven. */
  source?: string;
}

/** Opens the merchant's checkout with a basket. The buyer is told what it lacks. */
export interface HandoffLink {
  url: string;
  lacksCode?: boolean;
  /** Their ids. */
  lacksItems?: string[];
}

/** An order that a buyer has placed in the merchant's own checkout, and that is paid or may be sent out. */
export interface OwnOrder extends PlacedOrder {
  /** That of the basket which the buyer came with. */
  reference: string;
  placedAt: number;
  buyer?: Buyer;
  /**
   * What was bought and where it goes, which may differ from that basket. A shipment may give one of these lines' ids
   * as its `itemId`, since an item's own can have changed by then.
   */
  quote: Quote;
}

export interface OwnCheckout {
  linkTo(basket: HandedBasket): Promise<HandoffLink>;
  /**
   * The orders with a reference that have changed since a time, the first placed first. Pages count from 1. With it,
   * the platform learns of the order, and `Shop.orders` tells what becomes of it.
   */
  ordersSince?(time: number, page: number): Promise<{ orders: OwnOrder[]; hasMore: boolean }>;
}
