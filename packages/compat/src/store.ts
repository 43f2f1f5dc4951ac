// Joins the core to stores as a merchant's code knows them: with records in both formats, and perhaps one currency.
import {
  factsOf as factsOfPlural,
  type Kind,
  type Listing,
  memoryTally,
  type OrderFacts,
  type OrderListing,
  type OrderRecord,
  type Records as PluralRecords,
  type SalesRow as PluralSalesRow,
  type Store as PluralStore,
  type Tally,
} from "@tillgate/operations";
import { type Conversion, converted, type Records, toBothFormats, toPlural, type Write } from "./both-formats.ts";
import { overlay } from "./overlay.ts";

export interface SalesRow extends Omit<PluralSalesRow, "currency"> {
  /** Without it, the row is taken to be in the merchant's currency. */
  currency?: string;
}

/** Its methods promise what those of the core's `Store` do. */
export interface Store extends Pick<PluralStore, "purge" | "watch" | "termsEdition"> {
  get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined>;
  commit(writes: readonly Write[]): Promise<void>;
  due<K extends Kind>(kind: K, now: number, limit: number, exceptGroups?: readonly string[]): Promise<Records[K][]>;
  list<K extends Kind>(kind: K, listing: Listing): Promise<Records[K][]>;
  mentioning<K extends Kind>(kind: K, text: string): Promise<Records[K][]>;
  ordersWith(terms: readonly string[], listing: OrderListing): Promise<Records["orders"][]>;
  salesSince(firstDay: string): Promise<SalesRow[]>;
  /** Counts one event in the key's current window. */
  tally(key: string, windowMs: number): ReturnType<Tally>;
  /** As `tally`, for a whole number of any sign. A count stops at 0. Without it, replicas share only the budgets of requests. */
  tallyAmount?(key: string, windowMs: number, amount: number): ReturnType<Tally>;
}

/** A store may ask about an order that it has held since before format 3. */
export function factsOf(order: OrderRecord): OrderFacts {
  return factsOfPlural(toPlural("orders", order));
}

type RecordMethods = Pick<PluralStore, "get" | "commit" | "due" | "list" | "mentioning" | "ordersWith">;

function converting(store: RecordMethods, onRead: Conversion, onWrite: Conversion): RecordMethods {
  const all = async <K extends Kind>(kind: K, found: Promise<PluralRecords[K][]>): Promise<PluralRecords[K][]> =>
    (await found).map((record) => onRead(kind, record));
  return {
    async get(kind, id) {
      const record = await store.get(kind, id);
      return record && onRead(kind, record);
    },
    commit: (writes) => store.commit(converted(writes, onWrite)),
    due: (kind, ...rest) => all(kind, store.due(kind, ...rest)),
    list: (kind, listing) => all(kind, store.list(kind, listing)),
    mentioning: (kind, text) => all(kind, store.mentioning(kind, text)),
    ordersWith: (terms, listing) => all("orders", store.ordersWith(terms, listing)),
  };
}

/** For the core. The store has had no migration, so an older record is upgraded as it is read. */
export function liftStore(store: Store, currency: string): PluralStore {
  const tallyAmount = store.tallyAmount?.bind(store) ?? memoryTally();
  return overlay(store, {
    ...converting(store, toPlural, toBothFormats),
    tally: (key: string, windowMs: number, amount?: number) =>
      amount === undefined ? store.tally(key, windowMs) : tallyAmount(key, windowMs, amount),
    salesSince: async (firstDay: string) =>
      (await store.salesSince(firstDay)).map((row) => ({ ...row, currency: row.currency ?? currency })),
  });
}

/** For a merchant's code. What it writes is stored in format 3 alone. */
export function storeInBoth(store: PluralStore): Store & PluralStore {
  const plain: PluralStore & Pick<Store, "tallyAmount"> = {
    ...converting(store, toBothFormats, toPlural),
    termsEdition: store.termsEdition,
    salesSince: (firstDay) => store.salesSince(firstDay),
    catchUpOrderFacts: store.catchUpOrderFacts?.bind(store),
    purge: (now, limit) => store.purge(now, limit),
    tally: (key, windowMs, amount) => store.tally(key, windowMs, amount),
    tallyAmount: (key, windowMs, amount) => store.tally(key, windowMs, amount),
    watch: (watcher) => store.watch(watcher),
  };
  return plain as Store & PluralStore;
}
