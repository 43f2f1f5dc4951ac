// Goods that are shipped and then arrive, and downloads.
import { type FulfillmentEvent, Id, knownTracking, LIMITS, validate } from "@tillgate/protocol";
import { z } from "zod";
import { newId } from "../../kernel/ids.ts";
import type { OrderRecord } from "../../ports/records/order.ts";
import { deliveryIdOf, isOnHold, outstanding, shipmentsUnderWay } from "../../sale/order/progress.ts";
import { type Change, type Occasion, refuse, requireLive, requireUnheld } from "./change.ts";
import { Selection, selectLines } from "./selection.ts";

const Tracking = z.strictObject({
  carrier: Id.optional(),
  tracking_number: Id.optional(),
  tracking_url: z
    .url({ protocol: /^https?$/, normalize: true, error: "must be a whole link, which begins with https://" })
    .max(LIMITS.urlLength)
    .optional()
    .describe("By default, a known carrier's page for the number, or else the order's own page"),
});
type Tracking = z.infer<typeof Tracking>;

/** UCP requires a URL with each number. */
function withUrl({ carrier, tracking_number, tracking_url }: Tracking, { pageUrl }: Occasion): Tracking {
  if (!tracking_number || tracking_url) return { carrier, tracking_number, tracking_url };
  return { carrier, tracking_number, tracking_url: pageUrl, ...knownTracking(carrier, tracking_number) };
}

export const ShipRequest = Selection.extend({ ...Tracking.shape, untracked: z.boolean().optional() }).refine(
  ({ tracking_number, untracked }) => untracked || tracking_number,
  { path: ["tracking_number"], error: "is required, unless the parcel is marked as untracked" },
);

export const ship: Change = (order, request, occasion) => {
  const { group, line_items: asked, untracked: _, ...tracking } = validate(ShipRequest, request);
  const step = { method: "shipping", verb: "ship", left: outstanding(order, "shipping") } as const;
  const line_items = selectLines(order, { group, line_items: asked }, step);
  const event = { id: newId("ship"), type: "shipped", occurred_at: occasion.occurred_at, line_items };
  return { events: [...order.events, { ...event, ...withUrl(tracking, occasion) }] };
};

/** Those under way that have this event id or tracking number. Without one, all. */
const shipmentsNamed = (order: OrderRecord, name: string | undefined): FulfillmentEvent[] =>
  shipmentsUnderWay(order).filter(({ id, tracking_number }) => [undefined, id, tracking_number].includes(name));

export const TrackRequest = Tracking.extend({
  tracking_number: Id,
  shipment: Id.optional().describe("Its event id or present tracking number, if several are under way"),
});

/** UCP's events are a log, so the correction is one more. */
export const track: Change = (order, request, occasion) => {
  const { shipment: name, ...given } = validate(TrackRequest, request);
  // A tracking number leads to an address.
  if (!order.buyer) throw refuse(`The buyer of order ${order.label} has been erased, and its tracking with them.`);
  const [shipment, ...others] = shipmentsNamed(order, name);
  if (!shipment) throw refuse(`Order ${order.label} has no ${name ? "such " : ""}shipment under way.`);
  if (others.length > 0) {
    const ids = [shipment, ...others].map(({ id }) => id).join(", ");
    throw refuse(`Order ${order.label} has several shipments under way. Name one: ${ids}.`);
  }
  const carrier = given.carrier ?? knownTracking(undefined, given.tracking_number)?.carrier ?? shipment.carrier;
  const tracking = withUrl({ ...given, carrier }, occasion);
  if (Object.entries(tracking).every(([member, value]) => shipment[member as keyof Tracking] === value))
    throw refuse(`That shipment of order ${order.label} has this tracking already.`);
  const { id: corrects, line_items } = shipment;
  const event = { id: newId("track"), type: "in_transit", occurred_at: occasion.occurred_at, line_items, corrects };
  return { events: [...order.events, { ...event, ...tracking }] };
};

export const DeliverRequest = z.strictObject({ shipment: Id.optional() });

/** One shipment, by its event's id or tracking number. Without one: all that are under way, and the downloads. */
export const deliver: Change = (order, request, { occurred_at }) => {
  const { shipment } = validate(DeliverRequest, request);
  requireLive(order);
  const arrivals: FulfillmentEvent[] = shipmentsNamed(order, shipment).map((event) => ({
    ...event,
    id: deliveryIdOf(event),
    type: "delivered",
    occurred_at,
  }));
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
