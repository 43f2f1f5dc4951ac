// What the back end's staff have done to orders.
import type { OrderFeed, ShopOrder } from "@tillgate/operations";
import type { z } from "zod";
import type { Call } from "./client.ts";
import type { WireOrder } from "./wire/orders.ts";

function orderOf({ id, canceled, shipments, refunds }: z.output<typeof WireOrder>): ShopOrder {
  return {
    id,
    canceled,
    shipments: (shipments ?? []).map((shipment) => ({
      id: shipment.id,
      lines: shipment.lines.map(({ item_id, quantity }) => ({ itemId: item_id, quantity })),
      delivered: shipment.delivered,
      carrier: shipment.carrier ?? undefined,
      trackingNumber: shipment.tracking_number ?? undefined,
      trackingUrl: shipment.tracking_url ?? undefined,
    })),
    refunds: refunds ?? [],
  };
}

export function httpFeed(call: Call, hasChanges: boolean): OrderFeed {
  const changedSince = async (time: number): Promise<string[]> =>
    (await call("changed_orders", { since: Math.floor(time / 1000) })).order_ids ?? [];
  return {
    read: async (ids) => ((await call("read_orders", { order_ids: [...ids] })).orders ?? []).map(orderOf),
    changedSince: hasChanges ? changedSince : undefined,
  };
}
