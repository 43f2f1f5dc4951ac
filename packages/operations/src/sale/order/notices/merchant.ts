// What the merchant is told of an order: that it has been placed, and how a dispute over it stands.

import type { DisputeView, NoticedOrder } from "@tillgate/admin-api";
import { formatAmount } from "@tillgate/protocol";
import { flagUsedUp } from "../../../kernel/budgets/flags.ts";
import { digestOf } from "../../../kernel/ids.ts";
import {
  deliveriesFor,
  type Notice,
  type NoticeIds,
  noticeIds,
  orderPage,
  withinNoticeBudget,
} from "../../../kernel/outbox/merchant.ts";
import type { Runtime } from "../../../kernel/runtime.ts";
import type { Delivery } from "../../../ports/records/delivery.ts";
import type { OrderAdjustment, OrderRecord } from "../../../ports/records/order.ts";
import { countedUnitOf } from "../../units.ts";
import { invoiceOf } from "../invoice.ts";
import { viewDispute } from "../open-disputes.ts";
import { isDispute } from "../progress.ts";
import { statusOf } from "../status.ts";
import { deliveriesIn, receiptOf } from "./confirmation.ts";

/** Those that name the buyer. A dispute's do not. */
export const orderNoticeIds = ({ id }: OrderRecord): NoticeIds => noticeIds(id);

function noticed({ id, label, quote, buyer, owner, handoff }: OrderRecord): NoticedOrder {
  return {
    id,
    label,
    currency: quote.currency,
    total: quote.total,
    platform: owner.platform,
    handed_off: handoff && true,
    buyer,
    line_items: quote.lines.map(({ id, itemId, sku, title, quantity, unit, subtotal }) => ({
      id,
      item_id: itemId,
      sku,
      title,
      quantity,
      quantity_unit: unit && countedUnitOf(unit),
      subtotal,
    })),
    groups: quote.groups.map(({ method, lineIds, option, destination, locationId }) => ({
      method: method === "none" ? "digital" : method,
      line_item_ids: lineIds,
      option: option && { id: option.id, title: option.title },
      destination,
      location_id: locationId,
    })),
  };
}

function placed({ texts, business }: Runtime, order: OrderRecord): Notice {
  const { id, label, quote, buyer = {}, handoff } = order;
  const english = texts.in("en");
  const name = [buyer.first_name, buyer.last_name].filter(Boolean).join(" ");
  const contact = [name, buyer.email, buyer.phone_number];
  return {
    name: id,
    orderId: id,
    type: "order.placed",
    data: { order: noticed(order) },
    subject: `New order ${label}: ${english.money(quote.total, quote.currency)}`,
    paragraphs: [
      [`You have a new order, ${label}.`, handoff && "It was paid in your own checkout."],
      [invoiceOf(order) && "It is on invoice, and has not been paid yet."],
      ...receiptOf(quote, english),
      ...deliveriesIn(quote, business, english),
      contact.some(Boolean) ? ["Buyer:", ...contact] : [],
    ],
    page: orderPage(id),
  };
}

/** Only an order that costs a stranger nothing counts against the budget. */
export async function orderNotices(runtime: Runtime, order: OrderRecord): Promise<Delivery[]> {
  if (!runtime.notices) return [];
  const deliveries = deliveriesFor(runtime.notices, placed(runtime, order), runtime.now());
  if (order.quote.total > 0 || order.owner.proof === "registered") return deliveries;
  const allowed = await withinNoticeBudget(runtime, "free orders", deliveries);
  if (allowed.some(({ state }) => state === "failed")) {
    const content = `Your email about the free order ${order.label} was held back, as those about further ones may be.`;
    const about = { checkout_id: order.checkoutId, order_id: order.id };
    await flagUsedUp(runtime, "notices_per_hour", { type: "too_many_emails", content, ...about });
  }
  return allowed;
}

export function disputeAdvice({ shop }: Runtime, order: OrderRecord): string {
  if (statusOf(order) !== "on_hold") return "Answer it at the processor.";
  const hold = shop.orders ? "Hold the order in your shop" : "The order is on hold";
  return `${hold} until that is settled. Answer it at the processor.`;
}

const DISPUTE_NEWS = {
  open: { type: "dispute.opened", verb: "is disputed", text: undefined },
  won: { type: "dispute.won", verb: "is no longer disputed", text: "You keep the money." },
  lost: { type: "dispute.lost", verb: "is lost in a dispute", text: "The buyer has the money back." },
} as const satisfies Record<DisputeView["status"], object>;

function disputed(runtime: Runtime, order: OrderRecord, adjustment: OrderAdjustment): Notice {
  const dispute = viewDispute(order, adjustment);
  const { type, verb, text = disputeAdvice(runtime, order) } = DISPUTE_NEWS[dispute.status];
  const subject = `${formatAmount(dispute.amount, dispute.currency)} of order ${order.label} ${verb}`;
  return {
    // A dispute can come to one status twice, as on appeal.
    name: digestOf(order.id, adjustment.id, order.revision),
    orderId: order.id,
    type,
    data: { dispute },
    subject,
    paragraphs: [[`${subject}.`, adjustment.description], [text]],
    page: orderPage(order.id),
  };
}

export function disputeNotices(runtime: Runtime, before: OrderRecord, order: OrderRecord): Delivery[] {
  const { notices, now } = runtime;
  if (!notices) return [];
  return order.adjustments
    .filter(isDispute)
    .filter(({ id, status }) => before.adjustments.find((earlier) => earlier.id === id)?.status !== status)
    .flatMap((dispute) => deliveriesFor(notices, disputed(runtime, order, dispute), now()));
}
