// The extra writes of a commit that has orders: their search terms and their part of the sales figures.

import { factsOf, type OrderFacts, type SalesRow, type Write } from "@tillgate/operations";
import { type CompiledQuery, sql } from "kysely";
import { preparedFor } from "../prepared.ts";
import { addSales, addToKnownSales, GUEST, platformNamer } from "./sales.ts";
import type { Entry, OrderTables } from "./tables.ts";
import { numberOfTerm, postTerms, postTermsOf, withdrawTerms } from "./terms.ts";

export type OrderWrite = Extract<Write, { kind: "orders" }>;

const ORDERS_AT_ONCE = 1000;

const shareOf = (entry: Entry, sign: 1 | -1): SalesRow => ({
  ...entry,
  orders: sign,
  revenue: sign * entry.revenue,
  refunded: sign * entry.refunded,
});

const isSame = (a: Entry, b: Entry): boolean => (Object.keys(a) as (keyof Entry)[]).every((key) => a[key] === b[key]);

function entryOf({ id, createdAt }: OrderWrite["record"], facts: OrderFacts, platform: string): Entry {
  const { day, transport, currency, revenue, refunded } = facts;
  const terms = JSON.stringify(facts.terms.map(numberOfTerm));
  return { id, created_at: createdAt, day, platform, transport, currency, revenue, refunded, terms };
}

const insertEntry = preparedFor((tables: OrderTables, entry: Entry) =>
  tables.insertInto("order_entries").values(entry),
);

/**
 * For an order that has no entry, without reading anything. The last statement changes no row for the first sale of its
 * kind in a day, which is left to `deriveFromOrders`.
 */
export function deriveFromNewOrder(tables: OrderTables, { record }: OrderWrite): CompiledQuery[] {
  const facts = factsOf(record);
  const entry = entryOf(record, facts, facts.platform ?? GUEST);
  return [insertEntry(tables, entry), postTermsOf(tables, entry.id), addToKnownSales(tables, shareOf(entry, 1))];
}

/** Call it in the commit's transaction once the orders are written: their locks guard their entries. */
export async function deriveFromOrders(tables: OrderTables, writes: readonly OrderWrite[]): Promise<void> {
  const nameFor = platformNamer(tables);
  const sales: SalesRow[] = [];

  /** An order stays under the name that it was first counted under. */
  async function entryAfter({ record }: OrderWrite, before: Entry | undefined): Promise<Entry> {
    const facts = factsOf(record);
    return entryOf(record, facts, before?.platform ?? (await nameFor(facts)));
  }

  for (let start = 0; start < writes.length; start += ORDERS_AT_ONCE) {
    const batch = writes.slice(start, start + ORDERS_AT_ONCE);
    const ids = batch.map(({ record }) => record.id);
    const stored = await tables.selectFrom("order_entries").selectAll().where("id", "in", ids).execute();
    const entries = new Map(stored.map((entry) => [entry.id, entry]));
    const fresh: Entry[] = [];
    for (const write of batch) {
      const before = entries.get(write.record.id);
      const after = write.remove ? undefined : await entryAfter(write, before);
      if (before && after && isSame(before, after)) continue;
      if (before) {
        await withdrawTerms(tables, before, after);
        await tables.deleteFrom("order_entries").where("id", "=", before.id).execute();
        sales.push(shareOf(before, -1));
      }
      if (after) fresh.push(after);
    }
    if (fresh.length === 0) continue;
    await tables.insertInto("order_entries").values(fresh).execute();
    await postTerms(tables, sql`order_entries.id in (${sql.join(fresh.map(({ id }) => id))})`);
    sales.push(...fresh.map((entry) => shareOf(entry, 1)));
  }
  await addSales(tables, sales);
}

/** Brings the derived tables into step with every stored order. */
export async function deriveFromAllOrders(tables: OrderTables): Promise<void> {
  const pages = tables.selectFrom("orders").select(["id", "body"]).orderBy("id").limit(ORDERS_AT_ONCE);
  let page = await pages.execute();
  while (page.length > 0) {
    const writes = page.map(({ body }): OrderWrite => ({ kind: "orders", record: JSON.parse(body) }));
    await deriveFromOrders(tables, writes);
    page = await pages.where("id", ">", page.at(-1)?.id ?? "").execute();
  }
}
