// The invoices that are not settled, by due date, and the customers who are approved for them.
import type { InvoiceList, InvoiceTotal, InvoiceView } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { OrderLink } from "../components/values.tsx";
import { money } from "../format.ts";
import { Approvals } from "../invoices/approvals.tsx";
import { RecordTransfer } from "../invoices/record.tsx";
import { dayInFull, InvoiceBadge } from "../invoices/standing.tsx";
import { useReading } from "../requests.ts";
import { may } from "../rights.ts";

const TABS: [string, string][] = [
  ["", "Not settled"],
  ["overdue", "Overdue"],
  ["to_repay", "To repay"],
  ["customers", "Approved customers"],
];

const TOTALS: Column<InvoiceTotal>[] = [
  ["Currency", ({ currency }) => currency],
  ["Owed to you", ({ due, currency }) => money(due, currency), "figure"],
  ["Of that, overdue", ({ overdue, currency }) => money(overdue, currency), "figure"],
  ["Yours to repay", ({ to_repay, currency }) => money(to_repay, currency), "figure"],
];

function Unsettled({ shop, query }: PageProps): JSX.Element {
  const reading = useReading<InvoiceList>(
    withQuery("invoices", { status: query.show, cursor: query.cursor, limit: PAGE_SIZE }),
  );
  const columns: Column<InvoiceView>[] = [
    ["Order", ({ order_id, order_label }) => <OrderLink id={order_id}>{order_label}</OrderLink>],
    ["Status", (invoice) => <InvoiceBadge invoice={invoice} />],
    ["Due by", ({ due_on }) => dayInFull(due_on)],
    ["Balance", ({ due, to_repay, currency }) => money(due - to_repay, currency), "figure"],
    ["Customer", ({ customer }) => customer, "prose"],
  ];
  if (may(shop, "manage"))
    columns.push(["Record", (invoice) => <RecordTransfer invoice={invoice} onChanged={reading.reload} />]);
  return (
    <Loaded from={reading}>
      {({ invoices, totals, cursor }) => (
        <>
          {totals.length > 0 && <Table name="Totals" rows={totals} columns={TOTALS} />}
          <Table
            name="Invoices"
            rows={invoices}
            columns={columns}
            keyOf={({ order_id }) => order_id}
            empty="There is no such invoice. One that is settled is on its order's page."
          />
          <Pager page="invoices" query={query} next={cursor} />
        </>
      )}
    </Loaded>
  );
}

export function Invoices({ shop, query }: PageProps): JSX.Element {
  const View = query.show === "customers" ? Approvals : Unsettled;
  return (
    <>
      <Heading title="Invoices" about={`Days are in ${shop.timezone}`} />
      <div class="row filters">
        <Tabs page="invoices" query={query} name="show" label="Show" options={TABS} />
      </div>
      <View shop={shop} query={query} />
    </>
  );
}
