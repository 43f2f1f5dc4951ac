// The sales figures.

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
  revenue: number;
  /** Of those orders, whenever it was paid back. */
  refunded: number;
}
