// The first page: what needs a hand, what agents bought, and why they did not.
import type { Overview } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Empty, Loaded, Problem } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { count, dayName, money, sentence } from "../format.ts";
import { Failures } from "../overview/failures.tsx";
import { addUp, type Grouping, inCurrency, type Series, seriesOf } from "../overview/figures.ts";
import { Funnel, Revenue, STAGES } from "../overview/plots.tsx";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

const RANGES = ["7", "30", "90", "365"].map((days): [string, string] => [days, `${days} days`]);
const GROUPINGS: [Grouping, string][] = [
  ["platform", "By platform"],
  ["transport", "By transport"],
];

function Waiting({ page, list, about }: { page: string; list: "flags" | "deliveries"; about: string }): JSX.Element {
  const { value, error, reload } = useReading<{ flags?: unknown[]; deliveries?: unknown[]; cursor?: string }>(
    withQuery(page, { state: list === "deliveries" ? "failed" : undefined }),
  );
  const waiting = value?.[list]?.length;
  if (!waiting) return <Problem text={error} onRetry={reload} />;
  return (
    <a class="notice waiting" href={linkTo(page)}>
      {about}: {waiting}
      {value?.cursor && " or more"}
    </a>
  );
}

function Headlines({ overview, currency }: { overview: Overview; currency: string }): JSX.Element {
  const { revenue, orders, refunded } = addUp(overview.sales);
  const headlines = [
    ["Revenue", money(revenue, currency)],
    ["Orders", count(orders)],
    ["Average order", orders > 0 ? money(Math.round(revenue / orders), currency) : "–"],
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

/** The figures below leave these out, because amounts in different currencies cannot be added. */
function OtherCurrencies({ overview, currency }: { overview: Overview; currency: string }): JSX.Element | null {
  const others = [...new Set(overview.sales.map((row) => row.currency))].filter((other) => other !== currency);
  if (others.length === 0) return null;
  const revenues = others.map((other) => money(addUp(inCurrency(overview, other).sales).revenue, other));
  return (
    <p class="notice">
      These figures are of sales in {currency}. Revenue in other currencies: {revenues.join(", ")}.
    </p>
  );
}

function Sales({ overview, shop, query }: PageProps & { overview: Overview }): JSX.Element {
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
    ["Revenue", ({ revenue }) => money(revenue, shop.currency), "figure"],
    ["Refunded", ({ refunded }) => money(refunded, shop.currency), "figure"],
  ];
  return (
    <div class="card stack">
      <div class="row between">
        <h2>From search to sale</h2>
        <Tabs page="overview" query={{ ...query, by: grouping }} name="by" label="Grouping" options={GROUPINGS} />
      </div>
      <div class="plots">
        <Funnel series={series} />
        <Revenue overview={overview} series={series} currency={shop.currency} />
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
      <Waiting page="attention" list="flags" about="Payments that need your attention" />
      <Waiting page="deliveries" list="deliveries" about="Webhooks and emails that were given up" />
      <Loaded from={reading}>
        {(whole) => {
          const overview = inCurrency(whole, shop.currency);
          return (
            <>
              <OtherCurrencies overview={whole} currency={shop.currency} />
              <Headlines overview={overview} currency={shop.currency} />
              <Sales overview={overview} shop={shop} query={query} />
              <Failures failures={overview.failures} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}
