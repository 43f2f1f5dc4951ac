// The most frequent causes of lost sales, and what the merchant can do about each.
import type { LostCause, LostSalesView } from "@tillgate/admin-api";
import { sum } from "@tillgate/protocol/money";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Loaded } from "../components/states.tsx";
import { type Column, Table } from "../components/table.tsx";
import { count } from "../format.ts";
import { Amounts, Platform, subjectName } from "../lost-sales/parts.tsx";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

const CAUSES_SHOWN = 5;

const COLUMNS: Column<LostCause>[] = [
  [
    "Cause",
    ({ title, cure }) => (
      <>
        {title}
        <small>{cure}</small>
      </>
    ),
    "prose",
  ],
  ["Sales", (cause) => <b>{count(cause.count)}</b>, "figure"],
  ["Amount", (cause) => <Amounts of={cause} />, "figure"],
  [
    "Most often",
    ({ cases: [first] }) =>
      first && (
        <>
          {subjectName(first)}
          <small>
            <Platform of={first} />
          </small>
        </>
      ),
    "prose",
  ],
];

export function Losses({ days }: { days: string }): JSX.Element {
  const reading = useReading<LostSalesView>(withQuery("lost-sales", { days }));
  return (
    <div class="card stack">
      <div class="row between">
        <h2>Why agents did not buy</h2>
        <a href={linkTo("lost-sales", { days })}>All lost sales</a>
      </div>
      <Loaded from={reading}>
        {({ causes, searches }) => (
          <>
            <Table
              name="Causes of lost sales"
              rows={causes.slice(0, CAUSES_SHOWN)}
              columns={COLUMNS}
              empty="No sale was lost to an obstacle in these days."
            />
            {searches.length > 0 && (
              <p>
                Searches that found nothing{Number(days) > 30 && " in the last 30 days"}:{" "}
                {count(sum(searches.map((search) => search.count)))}
                {searches[0]?.query && `, most often for “${searches[0].query}”`}
              </p>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
