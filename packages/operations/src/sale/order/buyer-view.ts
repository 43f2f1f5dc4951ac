// The order as its buyer sees it: with what UCP's order has no members for.
import type { FulfillmentEvent, Order, OrderView } from "@tillgate/protocol";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { downloadsOf } from "./downloads.ts";
import { paidByGiftCards } from "./gift-cards.ts";
import { invoiceOf } from "./invoice.ts";
import { invoiceLines } from "./notices/invoice.ts";
import { givenBackBy, refundedOf } from "./progress.ts";
import { impliedItems } from "./refunded-items.ts";
import { statusOf, statusText } from "./status.ts";

/** A number that was corrected may lead to somebody else's parcel. */
function withoutWrongTracking({ events }: OrderRecord, event: FulfillmentEvent): FulfillmentEvent {
  const shipmentId = events.find(({ id }) => id === event.id)?.corrects ?? event.id;
  const last = events.findLast(({ corrects }) => corrects === shipmentId);
  if (!last || last.id === event.id) return event;
  return { ...event, carrier: undefined, tracking_number: undefined, tracking_url: undefined };
}

export function forBuyer(runtime: Runtime, record: OrderRecord, order: Order): Order & { buyer_view: OrderView } {
  const wording = runtime.texts.in(record.context.language);
  const implied = impliedItems(record);
  const paidBack = givenBackBy(record.adjustments.filter(({ status }) => status === "completed"));
  const refunded = Math.min(paidBack, record.quote.total);
  return {
    ...order,
    fulfillment: {
      ...order.fulfillment,
      events: order.fulfillment.events.map((each) => withoutWrongTracking(record, each)),
    },
    adjustments: order.adjustments?.map((each) => ({ ...each, line_items: each.line_items ?? implied.get(each.id) })),
    buyer_view: {
      language: wording.language,
      status: statusOf(record),
      status_text: statusText(record, wording),
      created_at: new Date(record.createdAt).toISOString(),
      refunded,
      refunding: refundedOf(record) - refunded,
      gift_cards: record.payments.some(({ giftCard }) => giftCard) ? paidByGiftCards(record) : undefined,
      downloads: downloadsOf(runtime, record),
      invoice: invoiceOf(record) && invoiceLines(runtime, record, wording),
    },
  };
}
