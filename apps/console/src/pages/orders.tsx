// The orders, the newest first, and their search.
import type { MerchantOrder } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { withQuery } from "../api.ts";
import { Search } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { Badge, OrderLink, Time } from "../components/values.tsx";
import { buyerName, money, platformName, totalIn, transportName } from "../format.ts";
import { useReading } from "../requests.ts";

const COLUMNS: Column<MerchantOrder>[] = [
  ["Order", ({ id, label }) => <OrderLink id={id}>{label}</OrderLink>],
  ["Status", ({ status }) => <Badge state={status} />],
  ["Total", ({ totals, currency }) => money(totalIn(totals), currency), "figure"],
  ["Buyer", (order) => <span class="clip">{buyerName(order) || order.buyer?.email}</span>],
  [
    "Platform",
    ({ platform }) => (
      <span class="clip" title={platform}>
        {platformName(platform)}
      </span>
    ),
  ],
  ["Transport", ({ transport }) => transportName(transport)],
  ["Placed", ({ created_at }) => <Time at={created_at} />],
];

export function Orders({ shop, query }: PageProps): JSX.Element {
  const reading = useReading<{ orders: MerchantOrder[]; cursor?: string }>(
    withQuery("orders", { q: query.q, cursor: query.cursor, limit: PAGE_SIZE }),
  );
  const empty = query.q
    ? `No order matches “${query.q}”. Try its number, or the buyer's whole email address.`
    : `No orders yet. Give a platform your shop's address, ${shop.public_url}, and its orders appear here.`;
  return (
    <>
      <Heading title="Orders">
        <Search page="orders" query={query} name="q" label="Number, buyer or tracking" />
      </Heading>
      <Loaded from={reading}>
        {({ orders, cursor }) => (
          <>
            <Table name="Orders" rows={orders} columns={COLUMNS} empty={empty} />
            <Pager page="orders" query={query} next={cursor} />
          </>
        )}
      </Loaded>
    </>
  );
}
