// The order's page: where it has got to, and what has happened to it.
import type { Adjustment, FulfillmentEvent, LineQuantity, Order, OrderView, PolicyMembers } from "@tillgate/protocol";
import type { ComponentChild, JSX } from "preact";
import { Downloads } from "../components/downloads.tsx";
import { ExternalLink, Section } from "../components/frame.tsx";
import { Handovers } from "../components/handover.tsx";
import { Receipt } from "../components/receipt.tsx";
import { Invoice } from "../components/terms.tsx";
import { type Counted, listOf } from "../quantities.ts";
import { locale, money, nameOf, say } from "../words.ts";

interface Entry {
  id: string;
  occurred_at: string;
  title: string;
  lines: Counted[];
  detail?: ComponentChild;
}

function counted({ line_items }: Order, quantities: readonly LineQuantity[]): Counted[] {
  return quantities.flatMap(({ id, quantity }) =>
    line_items.filter((line) => line.id === id).map(({ item }) => ({ item, quantity: Math.abs(quantity) })),
  );
}

/** UCP wants tracking on every event, so what has none is given the order's own label and page. */
function trackingOf({ carrier, tracking_number, tracking_url }: FulfillmentEvent, order: Order): ComponentChild {
  const parcel = [carrier, tracking_number !== order.label && tracking_number].filter(Boolean).join(" ");
  if (!tracking_url || tracking_url === order.permalink_url) return parcel;
  return (
    <ExternalLink url={tracking_url}>
      {say(parcel ? "page.event.track" : "page.event.track_parcel", { parcel })}
    </ExternalLink>
  );
}

function eventEntry(event: FulfillmentEvent, order: Order): Entry {
  const lines = counted(order, event.line_items);
  return { ...event, title: nameOf("event", event.type), lines, detail: trackingOf(event, order) };
}

function adjustmentEntry(adjustment: Adjustment, order: Order, { invoice }: OrderView): Entry {
  const { type, status, description, line_items = [], totals: [total] = [] } = adjustment;
  const kind = nameOf("adjustment", type);
  const isDispute = type === "dispute";
  const key = status !== "pending" ? "page.returned" : isDispute ? "page.undecided" : "page.returning";
  const title = total
    ? say(invoice ? "page.invoice.credited" : key, { kind, amount: money(Math.abs(total.amount), order.currency) })
    : kind;
  // A dispute is described for the merchant.
  return { ...adjustment, title, lines: counted(order, line_items), detail: isDispute ? undefined : description };
}

function historyOf(order: Order, view: OrderView): Entry[] {
  const { fulfillment, adjustments = [] } = order;
  const entries = [
    ...fulfillment.events.map((event) => eventEntry(event, order)),
    ...adjustments.filter(({ status }) => status !== "failed").map((each) => adjustmentEntry(each, order, view)),
  ];
  // Of two in the same instant, the later is on top.
  return entries.reverse().sort((a, b) => b.occurred_at.localeCompare(a.occurred_at));
}

export function OrderPage({ order, view }: { order: Order & PolicyMembers; view: OrderView }): JSX.Element {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  const placed = new Date(view.created_at);
  const handovers = order.fulfillment.expectations.map(({ id, method_type, destination, description, line_items }) => ({
    id,
    type: method_type,
    address: destination,
    description,
    lines: counted(order, line_items),
  }));
  const bought = order.line_items.map((line) => ({ ...line, quantity: line.quantity.original }));
  return (
    <main class="columns settled">
      <div class="steps">
        <h1>{say("page.title.order", { label: order.label ?? "" })}</h1>
        <p class="placed">
          <span class="standing">{view.status_text}</span>{" "}
          <span class="hint">
            {say("page.placed_on", { date: placed.toLocaleDateString(locale, { dateStyle: "medium" }) })}
          </span>
        </p>
        {view.invoice && <Invoice lines={view.invoice} />}
        <Downloads all={view.downloads} />
        <Section title={say("page.history")}>
          <ol class="history">
            {historyOf(order, view).map(({ id, occurred_at, title, lines, detail }) => (
              <li key={id}>
                <b>{title}</b>
                <time dateTime={occurred_at}>{dates.format(new Date(occurred_at))}</time>
                {lines.length > 0 && <small>{listOf(lines)}</small>}
                {detail}
              </li>
            ))}
            <li>
              <b>{say("page.event.placed")}</b>
              <time dateTime={view.created_at}>{dates.format(placed)}</time>
            </li>
          </ol>
        </Section>
        <Handovers all={handovers} />
      </div>
      <div class="aside">
        <Receipt
          of={order}
          lines={bought}
          totals={order.totals}
          currency={order.currency}
          refunds={view.invoice ? undefined : view}
          giftCards={view.gift_cards}
        />
      </div>
    </main>
  );
}
