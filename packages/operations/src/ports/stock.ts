// A shop whose stock the merchant keeps through the gateway.

/** Sets an item's count, or adds to it. */
export type StockChange = { id: string; set: number } | { id: string; add: number };

export interface Stockroom {
  /** Makes all the changes or none, and once for each key. */
  change(key: string, changes: readonly StockChange[]): Promise<void>;
}
