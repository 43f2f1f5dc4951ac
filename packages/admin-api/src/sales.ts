// The sales figures, the order list and the books.
import type { OrderStatus } from "@tillgate/protocol";

/** `to_ship` is what is still to be sent or handed over: `unfulfilled`, `partial` and `ready_for_pickup`. */
export type StatusFilter = OrderStatus | "to_ship";

export type BookName = "orders" | "lines" | "refunds" | "tax";

/** What one platform did over one transport on one day, in UTC. */
export interface DailyRow {
  day: string;
  /** A profile URL, "guest", or "other" for those beyond a day's limit of platforms. */
  platform: string;
  transport: string;
}

/** There is a row for each currency. Never add up amounts of different ones. */
export interface SalesRow extends DailyRow {
  currency: string;
  orders: number;
  /** The orders' totals with shipping and tax, before anything was paid back. Less `refunded`, it is net. */
  revenue: number;
  /** Of those orders, whenever it was paid back. */
  refunded: number;
}
