// What was bought, where each line stands, and how it adds up.
import type { MerchantOrder } from "@tillgate/admin-api";
import type { OrderLineItem, Total } from "@tillgate/protocol";
import { unitLabel } from "@tillgate/protocol/units";
import type { JSX } from "preact";
import { amountOf, money, sentence } from "../format.ts";

function standingOf(order: MerchantOrder, { id, quantity, item }: OrderLineItem): string {
  if (order.status === "canceled") return "Canceled";
  const { returned = 0, restocked = 0, refunded = 0 } = order.lines.find((line) => line.id === id) ?? {};
  const isPickup = order.groups.some(
    (group) => group.method === "pickup" && group.line_items.some((line) => line.id === id),
  );
  const counts: [number, string][] = [
    [quantity.total - quantity.fulfilled, isPickup ? "to hand over" : "to send"],
    [quantity.fulfilled, isPickup ? "collected" : "sent"],
    [returned, "returned"],
    [refunded, "refunded"],
    [restocked, "back on sale"],
  ];
  const parts = counts.flatMap(([count, state]) =>
    count > 0 ? `${amountOf(count, item.quantity_unit)} ${state}` : [],
  );
  return parts.join(" · ") || "Not sent";
}

function Line({ order, line }: { order: MerchantOrder; line: OrderLineItem }): JSX.Element {
  const { id, item, quantity, totals } = line;
  const amount = (type: string): number => totals.find((total) => total.type === type)?.amount ?? 0;
  const sku = order.lines.find((each) => each.id === id)?.sku;
  return (
    <li>
      <div>
        {item.title}
        <small>
          {sku ? `SKU ${sku}` : `Id ${item.id}`} · {standingOf(order, line)}
        </small>
      </div>
      <span class="figure muted">
        {amountOf(quantity.original, item.quantity_unit)} × {money(item.price, order.currency)}
        {item.quantity_unit && `/${unitLabel(item.quantity_unit)}`}
      </span>
      <span class="figure">
        {money(amount("subtotal"), order.currency)}
        {amount("items_discount") < 0 && <small>{money(amount("items_discount"), order.currency)} discount</small>}
      </span>
    </li>
  );
}

export function Items({ order }: { order: MerchantOrder }): JSX.Element {
  const { refunded, totals } = order;
  const paid = totals.at(-1)?.amount ?? 0;
  const refunds: Total[] =
    refunded > 0
      ? [
          { type: "refunded", amount: -refunded },
          { type: "total", display_text: "After refunds", amount: paid - refunded },
        ]
      : [];
  return (
    <div class="card stack">
      <h2>Items</h2>
      <ul class="items" aria-label="Items">
        {order.line_items.map((line) => (
          <Line key={line.id} order={order} line={line} />
        ))}
      </ul>
      <dl class="totals">
        {[...totals, ...refunds].flatMap(({ type, display_text, amount, lines = [] }, index) => [
          <div key={index} class={type === "total" ? "total" : undefined}>
            {/* The total's own text would repeat its lines. */}
            <dt>{(type === "total" && lines.length > 0 ? undefined : display_text) ?? sentence(type)}</dt>
            <dd>{money(amount, order.currency)}</dd>
          </div>,
          ...lines.map((line) => (
            <div key={`${index} ${line.display_text}`} class="part">
              <dt>{line.display_text}</dt>
              <dd>{money(line.amount, order.currency)}</dd>
            </div>
          )),
        ])}
      </dl>
    </div>
  );
}
