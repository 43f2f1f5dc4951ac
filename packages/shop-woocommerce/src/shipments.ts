// What has left the store for an order. WooCommerce has three ways to say so, and the most telling one is taken.
import type { Shipment } from "@tillgate/operations";
import { type Api, rejectionIn, textOf } from "./api.ts";

/** Set once an order has any of WooCommerce's own fulfillments. */
export const FULFILLMENT_STATUS = "_fulfillment_status";
/** Written by the Shipment Tracking extension, and by the many plug-ins that follow it. */
export const TRACKING_ITEMS = "_wc_shipment_tracking_items";

export interface WithMeta {
  meta_data: { key: string; value: unknown }[];
}

export interface ShippedOrder extends WithMeta {
  id: number;
  status: string;
  date_completed_gmt: string | null;
}

interface Fulfillment extends WithMeta {
  id: number;
  /** The schema says boolean, and a list has "0" or "1". */
  is_fulfilled: boolean | string;
}

export type OrderLines = Map<number, Shipment["lines"][number]>;

export const metaOf = ({ meta_data }: WithMeta, name: string): unknown =>
  meta_data.find(({ key }) => key === name)?.value;

/** Plug-ins write what they like. */
const textIn = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? textOf(String(value)) || undefined : undefined;

/** Not through `textOf`, which would read `&copy=1` as an entity. */
const urlIn = (value: unknown): string | undefined =>
  typeof value === "string" ? value.replace(/&(amp|#0?38);/g, "&") || undefined : undefined;

const listIn = (value: unknown): Record<string, unknown>[] => Object.values(Object(value)).map(Object);

async function fulfilled(rest: Api, order: ShippedOrder, lines: OrderLines): Promise<Shipment[]> {
  if (metaOf(order, FULFILLMENT_STATUS) === undefined) return [];
  const fulfillments = await rest
    .get<Fulfillment[]>(`/orders/${order.id}/fulfillments`, { _fields: "id,is_fulfilled,meta_data" })
    // The feature has been turned off since.
    .catch((error: unknown) => (rejectionIn(error)?.status === 404 ? [] : Promise.reject(error)));
  return fulfillments
    .filter(({ is_fulfilled }) => Number(is_fulfilled) === 1)
    .sort((a, b) => a.id - b.id)
    .map((fulfillment) => {
      const provider = textIn(metaOf(fulfillment, "_shipment_provider"));
      return {
        id: `fulfillment_${fulfillment.id}`,
        lines: listIn(metaOf(fulfillment, "_items")).flatMap(({ item_id, qty }) => {
          const line = lines.get(Number(item_id));
          return line ? { itemId: line.itemId, quantity: Number(qty) } : [];
        }),
        delivered: false,
        carrier: provider && provider !== "other" ? provider : textIn(metaOf(fulfillment, "_provider_name")),
        trackingNumber: textIn(metaOf(fulfillment, "_tracking_number")),
        trackingUrl: urlIn(metaOf(fulfillment, "_tracking_url")),
      };
    });
}

/** Staff may complete an order by mistake, and take that back. One that they cancel afterwards has still left. */
const hasLeft = ({ status, date_completed_gmt }: ShippedOrder): boolean =>
  status === "completed" || (date_completed_gmt !== null && !["pending", "processing", "on-hold"].includes(status));

export async function shipmentsOf(rest: Api, order: ShippedOrder, lines: OrderLines): Promise<Shipment[]> {
  const parcels = await fulfilled(rest, order, lines);
  // A number is often written with the label, days before the parcel leaves.
  if (!hasLeft(order)) return parcels;
  const tracked = listIn(metaOf(order, TRACKING_ITEMS)).findLast(({ tracking_number }) => textIn(tracking_number));
  // It stands for whatever the parcels have left over, since the gateway counts no goods as shipped twice.
  const remainder: Shipment = {
    id: "completed",
    lines: [...lines.values()],
    delivered: false,
    carrier: textIn(tracked?.custom_tracking_provider) ?? textIn(tracked?.tracking_provider),
    trackingNumber: textIn(tracked?.tracking_number),
    trackingUrl: urlIn(tracked?.custom_tracking_link),
  };
  return [...parcels, remainder];
}
