// What every stored record has, and whose it is.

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

/** Weakest first. */
export const PROOFS = ["none", "signed", "registered"] as const;
export type Proof = (typeof PROOFS)[number];

/** The creator of a resource, as it was at the time. */
export interface Owner {
  platform?: string;
  proof: Proof;
  release: string;
  capabilities: string[];
  webhookUrl?: string;
}

export interface OwnedRecord extends StoredRecord {
  owner: Owner;
  /** Proves the buyer. It appears only in the resource's `continue_url` or `permalink_url`. */
  secret: string;
}
