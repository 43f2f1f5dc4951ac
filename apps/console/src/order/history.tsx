// An order's events and adjustments on one line of time.

import type { MerchantOrder } from "@tillgate/admin-api";
import { DISPUTE_STATES } from "@tillgate/protocol/disputes";
import type { JSX } from "preact";
import { Badge, Time, WebLink } from "../components/values.tsx";
import { money, sentence, totalIn } from "../format.ts";
import { linkTo } from "../route.ts";
import { contentsOf } from "./lines.ts";

/** Their tracking is only the order's own number and page. */
const AT_THE_COUNTER = ["ready_for_pickup", "collected"];

export function History({ order }: { order: MerchantOrder }): JSX.Element {
  const events = order.fulfillment.events.map((event) => ({
    ...event,
    text: (
      <>
        {contentsOf(order, event.line_items)}
        {event.carrier && ` · ${event.carrier}`}{" "}
        {event.tracking_number && !AT_THE_COUNTER.includes(event.type) && (
          <WebLink url={event.tracking_url}>{event.tracking_number}</WebLink>
        )}
        {event.type === "shipped" && (
          <>
            {" · "}
            <a href={linkTo("orders", { id: order.id, slip: event.id })}>Its packing slip</a>
          </>
        )}
      </>
    ),
  }));
  const adjustments = (order.adjustments ?? []).map((adjustment) => ({
    ...adjustment,
    text: (
      <>
        {[
          adjustment.totals && money(Math.abs(totalIn(adjustment.totals)), order.currency),
          adjustment.line_items && contentsOf(order, adjustment.line_items),
        ]
          .filter(Boolean)
          .join(" · ")}{" "}
        <Badge state={adjustment.type === "dispute" ? DISPUTE_STATES[adjustment.status] : adjustment.status} />
      </>
    ),
  }));
  const placed = { id: order.id, type: "placed", occurred_at: order.created_at, text: "", description: undefined };
  const entries = [placed, ...events, ...adjustments].sort(
    (a, b) => Date.parse(a.occurred_at) - Date.parse(b.occurred_at),
  );
  return (
    <div class="card stack">
      <h2>History</h2>
      <ol class="history">
        {entries.map(({ id, type, occurred_at, text, description }) => (
          <li key={id}>
            <b>{type === "in_transit" ? "Tracking updated" : sentence(type)}</b> {text}
            {description && <p>{description}</p>}
            <small>
              <Time at={occurred_at} />
            </small>
          </li>
        ))}
      </ol>
    </div>
  );
}
