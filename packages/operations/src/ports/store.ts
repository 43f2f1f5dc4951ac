// The gateway's own state: revisioned records, written together or not at all.
import { setTimeout as sleep } from "node:timers/promises";
import type { SalesRow } from "@tillgate/admin-api";
import { Fault } from "@tillgate/protocol";
import type { Delivery } from "../kernel/outbox/delivery.ts";
import type { KeyRecord } from "../kernel/pipeline/idempotency.ts";
import type { CartRecord } from "../sale/cart.ts";
import type { CheckoutRecord } from "./records/checkout.ts";
import type { OrderRecord } from "./records/order.ts";

export { factsOf, type OrderFacts, SALES_PLATFORMS_A_DAY } from "../sale/order/facts.ts";
export type { OrderRecord };

/** Times are milliseconds since the epoch. */
export interface StoredRecord {
  id: string;
  /** 1 when first written, and one more with each write. */
  revision: number;
  createdAt: number;
  /** A name, not unique, that the record can be listed by. */
  group?: string;
  /** When background work on this record is next due. */
  dueAt?: number;
  /** When the record may be deleted. */
  purgeAt?: number;
}

/** Small state with no table of its own. Its id starts with its owner's name and a colon. */
export interface Note<Value = unknown> extends StoredRecord {
  value: Value;
}

export interface Records {
  checkouts: CheckoutRecord;
  carts: CartRecord;
  orders: OrderRecord;
  outbox: Delivery;
  idempotency_keys: KeyRecord;
  notes: Note;
}

export type Kind = keyof Records;

/** With `remove`, the record is deleted instead, under the same rule for its revision. */
export type Write = { [K in Kind]: { kind: K; record: Records[K]; remove?: boolean } }[Kind];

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

export type Watcher = (kind: Kind, id: string) => void;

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
  ordersWith(terms: readonly string[], listing: Omit<Listing, "group">): Promise<OrderRecord[]>;
  /** The sums of the committed orders' `factsOf`, from that day on, sorted by day, platform and transport. */
  salesSince(firstDay: string): Promise<SalesRow[]>;
  /** Deletes up to `limit` records of each kind whose `purgeAt` has come, and says how many it deleted. */
  purge(now: number, limit: number): Promise<number>;
  /** Counts one event in the key's current window, together with every process on this store. It need not be durable. */
  tally(key: string, windowMs: number): Promise<{ count: number; msLeft: number }>;
  /** Tells of each record that any gateway on this store has committed, until the returned function is called. */
  watch(watcher: Watcher): () => void;
}

const MAX_ATTEMPTS = 20;

/** Runs `work`, which reads and then commits, again for as long as another writer comes first. */
export async function retryingConflicts<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
    await sleep(Math.random() * attempt * 5);
  }
  throw new Fault("unavailable", "Other calls are changing the same resource. Repeat this one.", { retryAfter: 1 });
}

/** The next revision of a record. */
export function revise<R extends StoredRecord>(record: R, changes: Partial<R>): R {
  return { ...record, ...changes, revision: record.revision + 1 };
}

/** The identity of a record that replaces `previous`, or is the first of its id. */
export function successor(id: string, previous: StoredRecord | undefined, now: number): StoredRecord {
  return { id, revision: (previous?.revision ?? 0) + 1, createdAt: previous?.createdAt ?? now };
}
