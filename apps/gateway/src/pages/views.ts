// What the read-only pages show of a cart, a checkout and an order.
import { addressLines } from "@tillgate/operations";
import {
  type Cart,
  type Checkout,
  type CheckoutStatus,
  type FulfillmentMembers,
  formatAmount,
  type Item,
  type Link,
  type Message,
  type Order,
  type PostalAddress,
  type Total,
} from "@tillgate/protocol";
import { html } from "hono/html";
import type { Html } from "./layout.ts";

export interface View {
  title: string;
  content: Html;
}

const STATUS_TEXT: Record<CheckoutStatus, string> = {
  incomplete: "Some details are still missing. Go back to where you were shopping to add them.",
  requires_escalation: "This purchase needs something more from you. Nothing has been charged.",
  ready_for_complete: "Ready to pay. Go back to where you were shopping to place the order.",
  complete_in_progress: "Your order is being placed. Reload this page in a moment.",
  completed: "Your order has been placed.",
  canceled: "This checkout is closed. Nothing has been charged.",
};

const sentence = (type: string): string => type.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

function receipt(lines: { item: Item; quantity: number }[], totals: Total[], currency: string): Html {
  const row = (label: string | undefined, amount: number): Html =>
    html`<tr><th scope="row">${label}</th><td>${formatAmount(amount, currency)}</td></tr>`;
  return html`<table>
<tbody>${lines.map(({ item, quantity }) => row(`${quantity} × ${item.title}`, item.price * quantity))}</tbody>
<tfoot>${totals.map(({ display_text, amount }) => row(display_text, amount))}</tfoot>
</table>`;
}

function shippingTo(address: PostalAddress | undefined): Html {
  if (!address) return html``;
  return html`<h2>Shipping to</h2><address>${addressLines(address).map((line) => html`${line}<br>`)}</address>`;
}

export function footer(links: Link[]): Html {
  return html`<footer>${links.map(({ type, url }) => html`<a href="${url}">${sentence(type)}</a>`)}</footer>`;
}

function notices(messages: Message[] = []): Html {
  return messages.length > 0 ? html`<ul>${messages.map(({ content }) => html`<li>${content}</li>`)}</ul>` : html``;
}

function history({ fulfillment, adjustments = [], currency }: Order): Html {
  const events = fulfillment.events.map(({ occurred_at, type, carrier, tracking_number, tracking_url }) => {
    const tracking = tracking_url ? html`<a href="${tracking_url}">${tracking_number ?? "Track"}</a>` : tracking_number;
    return { occurred_at, text: html`${sentence(type)} ${carrier} ${tracking}` };
  });
  const changes = adjustments
    .filter(({ status }) => status !== "failed")
    .map(({ occurred_at, type, totals: [total] = [], description }) => ({
      occurred_at,
      text: html`${sentence(type)} ${total && formatAmount(total.amount, currency)} ${description}`,
    }));
  const entries = [...events, ...changes].sort((a, b) => a.occurred_at.localeCompare(b.occurred_at));
  if (entries.length === 0) return html``;
  return html`<h2>History</h2><ul>${entries.map(({ occurred_at, text }) => html`<li>${occurred_at.slice(0, 10)}: ${text}</li>`)}</ul>`;
}

export function cartView({ messages, line_items, totals, currency }: Cart): View {
  return {
    title: "Cart",
    content: html`<p>Shipping and final tax are added at checkout.</p>${notices(messages)}${receipt(line_items, totals, currency)}`,
  };
}

export function checkoutView(checkout: Checkout & FulfillmentMembers): View {
  const { status, order, messages } = checkout;
  const [method] = checkout.fulfillment?.methods ?? [];
  return {
    title: "Checkout",
    content: html`<p>${STATUS_TEXT[status]} ${order && html`<a href="${order.permalink_url}">See order ${order.label}</a>`}</p>
${notices(messages)}
${receipt(checkout.line_items, checkout.totals, checkout.currency)}
${shippingTo(method?.destinations?.find(({ id }) => id === method.selected_destination_id))}`,
  };
}

export function orderView(order: Order): View {
  const lines = order.line_items.map(({ item, quantity }) => ({ item, quantity: quantity.original }));
  const canceled = order.line_items.every(({ status }) => status === "removed");
  const shipment = order.fulfillment.expectations.find(({ method_type }) => method_type === "shipping");
  return {
    title: `Order ${order.label}`,
    content: html`<p>${canceled ? "This order has been canceled." : "Thank you for your order."}</p>
${receipt(lines, order.totals, order.currency)}
${shippingTo(shipment?.destination)}
${history(order)}`,
  };
}
