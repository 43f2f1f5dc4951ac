// The funnel and the revenue plot. Widths are percentages, so that text keeps its size on any screen.
import type { Overview } from "@tillgate/admin-api";
import { exponentOf, sum } from "@tillgate/protocol/money";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Column, Table } from "../components/table.tsx";
import { count, money, sentence } from "../format.ts";
import { type Period, periodsOf, type Series } from "./figures.ts";

export const STAGES = ["searches", "carts", "checkouts", "orders"] as const;

const percent = (share: number): string => `${share * 100}%`;

export function Funnel({ series }: { series: Series[] }): JSX.Element {
  const stages = STAGES.map((stage) => {
    const counts = series.map((each) => each[stage]);
    return { name: sentence(stage), counts, total: sum(counts) };
  });
  const longest = Math.max(1, ...stages.map(({ total }) => total));
  const summary = stages.map(({ name, total }) => `${name}: ${count(total)}`).join(". ");
  return (
    <div class="stack">
      <h3>Funnel</h3>
      <svg role="img" aria-label={`Funnel. ${summary}`} width="100%" height="220">
        {stages.map(({ name, counts, total }, row) => (
          <g key={name} transform={`translate(0 ${row * 56})`}>
            <text y="14">{name}</text>
            <text y="14" x="100%" text-anchor="end" class="strong">
              {count(total)}
            </text>
            <rect class="track" y="22" width="100%" height="24" />
            {counts.map((value, index) => (
              <rect
                key={index}
                class={`series-${index}`}
                x={percent(sum(counts.slice(0, index)) / longest)}
                width={percent(value / longest)}
                y="22"
                height="24"
              >
                <title>{`${series[index]?.name}: ${count(value)}`}</title>
              </rect>
            ))}
          </g>
        ))}
      </svg>
    </div>
  );
}

const BASELINE = 198;
const HEIGHT = 180;

/** A round step of which four reach `highest`. */
function stepFor(highest: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(highest / 4));
  return magnitude * ([1, 1.5, 2, 2.5, 3, 4, 5, 6, 8].find((factor) => factor * magnitude * 4 >= highest) ?? 10);
}

interface RevenueProps {
  overview: Overview;
  series: Series[];
  currency: string;
}

export function Revenue({ overview, series, currency }: RevenueProps): JSX.Element {
  const [isTable, setTable] = useState(false);
  const { unit, periods } = periodsOf(overview, series);
  const major = 10 ** exponentOf(currency);
  const highest = Math.max(...periods.map(({ revenue }) => sum(revenue)));
  const step = stepFor(Math.max(highest, 40 * major));
  const heightOf = (amount: number): number => (amount / (4 * step)) * HEIGHT;
  const short = new Intl.NumberFormat(undefined, {
    style: "currency",
    currency,
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const columns: Column<Period>[] = [
    [unit === "day" ? "Day" : "Week from", ({ name }) => name],
    ["Total", ({ revenue }) => money(sum(revenue), currency), "figure"],
    ...series.map(({ name }, i): Column<Period> => [name, ({ revenue }) => money(revenue[i] ?? 0, currency), "figure"]),
  ];
  const title = `Net revenue by ${unit}`;
  return (
    <div class="stack revenue">
      <div class="row between">
        <h3>{title}</h3>
        <button type="button" class="small" onClick={() => setTable(!isTable)}>
          {isTable ? "Show as a plot" : "Show as a table"}
        </button>
      </div>
      {isTable ? (
        <Table name={title} rows={periods} columns={columns} />
      ) : (
        <div class="axis">
          <svg role="img" aria-label={`${title}, at most ${money(highest, currency)}`} width="100%" height="220">
            {[0, 1, 2, 3, 4].map((tick) => (
              <g key={tick} transform={`translate(0 ${BASELINE - heightOf(tick * step)})`}>
                <line x2="100%" />
                <text x="-8" y="4" text-anchor="end">
                  {short.format((tick * step) / major)}
                </text>
              </g>
            ))}
            {periods.map(({ name, revenue }, column) =>
              revenue.map((amount, index) => (
                <rect
                  key={`${column} ${index}`}
                  class={`series-${index}`}
                  x={percent((column + 0.12) / periods.length)}
                  width={percent(0.76 / periods.length)}
                  y={BASELINE - heightOf(sum(revenue.slice(0, index + 1)))}
                  height={heightOf(amount)}
                >
                  <title>{`${name}, ${series[index]?.name}: ${money(amount, currency)}`}</title>
                </rect>
              )),
            )}
            <text y="216">{periods[0]?.name}</text>
            <text y="216" x="50%" text-anchor="middle">
              {periods[Math.floor(periods.length / 2)]?.name}
            </text>
            <text y="216" x="100%" text-anchor="end">
              {periods.at(-1)?.name}
            </text>
          </svg>
        </div>
      )}
    </div>
  );
}
