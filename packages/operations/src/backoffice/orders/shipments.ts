// The events that a shop's report of its shipments adds to an order. UCP's events are a log, so none is ever changed.
import { type FulfillmentEvent, knownTracking, type LineQuantity, sum } from "@tillgate/protocol";
import type { OrderEvent, OrderRecord } from "../../ports/records/order.ts";
import type { Shipment } from "../../ports/shop.ts";
import { COLLECTED, groupOf, outstanding, SHOP_PREFIX } from "../../sale/order/progress.ts";
import type { Occasion } from "./change.ts";
import { pickupEvent } from "./pickup.ts";

type Tracking = Pick<FulfillmentEvent, "carrier" | "tracking_number" | "tracking_url">;

/** With the order's id, because it may become a webhook's, which must be unique among all orders. */
const eventId = (order: OrderRecord, { id }: Shipment, step: string): string =>
  `${SHOP_PREFIX}${order.id}_${id}${step}`;

/** Earlier versions left the order's id out. */
function eventOf(order: OrderRecord, shipment: Shipment, step: string): FulfillmentEvent | undefined {
  const ids = [eventId(order, shipment, step), SHOP_PREFIX + shipment.id + step];
  return order.events.find(({ id }) => ids.includes(id));
}

/** Its `in_transit` events, the oldest first. */
function transitsOf(order: OrderRecord, shipment: Shipment, from = 1): FulfillmentEvent[] {
  const event = eventOf(order, shipment, `_transit_${from}`);
  return event ? [event, ...transitsOf(order, shipment, from + 1)] : [];
}

function latestOf(order: OrderRecord, shipment: Shipment): FulfillmentEvent | undefined {
  return transitsOf(order, shipment).at(-1) ?? eventOf(order, shipment, "");
}

const quantityOf = (lines: LineQuantity[], lineId: string): number =>
  sum(lines.filter(({ id }) => id === lineId).map(({ quantity }) => quantity));

/** The goods that have neither arrived nor are in a parcel that the shop still reports. */
function unpacked(order: OrderRecord, reported: readonly Shipment[]): LineQuantity[] {
  const underWay = reported.filter((shipment) => !eventOf(order, shipment, "_delivered"));
  const packed = [
    ...order.events.filter(({ type }) => type === "delivered"),
    ...underWay.map((shipment) => latestOf(order, shipment)),
  ].flatMap((event) => event?.line_items ?? []);
  return order.quote.lines
    .filter(({ id, requiresShipping }) => requiresShipping && groupOf(order, id)?.method !== "pickup")
    .map(({ id, quantity }) => ({ id, quantity: quantity - quantityOf(packed, id) }));
}

/** The shop may have merged two lines of one item, so its quantities are spread over those that are `open`. */
function linesOf(order: OrderRecord, { lines }: Shipment, open: LineQuantity[]): LineQuantity[] {
  const sent = new Map<string, number>();
  for (const { itemId, quantity } of lines) sent.set(itemId, (sent.get(itemId) ?? 0) + quantity);
  return open.flatMap(({ id, quantity: left }) => {
    const itemId = order.quote.lines.find((line) => line.id === id)?.itemId ?? "";
    const quantity = Math.min(left, sent.get(itemId) ?? 0);
    sent.set(itemId, (sent.get(itemId) ?? 0) - quantity);
    return quantity > 0 ? { id, quantity } : [];
  });
}

/** Staff correct a parcel by canceling it and making another. Its goods must not count as shipped twice. */
function newlyShipped(order: OrderRecord, lines: LineQuantity[], open: LineQuantity[]): LineQuantity[] {
  const unsent = outstanding(order, "shipping");
  return lines.flatMap(({ id, quantity }) => {
    const withdrawn = quantityOf(open, id) - quantityOf(unsent, id);
    return quantity > withdrawn ? { id, quantity: quantity - withdrawn } : [];
  });
}

/** What the report leaves out stays as it was. A URL belongs to its number, and goes with it. */
function trackingOf({ carrier, trackingNumber, trackingUrl }: Shipment, earlier: Tracking = {}): Tracking {
  const url = URL.parse(trackingUrl ?? "");
  const tracking_number = trackingNumber || earlier.tracking_number;
  const keptUrl = tracking_number === earlier.tracking_number ? earlier.tracking_url : undefined;
  const known = knownTracking(carrier || earlier.carrier, tracking_number ?? "");
  return {
    carrier: carrier || earlier.carrier,
    tracking_number,
    tracking_url: url && /^https?:$/.test(url.protocol) ? url.href : (keptUrl ?? known?.tracking_url),
  };
}

const differs = (a: Tracking, b: Tracking): boolean =>
  a.carrier !== b.carrier || a.tracking_number !== b.tracking_number || a.tracking_url !== b.tracking_url;

/** Goods for pickup that the shop has fulfilled have been collected. Of one item, the `shipped` lines are served first. */
function collection(
  order: OrderRecord,
  shipment: Shipment,
  shipped: LineQuantity[],
  occasion: Occasion,
): FulfillmentEvent[] {
  const line_items = linesOf(order, shipment, [...shipped, ...outstanding(order, "pickup")]).filter(
    ({ id }) => groupOf(order, id)?.method === "pickup",
  );
  if (line_items.length === 0 || eventOf(order, shipment, "_collected")) return [];
  return [pickupEvent(order, { id: eventId(order, shipment, "_collected"), type: COLLECTED, line_items }, occasion)];
}

function newEvents(
  order: OrderRecord,
  shipment: Shipment,
  reported: readonly Shipment[],
  occasion: Occasion,
): FulfillmentEvent[] {
  const { occurred_at, pageUrl } = occasion;
  const latest = latestOf(order, shipment);
  const open = unpacked(order, reported);
  const lines = latest?.line_items ?? linesOf(order, shipment, open);
  // Erasing a buyer takes out their tracking, and the shop must not bring it back.
  const tracking = order.buyer && trackingOf(shipment, latest);
  const shown = tracking && { ...tracking, tracking_url: tracking.tracking_url ?? pageUrl };
  const events: FulfillmentEvent[] = [];
  function add(step: string, type: string, line_items: LineQuantity[], members?: Partial<OrderEvent>): void {
    if (line_items.length === 0 || eventOf(order, shipment, step)) return;
    events.push({ id: eventId(order, shipment, step), type, occurred_at, line_items, ...members });
  }

  const shipped = latest ? [] : newlyShipped(order, lines, open);
  add("", "shipped", shipped, shown);
  const hasNews = latest
    ? !shipment.delivered && !eventOf(order, shipment, "_delivered") && tracking && differs(tracking, latest)
    : lines.some(({ id, quantity }) => quantity > quantityOf(shipped, id));
  const corrects = eventOf(order, shipment, "")?.id;
  if (hasNews) add(`_transit_${transitsOf(order, shipment).length + 1}`, "in_transit", lines, { ...shown, corrects });
  add("_download", "delivered", linesOf(order, shipment, outstanding(order, "none")));
  if (shipment.delivered) add("_delivered", "delivered", lines, shown);
  return [...events, ...collection(order, shipment, lines, occasion)];
}

export function eventsWith(order: OrderRecord, reported: readonly Shipment[], occasion: Occasion): FulfillmentEvent[] {
  const heard = { ...order };
  for (const shipment of reported) heard.events = [...heard.events, ...newEvents(heard, shipment, reported, occasion)];
  return heard.events;
}
