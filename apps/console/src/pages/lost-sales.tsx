// Why agents did not buy: lost sales by cause, and the searches that found nothing.
import type { EmptySearch, LostCase, LostCause, LostSalesView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { Time } from "../components/values.tsx";
import { count, money } from "../format.ts";
import { Amounts, Platform, subjectName } from "../lost-sales/parts.tsx";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

const RANGES = ["7", "30", "90", "365"].map((days): [string, string] => [days, `${days} days`]);

const SUBJECT: Column<LostCase> = [
  "Item or country",
  (each) =>
    each.item?.title ? <a href={linkTo("products", { q: each.item.title })}>{subjectName(each)}</a> : subjectName(each),
  "prose",
];

const CASES: Column<LostCase>[] = [
  ["Sales", (each) => count(each.count), "figure"],
  ["Amount", (each) => <Amounts of={each} />, "figure"],
  ["Platform", (each) => <Platform of={each} />, "prose"],
  [
    "Last call",
    ({ last_at, last_request_id }) => (
      <>
        <a href={linkTo("calls", { request_id: last_request_id })}>
          <Time at={last_at} />
        </a>
        <small>{last_request_id}</small>
      </>
    ),
  ],
];

const SEARCHES: Column<EmptySearch>[] = [
  [
    "Search",
    ({ query, filtered }) => (
      <>
        {query === undefined ? "Others" : <bdi>“{query}”</bdi>}
        {query === undefined && <small>Their words looked personal, or found no room in this list.</small>}
        {filtered && <small>With a filter on price or category</small>}
      </>
    ),
    "prose",
  ],
  ["Times", (search) => count(search.count), "figure"],
  ["Last", ({ last_at }) => <Time at={last_at} />],
];

function Cause({ cause: { title, cure, cases, amounts, count: sales } }: { cause: LostCause }): JSX.Element {
  const figures = amounts.map(({ amount, currency }) => money(amount, currency));
  return (
    <div class="card stack">
      <div class="row between">
        <h2>{title}</h2>
        <b>{[`${count(sales)} lost`, ...figures].join(" · ")}</b>
      </div>
      <p>{cure}</p>
      <Table name={title} rows={cases} columns={cases.some(subjectName) ? [SUBJECT, ...CASES] : CASES} />
    </div>
  );
}

export function LostSales({ query }: PageProps): JSX.Element {
  const { days = "30" } = query;
  const reading = useReading<LostSalesView>(withQuery("lost-sales", { days }));
  return (
    <>
      <Heading title="Lost sales" about="Attempts that met an obstacle and have not been bought. Each counts once.">
        <Tabs page="lost-sales" query={{ ...query, days }} name="days" label="Days" options={RANGES} />
      </Heading>
      <Loaded from={reading}>
        {({ causes, searches }) => (
          <>
            {causes.length === 0 && <Empty>No sale was lost to an obstacle in these days.</Empty>}
            {causes.map((cause) => (
              <Cause key={cause.cause} cause={cause} />
            ))}
            <div class="card stack">
              <h2>Searches that found nothing</h2>
              <p>Add these words to a product that fits, or consider selling one. They are kept for 30 days.</p>
              <Table name="Searches that found nothing" rows={searches} columns={SEARCHES} empty="There were none." />
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}
