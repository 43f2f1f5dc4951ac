// The first page: what needs a hand, what agents bought, and why they did not.
import type { Overview } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { count, dayName, money, sentence } from "../format.ts";
import { addUp, type Grouping, inCurrency, netOfRefunds, type Series, seriesOf } from "../overview/figures.ts";
import { Losses } from "../overview/losses.tsx";
import { Funnel, Revenue, STAGES } from "../overview/plots.tsx";
import { ToShip } from "../overview/to-ship.tsx";
import { WhatWaits } from "../overview/waiting.tsx";
import { useReading } from "../requests.ts";

const RANGES = ["7", "30", "90", "365"].map((days): [string, string] => [days, `${days} days`]);
const GROUPINGS: [Grouping, string][] = [
  ["platform", "By platform"],
  ["transport", "By transport"],
];

function Headlines({ overview, currency }: { overview: Overview; currency: string }): JSX.Element {
  const { revenue, orders, refunded } = addUp(overview.sales.filter((row) => row.currency === currency));
  const headlines = [
    ["Net revenue", money(revenue, currency)],
    ["Orders", count(orders)],
    ["Average order", orders > 0 ? money(Math.round((revenue + refunded) / orders), currency) : "–"],
    ["Refunded", money(refunded, currency)],
  ];
  return (
    <dl class="headlines">
      {headlines.map(([title, figure]) => (
        <div key={title} class="card">
          <dt>{title}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

type SalesProps = PageProps & { overview: Overview; currency: string };

/** Amounts in different currencies cannot be added, so the page shows one at a time. */
function Currencies({ overview: { sales }, shop, query, currency }: SalesProps): JSX.Element | null {
  const currencies = [...new Set([shop.currency, ...sales.map((row) => row.currency).sort()])];
  if (currencies.length === 1) return null;
  const options = currencies.map((each): [string, string] => {
    const { revenue } = addUp(sales.filter((row) => row.currency === each));
    return [each, money(revenue, each)];
  });
  return (
    <div class="row">
      <Tabs page="overview" query={{ ...query, currency }} name="currency" label="Currency" options={options} />
      <small>Amounts are of the sales in {currency}. The funnel counts the orders in every currency.</small>
    </div>
  );
}

function Sales({ overview, shop, query, currency }: SalesProps): JSX.Element {
  const grouping = query.by === "transport" ? "transport" : "platform";
  const series = seriesOf(overview, grouping);
  if (series.length === 0)
    return <Empty>No agent came in these days. Choose more days, or give a platform {shop.public_url}.</Empty>;
  const columns: Column<Series>[] = [
    [
      sentence(grouping),
      (each) => (
        <span class="clip" title={each.name}>
          <span class={`swatch series-${series.indexOf(each)}`} /> {each.name}
        </span>
      ),
    ],
    ...STAGES.map((stage): Column<Series> => [sentence(stage), (each) => count(each[stage]), "figure"]),
    ["Net revenue", ({ revenue }) => money(revenue, currency), "figure"],
    ["Refunded", ({ refunded }) => money(refunded, currency), "figure"],
  ];
  return (
    <div class="card stack">
      <div class="row between">
        <h2>From search to sale</h2>
        <Tabs page="overview" query={{ ...query, by: grouping }} name="by" label="Grouping" options={GROUPINGS} />
      </div>
      <div class="plots">
        <Funnel series={series} />
        <Revenue overview={overview} series={series} currency={currency} />
      </div>
      <Table name={`Figures by ${grouping}`} rows={series} columns={columns} />
    </div>
  );
}

export function OverviewPage({ shop, query }: PageProps): JSX.Element {
  const { days = "30" } = query;
  const reading = useReading<Overview>(withQuery("overview", { days }));
  const { value } = reading;
  return (
    <>
      <Heading title="Overview" about={value ? `${dayName(value.from)} to ${dayName(value.to)}, in UTC` : "In UTC"}>
        <Tabs page="overview" query={{ ...query, days }} name="days" label="Days" options={RANGES} />
      </Heading>
      <ToShip />
      <WhatWaits shop={shop} />
      <Loaded from={reading}>
        {(gross) => {
          const whole = netOfRefunds(gross);
          const currency = whole.sales.find((row) => row.currency === query.currency)?.currency ?? shop.currency;
          const overview = inCurrency(whole, currency);
          return (
            <>
              <Currencies overview={whole} shop={shop} query={query} currency={currency} />
              <Headlines overview={overview} currency={currency} />
              <small>
                Net revenue is the orders' totals with shipping and tax, less what was refunded, canceled or lost in
                disputes.
              </small>
              <Sales overview={overview} shop={shop} query={query} currency={currency} />
              <Losses days={days} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
