// What staff have done to orders. It only reads.
import type { OrderFeed, ShopOrder } from "@tillgate/operations";
import { type Api, inBatches, PAGE } from "./api.ts";
import { minorOfDecimal } from "./money.ts";
import { ITEM_IDS, modifiedAfter } from "./orders.ts";
import {
  FULFILLMENT_STATUS,
  metaOf,
  type OrderLines,
  type ShippedOrder,
  shipmentsOf,
  TRACKING_ITEMS,
} from "./shipments.ts";

const FIELDS = "id,status,currency,total,date_completed_gmt,refunds,line_items,meta_data";
/** The status that an order had before it was put in the trash. */
const STATUS_BEFORE = "_wp_trash_meta_status";

interface Order extends ShippedOrder {
  currency: string;
  total: string;
  refunds: { id: number; total: string }[];
  line_items: { id: number; quantity: number }[];
}

/** A line that the gateway did not order, as in one that was handed off, is named by its own id. */
function linesOf(order: Order): OrderLines {
  const itemIds = Object(metaOf(order, ITEM_IDS));
  return new Map(order.line_items.map(({ id, quantity }) => [id, { itemId: itemIds[id] ?? `line-${id}`, quantity }]));
}

export function orderFeed(rest: Api): OrderFeed {
  const find = (ids: readonly string[], status: string): Promise<Order[]> =>
    inBatches(ids, (include) =>
      rest.get<Order[]>("/orders", {
        include,
        status,
        per_page: PAGE,
        include_meta: [ITEM_IDS, FULFILLMENT_STATUS, TRACKING_ITEMS, STATUS_BEFORE],
        _fields: FIELDS,
      }),
    );

  async function reportOf(found: Order): Promise<ShopOrder> {
    // The trash is for tidying up, so it changes nothing by itself.
    const status = found.status === "trash" ? String(metaOf(found, STATUS_BEFORE)).replace(/^wc-/, "") : found.status;
    // Its refunds go with it, out of the API's sight.
    const refunds = found.status === "trash" && status === "refunded" ? [{ id: 0, total: found.total }] : found.refunds;
    const order = { ...found, status, refunds };
    // Without its number, which a plug-in can change for earlier orders too.
    return {
      id: String(order.id),
      canceled: status === "cancelled",
      shipments: await shipmentsOf(rest, order, linesOf(order)),
      refunds: order.refunds
        .toSorted((a, b) => a.id - b.id)
        .map(({ id, total }) => ({ id: String(id), amount: minorOfDecimal(total, order.currency) })),
    };
  }

  return {
    async read(orderIds) {
      const ids = orderIds.filter((id) => /^[1-9]\d{0,14}$/.test(id));
      const live = await find(ids, "any");
      const trashed = await find(
        ids.filter((id) => !live.some((order) => String(order.id) === id)),
        "trash",
      );
      const reports: ShopOrder[] = [];
      for (const order of [...live, ...trashed]) reports.push(await reportOf(order));
      return reports;
    },

    async changedSince(time) {
      const orders = await rest.get<{ id: number }[]>("/orders", {
        ...modifiedAfter(time),
        orderby: "modified",
        per_page: PAGE,
        _fields: "id",
      });
      return orders.map(({ id }) => String(id));
    },
  };
}
