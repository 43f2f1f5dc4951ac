// An order as the merchant sees it: in English, whatever its buyer reads.

import type { GroupView, MerchantOrder } from "@tillgate/admin-api";
import { addressLines } from "@tillgate/protocol";
import { findLocation } from "../../kernel/business.ts";
import type { Runtime } from "../../kernel/runtime.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import type { QuotedGroup } from "../../ports/sale.ts";
import { presentOrder } from "../../sale/order/present.ts";
import { isCalledOff, refundedOf, shipmentsUnderWay, waitingOf } from "../../sale/order/progress.ts";
import { priceOfPart, unrefundedOf } from "../../sale/order/refunded-items.ts";
import { statusOf } from "../../sale/order/status.ts";
import { offeredActions } from "./offered.ts";

function viewGroup({ business }: Runtime, order: OrderRecord, group: QuotedGroup): GroupView {
  const { id, method, lineIds, destination, locationId } = group;
  // One that is no longer configured is still known by its id.
  const name = findLocation(business, locationId)?.name;
  return {
    id,
    method: method === "none" ? "digital" : method,
    line_items: lineIds.map((id) => ({
      id,
      ready: method === "pickup" && !isCalledOff(order) ? waitingOf(order, id) : undefined,
    })),
    address: method === "none" || !destination ? [] : addressLines(destination),
    location: locationId === undefined ? undefined : { id: locationId, name: name ?? locationId },
  };
}

export function viewOrder(runtime: Runtime, order: OrderRecord): MerchantOrder {
  const payments = order.payments.map(({ handlerId, reference, amount, currency, dueAt }) => ({
    handler_id: handlerId,
    reference,
    amount,
    currency,
    due_at: dueAt === undefined ? undefined : new Date(dueAt).toISOString(),
  }));
  const english = runtime.texts.in("en");
  const [first] = payments;
  return {
    // Nothing is hidden from the merchant.
    ...presentOrder(runtime, { ...order, handoff: undefined }, english),
    language: order.context.language,
    groups: order.quote.groups.map((group) => viewGroup(runtime, order, group)),
    status: statusOf(order),
    actions: offeredActions(runtime, order),
    under_way: shipmentsUnderWay(order).map(({ id }) => id),
    refundable: order.quote.lines.flatMap((line) => {
      const quantity = isCalledOff(order) ? 0 : unrefundedOf(order, line);
      return quantity > 0 ? { id: line.id, quantity, amount: priceOfPart(order, line, quantity) } : [];
    }),
    created_at: new Date(order.createdAt).toISOString(),
    platform: order.owner.platform,
    transport: order.transport,
    handed_off: order.handoff && true,
    buyer: order.buyer,
    refunded: refundedOf(order),
    payment: first?.reference === undefined ? undefined : { handler_id: first.handler_id, reference: first.reference },
    payments,
    extensions: order.extensions,
  };
}
