// Goods that are shipped and then arrive, and downloads.
import { type FulfillmentEvent, Id, LIMITS, validate } from "@tillgate/protocol";
import { z } from "zod";
import { newId } from "../../kernel/ids.ts";
import { deliveryIdOf, isOnHold, outstanding, shipmentsUnderWay } from "../../sale/order/progress.ts";
import { type Change, refuse, requireLive, requireUnheld } from "./change.ts";
import { Selection, selectLines } from "./selection.ts";

export const ShipRequest = Selection.extend({
  carrier: Id.optional(),
  tracking_number: Id.optional(),
  tracking_url: z
    .url({ protocol: /^https?$/, normalize: true })
    .max(LIMITS.urlLength)
    .optional(),
  untracked: z.boolean().optional(),
}).refine(({ tracking_number, tracking_url, untracked }) => untracked || (tracking_number && tracking_url), {
  error: "UCP requires tracking_number and tracking_url. For a parcel that has none, set untracked.",
});

export const ship: Change = (order, request, { occurred_at }) => {
  const { group, line_items: asked, untracked: _, ...tracking } = validate(ShipRequest, request);
  const step = { method: "shipping", verb: "ship", left: outstanding(order, "shipping") } as const;
  const line_items = selectLines(order, { group, line_items: asked }, step);
  return { events: [...order.events, { id: newId("ship"), type: "shipped", occurred_at, line_items, ...tracking }] };
};

export const DeliverRequest = z.strictObject({ shipment: Id.optional() });

/** One shipment, by its event's id or tracking number. Without one: all that are under way, and the downloads. */
export const deliver: Change = (order, request, { occurred_at }) => {
  const { shipment } = validate(DeliverRequest, request);
  requireLive(order);
  const arrivals: FulfillmentEvent[] = shipmentsUnderWay(order)
    .filter(({ id, tracking_number }) => shipment === undefined || shipment === id || shipment === tracking_number)
    .map((event) => ({ ...event, id: deliveryIdOf(event), type: "delivered", occurred_at }));
  if (arrivals.length === 0) requireUnheld(order);
  // A parcel arrives whatever the bank says, and proof of that answers a dispute. Downloads wait.
  const downloads = shipment === undefined && !isOnHold(order) ? outstanding(order, "none") : [];
  if (downloads.length > 0)
    arrivals.push({ id: newId("download"), type: "delivered", occurred_at, line_items: downloads });
  // A program that reports each download as delivered must not fail because a link has handed it over first.
  const isByLink =
    shipment === undefined && order.quote.lines.every(({ requiresShipping }) => !requiresShipping) && order.files;
  if (arrivals.length === 0 && !isByLink)
    throw refuse(`Order ${order.label} has no ${shipment ? "such " : ""}shipment under way.`);
  return { events: [...order.events, ...arrivals] };
};
