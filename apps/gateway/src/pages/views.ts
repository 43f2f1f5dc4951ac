// What the read-only pages show of a checkout and of an order.
import {
  type Checkout,
  type CheckoutStatus,
  type FulfillmentMembers,
  formatAmount,
  type Item,
  type Link,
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
  const lines = [
    [address.first_name, address.last_name],
    [address.street_address],
    [address.extended_address],
    [address.address_locality, address.address_region, address.postal_code],
    [address.address_country],
  ].map((parts) => parts.filter(Boolean).join(" "));
  return html`<h2>Shipping to</h2><address>${lines.filter(Boolean).map((line) => html`${line}<br>`)}</address>`;
}

export function footer(links: Link[]): Html {
  const label = (type: string): string => type.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
  return html`<footer>${links.map(({ type, url }) => html`<a href="${url}">${label(type)}</a>`)}</footer>`;
}

export function checkoutView(checkout: Checkout & FulfillmentMembers): View {
  const { status, order, messages = [] } = checkout;
  const [method] = checkout.fulfillment?.methods ?? [];
  return {
    title: "Checkout",
    content: html`<p>${STATUS_TEXT[status]} ${order && html`<a href="${order.permalink_url}">See order ${order.label}</a>`}</p>
${messages.length > 0 ? html`<ul>${messages.map(({ content }) => html`<li>${content}</li>`)}</ul>` : ""}
${receipt(checkout.line_items, checkout.totals, checkout.currency)}
${shippingTo(method?.destinations?.find(({ id }) => id === method.selected_destination_id))}`,
  };
}

export function orderView(order: Order): View {
  const lines = order.line_items.map(({ item, quantity }) => ({ item, quantity: quantity.original }));
  const shipment = order.fulfillment.expectations.find(({ method_type }) => method_type === "shipping");
  return {
    title: `Order ${order.label}`,
    content: html`<p>Thank you for your order.</p>
${receipt(lines, order.totals, order.currency)}
${shippingTo(shipment?.destination)}`,
  };
}
