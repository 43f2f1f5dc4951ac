// A store in memory, which has no migrations and knows nothing of currencies.
import {
  Conflict,
  factsOf,
  type Kind,
  type Listing,
  type Records,
  SALES_PLATFORMS_A_DAY,
  type SalesRow,
  type Store,
  type StoredRecord,
  type Watcher,
  type Write,
} from "tillgate";

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
const newestFirst = (a: Pick<StoredRecord, "createdAt" | "id">, b: StoredRecord): number =>
  b.createdAt - a.createdAt || compare(b.id, a.id);

function page<Record extends StoredRecord>(records: Record[], { group, after, limit }: Listing): Record[] {
  return records
    .filter((record) => (group === undefined || record.group === group) && (!after || newestFirst(after, record) < 0))
    .sort(newestFirst)
    .slice(0, limit);
}

export class MemoryStore implements Store {
  readonly bodies = new Map<string, string>();
  readonly #watchers = new Set<Watcher>();
  readonly #tallies = new Map<string, { count: number; until: number }>();

  #all<K extends Kind>(kind: K): Records[K][] {
    return [...this.bodies].filter(([key]) => key.startsWith(`${kind} `)).map(([, body]) => JSON.parse(body));
  }

  async get<K extends Kind>(kind: K, id: string): Promise<Records[K] | undefined> {
    return this.#all(kind).find((record) => record.id === id);
  }

  async commit(writes: readonly Write[]): Promise<void> {
    for (const { kind, record } of writes) {
      const stored = this.#all(kind).find(({ id }) => id === record.id);
      if (record.revision !== (stored?.revision ?? 0) + 1) throw new Conflict();
    }
    for (const { kind, record, remove } of writes) {
      if (remove) this.bodies.delete(`${kind} ${record.id}`);
      else this.bodies.set(`${kind} ${record.id}`, JSON.stringify(record));
      for (const watcher of this.#watchers) watcher(kind, record.id);
    }
  }

  async due<K extends Kind>(
    kind: K,
    now: number,
    limit: number,
    except: readonly string[] = [],
  ): Promise<Records[K][]> {
    return this.#all(kind)
      .filter(({ dueAt, group }) => dueAt !== undefined && dueAt <= now && !(group && except.includes(group)))
      .sort((a, b) => (a.dueAt ?? 0) - (b.dueAt ?? 0))
      .slice(0, limit);
  }

  async list<K extends Kind>(kind: K, listing: Listing): Promise<Records[K][]> {
    return page(this.#all(kind), listing);
  }

  async mentioning<K extends Kind>(kind: K, text: string): Promise<Records[K][]> {
    const folded = (each: string): string => each.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
    return this.#all(kind).filter((record) => folded(JSON.stringify(record)).includes(folded(text)));
  }

  async ordersWith(terms: readonly string[], listing: Omit<Listing, "group">): Promise<Records["orders"][]> {
    const matches = (order: Records["orders"]): boolean => terms.every((term) => factsOf(order).terms.includes(term));
    return terms.length === 0 ? [] : page(this.#all("orders").filter(matches), listing);
  }

  async salesSince(firstDay: string): Promise<SalesRow[]> {
    const rows = new Map<string, SalesRow>();
    const named = new Set<string>();
    for (const { day, transport, revenue, refunded, ...facts } of this.#all("orders").map(factsOf)) {
      const hasRoom = [...named].filter((name) => name.startsWith(day)).length < SALES_PLATFORMS_A_DAY;
      if (facts.platform && (hasRoom || facts.isRegistered)) named.add(day + facts.platform);
      const platform = facts.platform ? (named.has(day + facts.platform) ? facts.platform : "other") : "guest";
      const key = `${day} ${platform} ${transport}`;
      const row: SalesRow = rows.get(key) ?? { day, platform, transport, orders: 0, revenue: 0, refunded: 0 };
      rows.set(key, {
        ...row,
        orders: row.orders + 1,
        revenue: row.revenue + revenue,
        refunded: row.refunded + refunded,
      });
    }
    return [...rows].sort(([a], [b]) => compare(a, b)).flatMap(([, row]) => (row.day >= firstDay ? row : []));
  }

  async purge(now: number, limit: number): Promise<number> {
    const deleted = new Map<string, number>();
    for (const [key, body] of this.bodies) {
      const [kind = ""] = key.split(" ");
      const count = deleted.get(kind) ?? 0;
      if (count < limit && JSON.parse(body).purgeAt <= now && this.bodies.delete(key)) deleted.set(kind, count + 1);
    }
    return [...deleted.values()].reduce((total, count) => total + count, 0);
  }

  async tally(key: string, windowMs: number): Promise<{ count: number; msLeft: number }> {
    const [known, now] = [this.#tallies.get(key), Date.now()];
    const tally = known && known.until > now ? known : { count: 0, until: now + windowMs };
    this.#tallies.set(key, tally);
    return { count: ++tally.count, msLeft: tally.until - now };
  }

  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }
}
