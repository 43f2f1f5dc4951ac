// Orders as a terminal shows them.
import type { DeliveryView, MerchantOrder } from "@tillgate/admin-api";
import { addressLines, formatAmount, type LineQuantity } from "@tillgate/protocol";
import { minute, type Row, table } from "./output.ts";

const quantities = (lines: LineQuantity[]): string => lines.map(({ id, quantity }) => `${id}=${quantity}`).join(" ");

export function orderRow({ label, created_at, status, totals, currency, refunded, buyer }: MerchantOrder): Row {
  const refund = refunded > 0 ? ` (${formatAmount(refunded, currency)} refunded)` : "";
  return [label, minute(created_at), status, formatAmount(totals.at(-1)?.amount ?? 0, currency) + refund, buyer?.email];
}

export function deliveryRow({ id, type, state, attempts, last_error }: DeliveryView): Row {
  return [type, state, `tried ${attempts}×`, id, last_error];
}

export function orderDetails(order: MerchantOrder): string[] {
  const money = (amount: number): string => formatAmount(amount, order.currency);
  const shipping = order.fulfillment.expectations.find(({ method_type }) => method_type === "shipping");
  const sections: Record<string, Row[]> = {
    Lines: order.line_items.map(({ id, item, quantity, status }) => [
      id,
      `${quantity.original} × ${item.title}`,
      item.id,
      `${quantity.fulfilled} fulfilled`,
      status,
    ]),
    Totals: order.totals.map(({ display_text, amount }) => [display_text, money(amount)]),
    "Ship to": shipping ? [[addressLines(shipping.destination).join(", ")], [shipping.description]] : [],
    Events: order.fulfillment.events.map((event) => [
      minute(event.occurred_at),
      event.type,
      quantities(event.line_items),
      event.carrier,
      event.tracking_number,
    ]),
    Adjustments: (order.adjustments ?? []).map((entry) => [
      minute(entry.occurred_at),
      entry.type,
      money(entry.totals?.[0]?.amount ?? 0),
      entry.status,
      entry.description,
    ]),
    Deliveries: (order.deliveries ?? []).map(deliveryRow),
  };
  const filled = Object.entries(sections).filter(([, rows]) => rows.length > 0);
  return [
    ...table([orderRow(order)]),
    ...filled.flatMap(([title, rows]) => ["", title, ...table(rows).map((line) => `  ${line}`)]),
  ];
}
