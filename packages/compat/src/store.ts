// Lets a store of the author's own, which has had no migration and may know one currency, serve the plural sale.
import {
  factsOf as factsOfCurrent,
  type Kind,
  type OrderFacts,
  type OrderRecord,
  type Records,
  type SalesRow as SalesRowV2,
  type Store as StoreV2,
} from "@tillgate/operations";
import { overlay } from "./overlay.ts";
import { upgradeRecord } from "./records.ts";

export interface SalesRow extends Omit<SalesRowV2, "currency"> {
  /** Without it, the row is taken to be in the merchant's currency. */
  currency?: string;
}

export interface Store extends Omit<StoreV2, "salesSince"> {
  /** The sums of the committed orders' `factsOf`, from that day on, sorted by day, platform, transport and currency. */
  salesSince(firstDay: string): Promise<SalesRow[]>;
}

/** A store may ask about an order that it has held since before format 3. */
export function factsOf(order: OrderRecord): OrderFacts {
  return factsOfCurrent(upgradeRecord("orders", order));
}

type Reads = Pick<StoreV2, "get" | "due" | "list" | "mentioning" | "ordersWith">;

/** The store's reads, with `change` applied to each record that they find. */
export function readsThrough(store: Reads, change: <K extends Kind>(kind: K, record: Records[K]) => Records[K]): Reads {
  const all = async <K extends Kind>(kind: K, found: Promise<Records[K][]>): Promise<Records[K][]> =>
    (await found).map((record) => change(kind, record));
  return {
    async get(kind, id) {
      const record = await store.get(kind, id);
      return record && change(kind, record);
    },
    due: (kind, ...rest) => all(kind, store.due(kind, ...rest)),
    list: (kind, listing) => all(kind, store.list(kind, listing)),
    mentioning: (kind, text) => all(kind, store.mentioning(kind, text)),
    ordersWith: (terms, listing) => all("orders", store.ordersWith(terms, listing)),
  };
}

/** An older record is upgraded as it is read, and stored in the new format when it next changes. */
export function liftStore(store: Store, currency: string): StoreV2 {
  return overlay(store, {
    ...readsThrough(store, upgradeRecord),
    salesSince: async (firstDay: string) =>
      (await store.salesSince(firstDay)).map((row) => ({ ...row, currency: row.currency ?? currency })),
  });
}
