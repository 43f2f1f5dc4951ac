// The running totals of sales, by day, platform, transport and currency.

import type { SalesRow } from "@tillgate/operations";
import { type OrderFacts, SALES_PLATFORMS_A_DAY } from "@tillgate/operations";
import { preparedFor } from "../prepared.ts";
import { takeTurn } from "../transactions.ts";
import type { OrderTables } from "./tables.ts";

export const GUEST = "guest";
const OTHER = "other";
/** Longer URLs would not fit into a PostgreSQL index. */
const LONGEST_PLATFORM_BYTES = 2048;
const ROWS_AT_ONCE = 500;

/** Says which name an order's sales go under. It serves one transaction, and must be asked before `addSales`. */
export function platformNamer(tables: OrderTables): (facts: OrderFacts) => Promise<string> {
  const days = new Map<string, Set<string>>();
  let hasTurn = false;

  async function namedOn(day: string): Promise<Set<string>> {
    const known = days.get(day);
    if (known) return known;
    const rows = await tables.selectFrom("daily_sales").select("platform").where("day", "=", day).execute();
    const named = new Set(rows.map(({ platform }) => platform).filter((name) => name !== GUEST && name !== OTHER));
    days.set(day, named);
    return named;
  }

  return async function nameFor(facts): Promise<string> {
    const { day, platform, isRegistered } = facts;
    if (platform === undefined) return GUEST;
    if (Buffer.byteLength(platform) > LONGEST_PLATFORM_BYTES) return OTHER;
    const named = await namedOn(day);
    if (named.has(platform)) return platform;
    if (named.size >= SALES_PLATFORMS_A_DAY && !isRegistered) return OTHER;
    if (hasTurn) {
      named.add(platform);
      return platform;
    }
    // Only a platform's first sale of a day waits here, so that two cannot both take the last place.
    await takeTurn(tables, "sales platforms");
    hasTurn = true;
    days.clear();
    return nameFor(facts);
  };
}

/** Adds in place, and locks the rows in one order, so that commits neither conflict nor deadlock. */
export async function addSales(tables: OrderTables, changes: readonly SalesRow[]): Promise<void> {
  const sums = new Map<string, SalesRow>();
  for (const { day, platform, transport, currency, orders, revenue, refunded } of changes) {
    const key = `${day} ${platform} ${transport} ${currency}`;
    const sum = sums.get(key) ?? { day, platform, transport, currency, orders: 0, revenue: 0, refunded: 0 };
    sum.orders += orders;
    sum.revenue += revenue;
    sum.refunded += refunded;
    sums.set(key, sum);
  }
  const rows = [...sums]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, row]) => row)
    .filter(({ orders, revenue, refunded }) => orders || revenue || refunded);
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await tables
      .insertInto("daily_sales")
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict.columns(["day", "platform", "transport", "currency"]).doUpdateSet((row) => ({
          orders: row("daily_sales.orders", "+", row.ref("excluded.orders")),
          revenue: row("daily_sales.revenue", "+", row.ref("excluded.revenue")),
          refunded: row("daily_sales.refunded", "+", row.ref("excluded.refunded")),
        })),
      )
      .execute();
  }
}

/** It changes no row unless the day has had such a sale, under the platform's own name. */
export const addToKnownSales = preparedFor((tables: OrderTables, sales: SalesRow) =>
  tables
    .updateTable("daily_sales")
    .set((row) => ({
      orders: row("orders", "+", sales.orders),
      revenue: row("revenue", "+", sales.revenue),
      refunded: row("refunded", "+", sales.refunded),
    }))
    .where("day", "=", sales.day)
    .where("platform", "=", sales.platform)
    .where("transport", "=", sales.transport)
    .where("currency", "=", sales.currency),
);

/** A sum beyond 2^53 is rounded. */
export function salesSince(tables: OrderTables, firstDay: string): Promise<SalesRow[]> {
  return tables
    .selectFrom("daily_sales")
    .select(["day", "platform", "transport", "currency", "orders"])
    .select((row) => [
      row.cast<number>("revenue", "double precision").as("revenue"),
      row.cast<number>("refunded", "double precision").as("refunded"),
    ])
    .where("day", ">=", firstDay)
    .where("orders", ">", 0)
    .orderBy("day")
    .orderBy("platform")
    .orderBy("transport")
    .orderBy("currency")
    .execute();
}
