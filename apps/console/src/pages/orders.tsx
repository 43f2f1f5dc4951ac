// The orders, the newest first, with their filters and their search.
import type { MerchantOrder, ShopView, StatusFilter } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { type Query, withQuery } from "../api.ts";
import { DayFields, Search, Tabs } from "../components/filters.tsx";
import { Heading, type PageProps } from "../components/heading.tsx";
import { Loaded } from "../components/states.tsx";
import { type Column, PAGE_SIZE, Pager, Table } from "../components/table.tsx";
import { Badge, OrderLink } from "../components/values.tsx";
import { buyerName, money, platformName, totalIn, transportName } from "../format.ts";
import { useReading } from "../requests.ts";
import { linkTo } from "../route.ts";

const STATUSES: Record<StatusFilter | "all", string> = {
  to_ship: "To ship",
  all: "All",
  unfulfilled: "Unfulfilled",
  partial: "Partial",
  ready_for_pickup: "Ready for pickup",
  on_hold: "On hold",
  shipped: "Shipped",
  delivered: "Delivered",
  collected: "Collected",
  refunded: "Refunded",
  canceled: "Canceled",
};

function Total({ order: { totals, currency, refunded, invoice } }: { order: MerchantOrder }): JSX.Element {
  return (
    <>
      {money(totalIn(totals), currency)}
      {refunded > 0 && (
        <small class="paid-back">
          {money(refunded, currency)} {invoice ? "taken off" : "refunded"}
        </small>
      )}
      {invoice && invoice.due > 0 && <small>{money(invoice.due, currency)} unpaid</small>}
    </>
  );
}

const clipped = (text: string | undefined, title = text): JSX.Element => (
  <span class="clip" title={title}>
    {text}
  </span>
);

/** The amounts come before all that others wrote. Times are the shop's, as the filter's days are. */
function columnsIn(timeZone: string): Column<MerchantOrder>[] {
  const time = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short", timeZone });
  return [
    ["Order", ({ id, label }) => <OrderLink id={id}>{clipped(label)}</OrderLink>],
    ["Status", ({ status }) => <Badge state={status} />],
    ["Total", (order) => <Total order={order} />, "figure"],
    [
      "Buyer and items",
      (order) => (
        <>
          {clipped(buyerName(order) || order.buyer?.email)}
          <small>{clipped(order.line_items.map(({ item }) => item.title).join(", "))}</small>
        </>
      ),
    ],
    [
      "Platform",
      ({ platform, transport }) => (
        <>
          {clipped(platformName(platform), platform)}
          <small>{transportName(transport)}</small>
        </>
      ),
    ],
    ["Placed", ({ created_at }) => <time dateTime={created_at}>{time.format(new Date(created_at))}</time>],
  ];
}

function NoOrders({
  shop,
  query: { q, from, to },
  status,
}: {
  shop: ShopView;
  query: Query;
  status: string;
}): JSX.Element {
  if (status !== "all" || from || to) {
    return (
      <>
        {status === "to_ship" && !q && !from && !to ? "Nothing is waiting to be sent." : "No order fits these filters."}{" "}
        <a href={linkTo("orders", { status: "all", q })}>{q ? "Search all orders" : "Show all orders"}</a>
      </>
    );
  }
  if (q)
    return (
      <>
        No order matches “{q}”. Try four or more characters: the start of a word, or the end of a phone or tracking
        number.
      </>
    );
  return <>No orders yet. Give a platform your shop's address, {shop.public_url}, and its orders appear here.</>;
}

export function Orders({ shop, query }: PageProps): JSX.Element {
  // Somebody who searches before choosing a status means every order.
  const { q, from, to, cursor, status = q ? "all" : "to_ship" } = query;
  const reading = useReading<{ orders: MerchantOrder[]; cursor?: string }>(
    withQuery("orders", { q, status: status === "all" ? undefined : status, from, to, cursor, limit: PAGE_SIZE }),
  );
  return (
    <>
      <Heading title="Orders" about={`Days and times are in ${shop.timezone}`} />
      <div class="row filters">
        <Tabs
          page="orders"
          query={{ ...query, status }}
          name="status"
          label="Status"
          options={Object.entries(STATUSES)}
        />
      </div>
      <div class="row filters">
        <Search page="orders" query={query} name="q" label="Number, buyer, phone, product or tracking" />
        <DayFields page="orders" query={query} />
      </div>
      <Loaded from={reading}>
        {({ orders, cursor: next }) => (
          <>
            <Table
              name="Orders"
              rows={orders}
              columns={columnsIn(shop.timezone)}
              empty={<NoOrders shop={shop} query={query} status={status} />}
            />
            <Pager page="orders" query={query} next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
