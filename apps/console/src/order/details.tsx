// Who bought, where it goes, and how it was paid.
import type { GroupView, MerchantOrder } from "@tillgate/admin-api";
import type { JSX } from "preact";
import { buyerName, money, transportName } from "../format.ts";
import { pointsLines } from "./points.ts";

type Fact = [title: string, lines: (string | undefined)[]];

/** Its goods are named where the order has others. */
function groupFact(order: MerchantOrder, { method, location, address, line_items, option }: GroupView): Fact {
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
  // The address, the shipping, the invoice and the points already say what these extensions collected.
  const {
    "dev.ucp.shopping.fulfillment": _,
    "dev.ucp.common.payment.terms": _terms,
    "dev.ucp.common.loyalty": _standing,
    ...collected
  } = extensions;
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
        : payments.flatMap(({ handler_id, reference, gift_card }) => (gift_card ? [] : [handler_id, reference])),
    ],
    [
      "Gift cards",
      payments.map(
        ({ gift_card: card, amount, currency }) =>
          card &&
          `Ending in ${card.last_digits}: ${money(amount, currency)} paid, ${money(card.refunded, currency)} refunded`,
      ),
    ],
    ["Loyalty", order.loyalty?.flatMap(pointsLines) ?? []],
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
