// The gateway's own state: revisioned records, written together or not at all.
import type { CheckoutRecord } from "./records/checkout.ts";
import type { Delivery } from "./records/delivery.ts";
import type { KeyRecord } from "./records/idempotency.ts";
import type { OrderRecord } from "./records/order.ts";
import type { Note, StoredRecord } from "./records/record.ts";
import type { CartRecord } from "./records/session.ts";

export interface Records {
  checkouts: CheckoutRecord;
  carts: CartRecord;
  orders: OrderRecord;
  outbox: Delivery;
  idempotency_keys: KeyRecord;
  notes: Note;
}

export type Kind = keyof Records;

/**
 * With `remove`, the record is deleted instead, under the same rule for its revision. After a write that `isErasure`, a store goes
 * to lengths to keep no copy of what the record held. A removal is one unless it says otherwise.
 */
export type Write = { [K in Kind]: { kind: K; record: Records[K]; remove?: boolean; isErasure?: boolean } }[Kind];

/** Another writer came first. Nothing was written; read again and decide again. */
export class Conflict extends Error {
  override readonly name = "Conflict";
}

export interface Listing {
  group?: string;
  /** The last record of the page before. */
  after?: Pick<StoredRecord, "createdAt" | "id">;
  limit: number;
}

export interface OrderListing extends Omit<Listing, "group"> {
  /** Orders that were created before this are not wanted, so a store may stop there. */
  since?: number;
}

/** What one platform sold over one transport on one day, in UTC, in one currency. */
export interface SalesRow {
  day: string;
  platform: string;
  transport: string;
  currency: string;
  orders: number;
  revenue: number;
  refunded: number;
}

/** An order that was committed without its `factsOf`, and why. */
export interface CaughtUp {
  orderId: string;
  cause: string;
}

export type Watcher = (kind: Kind, id: string) => void;

/** Adds to the key's count in its current window: 1, or an `amount`, which may be 0 or less. A count stops at 0. */
export type Tally = (key: string, windowMs: number, amount?: number) => Promise<{ count: number; msLeft: number }>;

/** A store that cannot be reached throws the fault `unavailable`. */
export interface Store {
  get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined>;
  /**
   * Resolves once every record is on disk. Throws `Conflict`, and writes none, unless each
   * record's revision is exactly one more than the stored one's.
   */
  commit(writes: readonly Write[]): Promise<void>;
  /** Records whose `dueAt` has come, the longest overdue first. */
  due<K extends Kind>(kind: K, now: number, limit: number, exceptGroups?: readonly string[]): Promise<Records[K][]>;
  /** The newest first. */
  list<K extends Kind>(kind: K, listing: Listing): Promise<Records[K][]>;
  /** The records whose JSON holds `text`, in any ASCII letter case. It reads the whole table. */
  mentioning<K extends Kind>(kind: K, text: string): Promise<Records[K][]>;
  /** The orders whose `factsOf` have every one of the terms, the newest first. Without terms, none. */
  ordersWith(terms: readonly string[], listing: OrderListing): Promise<OrderRecord[]>;
  /** The `TERMS_EDITION` that every order's terms were derived under. With any other, orders are found through `list`. */
  readonly termsEdition?: number;
  /** The sums of the committed orders' `factsOf`, from that day on, sorted by day, platform, transport and currency. */
  salesSince(firstDay: string): Promise<SalesRow[]>;
  /** For a store that commits an order even if its facts cannot be written. Writes those, or throws if it still cannot. */
  catchUpOrderFacts?(): AsyncIterable<CaughtUp>;
  /** Deletes up to `limit` records of each kind whose `purgeAt` has come, and says how many it deleted. */
  purge(now: number, limit: number): Promise<number>;
  /** Counts together with every process on this store. It need not be durable. */
  tally: Tally;
  /** Tells of each record that any gateway on this store has committed, until the returned function is called. */
  watch(watcher: Watcher): () => void;
}
