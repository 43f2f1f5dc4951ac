// The gateway's own state: revisioned records, written together or not at all.
import type { CheckoutRecord } from "../checkout/record.ts";
import type { OrderRecord } from "../order/record.ts";
import type { KeyRecord } from "../pipeline/idempotency.ts";

/** Times are milliseconds since the epoch. */
export interface StoredRecord {
  id: string;
  /** 1 when first written, and one more with each write. */
  revision: number;
  createdAt: number;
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
  orders: OrderRecord;
  idempotency_keys: KeyRecord;
  notes: Note;
}

export type Kind = keyof Records;

export type Write = { [K in Kind]: { kind: K; record: Records[K] } }[Kind];

/** Another writer came first. Nothing was written; read again and decide again. */
export class Conflict extends Error {
  override readonly name = "Conflict";
}

/** A store that cannot be reached throws the fault `unavailable`. */
export interface Store {
  get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined>;
  /**
   * Resolves once every record is on disk. Throws `Conflict`, and writes none, unless each
   * record's revision is exactly one more than the stored one's.
   */
  commit(writes: readonly Write[]): Promise<void>;
  /** Records whose `dueAt` has come, the longest overdue first. */
  due<K extends Kind>(kind: K, now: number, limit: number): Promise<Records[K][]>;
}

/** The next revision of a record. */
export function revise<R extends StoredRecord>(record: R, changes: Partial<R>): R {
  return { ...record, ...changes, revision: record.revision + 1 };
}

/** The identity of a record that replaces `previous`, or is the first of its id. */
export function successor(id: string, previous: StoredRecord | undefined, now: number): StoredRecord {
  return { id, revision: (previous?.revision ?? 0) + 1, createdAt: previous?.createdAt ?? now };
}
