// What was bought, by whom, and how.
import type { MerchantOrder } from "@tillgate/admin-api";
import { addressLines } from "@tillgate/protocol/address";
import type { JSX } from "preact";
import { Table } from "../components/table.tsx";
import { buyerName, money, sentence, totalIn, transportName } from "../format.ts";

export function Items({ order }: { order: MerchantOrder }): JSX.Element {
  const refunds = order.refunded > 0 ? [{ type: "refunded", amount: -order.refunded, display_text: undefined }] : [];
  return (
    <div class="card stack">
      <h2>Items</h2>
      <Table
        name="Items"
        rows={order.line_items}
        columns={[
          ["Item", ({ item }) => item.title],
          ["Sent", ({ quantity }) => `${quantity.fulfilled} of ${quantity.total}`, "figure"],
          ["Amount", ({ totals }) => money(totalIn(totals), order.currency), "figure"],
        ]}
      />
      <dl class="totals">
        {[...order.totals, ...refunds].map(({ type, display_text, amount }) => (
          <div key={`${type} ${display_text}`} class={type === "total" ? "total" : undefined}>
            <dt>{display_text ?? sentence(type)}</dt>
            <dd>{money(amount, order.currency)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Facts({ order }: { order: MerchantOrder }): JSX.Element {
  const { buyer, payments, fulfillment, extensions, attribution = {} } = order;
  const parcels = fulfillment.expectations.filter(({ method_type }) => method_type !== "digital");
  // The address and the shipping already say what this extension collected.
  const { "dev.ucp.shopping.fulfillment": _, ...collected } = extensions;
  const facts: [title: string, lines: (string | undefined)[]][] = [
    ["Buyer", [buyerName(order), buyer?.email, buyer?.phone_number]],
    ["Ship to", parcels.flatMap(({ destination }) => addressLines(destination))],
    ["Shipping", parcels.map(({ description }) => description)],
    ["Platform", [order.platform ?? "A guest"]],
    ["Transport", [order.transport && transportName(order.transport)]],
    ["Payment", payments.flatMap(({ handler_id, reference }) => [handler_id, reference])],
    ["Attribution", Object.entries(attribution).map(([name, value]) => `${name}: ${value}`)],
    ["Extensions", Object.entries(collected).map(([name, value]) => `${name}: ${JSON.stringify(value)}`)],
    ["Order id", [order.id]],
    ["Checkout id", [order.checkout_id]],
  ];
  return (
    <div class="card stack">
      <h2>Details</h2>
      <dl class="facts stack">
        {facts
          .filter(([, lines]) => lines.some(Boolean))
          .map(([title, lines]) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{lines.filter(Boolean).join("\n")}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
