// What was bought, by whom, and how.
import type { GroupView, MerchantOrder } from "@tillgate/admin-api";
import type { Total } from "@tillgate/protocol";
import type { JSX } from "preact";
import { Table } from "../components/table.tsx";
import { amountOf, buyerName, money, sentence, totalIn, transportName } from "../format.ts";

export function Items({ order }: { order: MerchantOrder }): JSX.Element {
  const refunds: Total[] = order.refunded > 0 ? [{ type: "refunded", amount: -order.refunded }] : [];
  const hasPickup = order.groups.some(({ method }) => method === "pickup");
  return (
    <div class="card stack">
      <h2>Items</h2>
      <Table
        name="Items"
        rows={order.line_items}
        columns={[
          ["Item", ({ item }) => item.title],
          [
            hasPickup ? "Handed over" : "Sent",
            ({ quantity, item: { quantity_unit: unit } }) =>
              `${amountOf(quantity.fulfilled, unit)} of ${amountOf(quantity.total, unit)}`,
            "figure",
          ],
          ["Amount", ({ totals }) => money(totalIn(totals), order.currency), "figure"],
        ]}
      />
      <dl class="totals">
        {[...order.totals, ...refunds].flatMap(({ type, display_text, amount, lines = [] }, index) => [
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

type Fact = [title: string, lines: (string | undefined)[]];

/** Its goods are named where the order has others. */
function groupFact(order: MerchantOrder, { id, method, location, address, line_items }: GroupView): Fact {
  const option = order.fulfillment.expectations.find((expectation) => expectation.id === id)?.description;
  const titles = order.line_items
    .filter((line) => line_items.some((each) => each.id === line.id))
    .map(({ item }) => item.title);
  const goods = order.groups.length > 1 ? `Items: ${titles.join(", ")}` : undefined;
  if (method === "pickup") return ["Pickup at", [location?.name, ...address, goods]];
  return method === "shipping"
    ? ["Ship to", [...address, option && `Shipping: ${option}`, goods]]
    : ["Download", [goods]];
}

export function Facts({ order }: { order: MerchantOrder }): JSX.Element {
  const { buyer, payments, language, extensions, attribution = {} } = order;
  // The address and the shipping already say what this extension collected.
  const { "dev.ucp.shopping.fulfillment": _, ...collected } = extensions;
  const facts: Fact[] = [
    ["Buyer", [buyerName(order), buyer?.email, buyer?.phone_number]],
    ["Language", [language && new Intl.DisplayNames("en", { type: "language" }).of(language)]],
    ...order.groups.map((group) => groupFact(order, group)),
    ["Platform", [order.platform ?? "A guest"]],
    ["Transport", [order.transport && transportName(order.transport)]],
    [
      "Payment",
      order.handed_off
        ? ["In the shop's own checkout"]
        : payments.flatMap(({ handler_id, reference }) => [handler_id, reference]),
    ],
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
          .map(([title, lines], index) => (
            <div key={index}>
              <dt>{title}</dt>
              <dd>{lines.filter(Boolean).join("\n")}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
