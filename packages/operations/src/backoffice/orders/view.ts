// An order as the merchant sees it: in English, whatever its buyer reads.

import type { GroupView, LineView, MerchantOrder } from "@tillgate/admin-api";
import { addressLines, sum } from "@tillgate/protocol";
import { findLocation } from "../../kernel/business.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup, QuotedLine } from "../../ports/sale.ts";
import { viewGiftCard } from "../../sale/order/gift-cards.ts";
import { viewInvoice } from "../../sale/order/invoice.ts";
import { paidForLine } from "../../sale/order/paid.ts";
import { describeGroup, presentOrder } from "../../sale/order/present.ts";
import {
  isCalledOff,
  refundedOf,
  refundedQuantity,
  returnableOf,
  returnedQuantity,
  shipmentsUnderWay,
  unrefundedReturns,
  waitingOf,
} from "../../sale/order/progress.ts";
import { priceOfPart, unrefundedOf, unrefundedShipping } from "../../sale/order/refunded-items.ts";
import { restockedBy } from "../../sale/order/restock.ts";
import { statusOf } from "../../sale/order/status.ts";
import { viewPoints } from "../members.ts";
import { offeredActions } from "./offered.ts";
import { revisionOf } from "./revision.ts";

function viewGroup(runtime: Runtime, order: OrderRecord, group: QuotedGroup): GroupView {
  const { id, method, lineIds, destination, locationId } = group;
  // One that is no longer configured is still known by its id.
  const name = findLocation(runtime.business, locationId)?.name;
  return {
    id,
    method: method === "none" ? "digital" : method,
    line_items: lineIds.map((id) => ({
      id,
      ready: method === "pickup" && !isCalledOff(order) ? waitingOf(order, id) : undefined,
    })),
    address: method === "none" || !destination ? [] : addressLines(destination),
    location: locationId === undefined ? undefined : { id: locationId, name: name ?? locationId },
    option: describeGroup(group, runtime, runtime.texts.in("en")),
  };
}

function viewLine(order: OrderRecord, line: QuotedLine): LineView {
  const { id, sku } = line;
  const restocked = order.adjustments.filter(({ restock }) => restock === "done").flatMap(restockedBy);
  return {
    id,
    sku,
    refunded: refundedQuantity(order.adjustments, id),
    returned: returnedQuantity(order.adjustments, id),
    restocked: sum(restocked.map((each) => (each.id === id ? each.quantity : 0))),
    returnable: returnableOf(order, line),
  };
}

function refundableOf(order: OrderRecord): Pick<MerchantOrder, "refundable" | "refundable_shipping"> {
  if (isCalledOff(order)) return { refundable: [] };
  const { amount, taxShares } = unrefundedShipping(order);
  return {
    refundable: order.quote.lines.flatMap((line) => {
      const quantity = unrefundedOf(order, line);
      const tax = priceOfPart(order, line, quantity, (quote) => sum(paidForLine(quote, line).taxShares));
      const returned = unrefundedReturns(order.adjustments, line.id);
      return quantity > 0 ? { id: line.id, quantity, returned, amount: priceOfPart(order, line, quantity), tax } : [];
    }),
    refundable_shipping: amount > 0 ? { amount, tax: sum(taxShares) } : undefined,
  };
}

export function viewOrder(runtime: Runtime, order: OrderRecord): MerchantOrder {
  const payments = order.payments.map(({ handlerId, reference, amount, currency, dueAt }, index) => ({
    handler_id: handlerId,
    reference,
    amount,
    currency,
    due_at: dueAt === undefined ? undefined : new Date(dueAt).toISOString(),
    gift_card: viewGiftCard(order, index),
  }));
  const english = runtime.texts.in("en");
  const first = payments.find(({ gift_card }) => !gift_card) ?? payments[0];
  return {
    // Nothing is hidden from the merchant.
    ...presentOrder(runtime, { ...order, handoff: undefined }, english),
    language: order.context.language,
    groups: order.quote.groups.map((group) => viewGroup(runtime, order, group)),
    status: statusOf(order),
    actions: offeredActions(runtime, order),
    revision: revisionOf(order),
    lines: order.quote.lines.map((line) => viewLine(order, line)),
    under_way: shipmentsUnderWay(order),
    ...refundableOf(order),
    can_restock: runtime.shop.stockroom !== undefined,
    created_at: new Date(order.createdAt).toISOString(),
    platform: order.owner.platform,
    transport: order.transport,
    handed_off: order.handoff && true,
    buyer: order.buyer,
    refunded: refundedOf(order),
    payment: first?.reference === undefined ? undefined : { handler_id: first.handler_id, reference: first.reference },
    payments,
    invoice: viewInvoice(runtime.business, order, runtime.now()),
    loyalty: viewPoints(order),
    extensions: order.extensions,
  };
}
