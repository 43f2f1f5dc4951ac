// Adds the daily rows up into the series that the plots draw.
import type { DailyRow, Overview } from "@tillgate/admin-api";
import { dayName, platformName, transportName } from "../format.ts";

export type Grouping = "platform" | "transport";

const MEASURES = ["searches", "carts", "checkouts", "orders", "revenue", "refunded"] as const;
export type Figures = Record<(typeof MEASURES)[number], number>;
type Row = DailyRow & Partial<Figures>;

export interface Series extends Figures {
  name: string;
  rows: Row[];
}

export function addUp(rows: readonly Row[]): Figures {
  const totals = MEASURES.map((name) => [name, rows.reduce((total, row) => total + (row[name] ?? 0), 0)]);
  return Object.fromEntries(totals);
}

/** From here on, revenue is what is left after refunds, cancellations and lost disputes. */
export function netOfRefunds(overview: Overview): Overview {
  return { ...overview, sales: overview.sales.map((row) => ({ ...row, revenue: row.revenue - row.refunded })) };
}

/** Sales in other currencies keep their orders, which the funnel counts, and lose their amounts. */
export function inCurrency(overview: Overview, currency: string): Overview {
  const sales = overview.sales.map((row) => (row.currency === currency ? row : { ...row, revenue: 0, refunded: 0 }));
  return { ...overview, sales };
}

/** As many as there are colours to tell apart. */
const MOST_SERIES = 6;

/** The most revenue first. Those that do not fit are one last series. */
export function seriesOf({ activity, sales }: Overview, grouping: Grouping): Series[] {
  const groups = new Map<string, Row[]>();
  for (const row of [...activity, ...sales]) {
    const rows = groups.get(row[grouping]) ?? [];
    rows.push(row);
    groups.set(row[grouping], rows);
  }
  const seriesFor = (key: string, rows: Row[]): Series => ({
    name: grouping === "platform" ? platformName(key) : transportName(key),
    rows,
    ...addUp(rows),
  });
  const named = [...groups]
    .filter(([key]) => key !== "other")
    .map(([key, rows]) => seriesFor(key, rows))
    .sort((a, b) => b.revenue - a.revenue || b.checkouts - a.checkouts);
  const shown = groups.size > MOST_SERIES ? MOST_SERIES - 1 : MOST_SERIES;
  const rest = [...named.splice(shown).flatMap(({ rows }) => rows), ...(groups.get("other") ?? [])];
  return rest.length > 0 ? [...named, seriesFor("other", rest)] : named;
}

export interface Period {
  name: string;
  /** One amount for each series. */
  revenue: number[];
}

const DAY_MS = 86_400_000;

/** Days, or weeks where days would be too thin to see. Weeks count back from the last day, so the newest is whole. */
export function periodsOf({ from, to }: Overview, series: readonly Series[]): { unit: string; periods: Period[] } {
  const daysBack = (day: string): number => (Date.parse(to) - Date.parse(day)) / DAY_MS;
  const span = daysBack(from) < 90 ? 1 : 7;
  const periods = Array.from({ length: Math.floor(daysBack(from) / span) + 1 }, (_, back) => {
    const start = Date.parse(to) - Math.min((back + 1) * span - 1, daysBack(from)) * DAY_MS;
    return { name: dayName(new Date(start).toISOString()), revenue: series.map(() => 0) };
  });
  series.forEach(({ rows }, index) => {
    for (const { day, revenue = 0 } of rows) {
      const amounts = periods[Math.floor(daysBack(day) / span)]?.revenue;
      if (amounts) amounts[index] = (amounts[index] ?? 0) + revenue;
    }
  });
  return { unit: span === 1 ? "day" : "week", periods: periods.reverse() };
}
