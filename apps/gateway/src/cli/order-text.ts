// Orders as a terminal shows them.
import type { DeliveryView, GroupView, MerchantOrder, PackingSlip } from "@tillgate/admin-api";
import {
  DISPUTE_STATES,
  formatAmount,
  formatQuantity,
  type LineQuantity,
  quantityToDecimal,
  unitLabel,
} from "@tillgate/protocol";
import { invoiceRows } from "./invoice-text.ts";
import { minute, plain, type Row, table } from "./output.ts";

/** As `--line` takes them. */
function quantities({ line_items }: MerchantOrder, lines: LineQuantity[]): string {
  const scaleOf = (id: string): number | undefined =>
    line_items.find((line) => line.id === id)?.item.quantity_unit?.scale;
  return lines.map(({ id, quantity }) => `${id}=${quantityToDecimal(quantity, scaleOf(id))}`).join(" ");
}

function groupRows({ id, method, line_items, location, address, option }: GroupView): Row[] {
  const lines = line_items.map((line) => line.id).join(" ");
  if (method === "digital") return [[id, lines, "Download"]];
  if (method === "pickup") return [[id, lines, `Pickup at ${[location?.name, ...address].join(", ")}`]];
  return [[id, lines, `Ship to ${address.join(", ")}`], ...(option ? [["", "", option]] : [])];
}

export function orderRow({ label, created_at, status, totals, currency, refunded, buyer }: MerchantOrder): Row {
  const refund = refunded > 0 ? ` (${formatAmount(refunded, currency)} refunded)` : "";
  return [label, minute(created_at), status, formatAmount(totals.at(-1)?.amount ?? 0, currency) + refund, buyer?.email];
}

export function deliveryRow({ id, type, to, state, attempts, last_error }: DeliveryView): Row {
  return [type, state, `to the ${to}`, `tried ${attempts}×`, id, last_error];
}

export function orderDetails(order: MerchantOrder): string[] {
  const money = (amount: number): string => formatAmount(amount, order.currency);
  const members = order.groups.flatMap(({ line_items }) => line_items);
  const sections: Record<string, Row[]> = {
    Lines: order.line_items.map(({ id, item, quantity, status, totals: [subtotal] }) => {
      const line = order.lines.find((each) => each.id === id);
      const figures = { ...line, fulfilled: quantity.fulfilled, ready: members.find((each) => each.id === id)?.ready };
      const standing = (["fulfilled", "ready", "returned", "refunded", "restocked"] as const).flatMap((name) =>
        figures[name] ? `${formatQuantity(figures[name], item.quantity_unit)} ${name}` : [],
      );
      return [
        id,
        `${formatQuantity(quantity.original, item.quantity_unit)} × ${money(item.price)}${item.quantity_unit ? `/${unitLabel(item.quantity_unit)}` : ""}`,
        money(subtotal?.amount ?? 0),
        status,
        standing.join(", "),
        line?.sku ?? item.id,
        // Last, since a long one would push the rest out of view.
        item.title,
      ];
    }),
    Totals: order.totals.flatMap(({ type, display_text, amount, lines = [] }) => [
      // The total's own text would repeat its lines.
      [type === "total" && lines.length > 0 ? "Total" : display_text, money(amount)],
      ...lines.map((line) => [`· ${line.display_text}`, money(line.amount)]),
    ]),
    Invoice: invoiceRows(order.invoice),
    "Gift cards": order.payments.flatMap(({ gift_card: card, amount }) =>
      card
        ? [[card.id, `ends in ${card.last_digits}`, `${money(amount)} paid`, `${money(card.refunded)} refunded`]]
        : [],
    ),
    Groups: order.groups.flatMap(groupRows),
    Events: order.fulfillment.events.map((event) => [
      minute(event.occurred_at),
      event.type,
      quantities(order, event.line_items),
      event.carrier,
      event.tracking_number,
    ]),
    Adjustments: (order.adjustments ?? []).map((entry) => [
      minute(entry.occurred_at),
      entry.type,
      entry.totals && money(entry.totals[0]?.amount ?? 0),
      entry.type === "dispute" ? DISPUTE_STATES[entry.status] : entry.status,
      quantities(
        order,
        (entry.line_items ?? []).map(({ id, quantity }) => ({ id, quantity: Math.abs(quantity) })),
      ),
      entry.description,
    ]),
    Deliveries: (order.deliveries ?? []).map(deliveryRow),
  };
  const filled = Object.entries(sections).filter(([, rows]) => rows.length > 0);
  return [
    ...table([[...orderRow(order), `revision ${order.revision}`]]),
    ...filled.flatMap(([title, rows]) => ["", title, ...table(rows).map((line) => `  ${line}`)]),
  ];
}

export function slipLines({
  title,
  order,
  sender,
  destination,
  option,
  headings,
  lines,
  thanks,
}: PackingSlip): string[] {
  const goods = table([headings, ...lines].map(({ quantity, sku, item }) => [quantity, sku, item]));
  const head = [title, order, "", ...sender, "", ...destination, ...(option ? [option] : [])];
  return [...head.map(plain), "", ...goods, "", plain(thanks)];
}
