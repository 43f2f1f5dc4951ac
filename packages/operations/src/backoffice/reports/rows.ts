// Rows of counts, in a bounded number however many names callers invent.
import type { Proof } from "../../ports/records/record.ts";

export interface Row {
  proof: Proof;
  count: number;
  /** The time of the latest. */
  at: number;
}

export interface RowRules<Kind extends Row> {
  /** Each proof has its own allowance, so strangers cannot use up another's. */
  room: Record<Proof, number>;
  keyOf(row: Kind): string;
  /** A copy without what a caller chose, for a row that finds no room. There are few such, and they take none. */
  unnamed(row: Kind): Kind;
  /** Adds what a row has besides its count and time. */
  addTo?(known: Kind, row: Kind): void;
}

export class Rows<Kind extends Row> {
  readonly #rules: RowRules<Kind>;
  readonly #rows = new Map<string, Kind>();
  readonly #taken: Record<Proof, number> = { none: 0, signed: 0, registered: 0 };

  constructor(rules: RowRules<Kind>) {
    this.#rules = rules;
  }

  count(row: Kind): void {
    const { room, keyOf, unnamed, addTo } = this.#rules;
    const key = keyOf(row);
    const known = this.#rows.get(key);
    if (known) {
      addTo?.(known, row);
      known.count += row.count;
      known.at = Math.max(known.at, row.at);
      return;
    }
    const rest = unnamed(row);
    if (keyOf(rest) === key || this.#taken[row.proof]++ < room[row.proof]) this.#rows.set(key, Object.assign({}, row));
    else this.count(rest);
  }

  add(rows: readonly Kind[] = []): this {
    for (const row of rows) this.count(row);
    return this;
  }

  stored(): Kind[] {
    return [...this.#rows.values()];
  }
}

export const mostFrequentFirst = (a: Omit<Row, "proof">, b: Omit<Row, "proof">): number =>
  b.count - a.count || b.at - a.at;
