// Turns a draft into an order that has its stock. Only the store's own checkout can reserve any, so the order takes
// what it needs and then looks whether that was there. Whoever comes after that finds it gone.
import type { NewOrder, PlacedOrder, Refusal } from "@tillgate/operations";
import { type BackEnd, type ConnectorContext, changed, declined, type Locking, soldOut } from "@tillgate/shop-remote";
import { isOverused, readCoupon } from "./coupons.ts";
import { type Draft, draftOf } from "./drafting.ts";
import { changeOrder, DRAFT, deleteOrder, HELD, ITEM_IDS, isEnded, type Order, readOrder, withdraw } from "./orders.ts";
import type { Pricer } from "./quote.ts";
import { isShort } from "./stock.ts";
import type { WooStore } from "./store.ts";

export function placing(
  woo: WooStore,
  price: Pricer,
  locking: Locking,
  { texts, log }: ConnectorContext,
): BackEnd<Draft, NewOrder> {
  const { rest } = woo;

  async function obstacleTo(
    order: Order,
    { claims, couponIds }: Draft,
    { basket }: NewOrder,
  ): Promise<Refusal | undefined> {
    const wording = texts.in(basket.context.language);
    const isTaken = order.status === HELD;
    const storeTime = Date.parse(`${order.date_modified_gmt}Z`);
    // A look beforehand only spares the store a count below zero, and its mail about that.
    const doubtful = claims.filter(({ isScarce }) => isTaken || isScarce);
    if (await isShort(rest, await woo.settings(), doubtful, { isTaken, storeTime })) return soldOut(wording);
    for (const id of isTaken ? couponIds : [])
      if (await isOverused(rest, await readCoupon(rest, id), basket.buyer?.email, 0)) return changed(wording);
    return undefined;
  }

  async function place(draft: Draft, sale: NewOrder): Promise<PlacedOrder | Refusal> {
    const wording = texts.in(sale.basket.context.language);
    let order = await readOrder(rest, draft.orderId);
    if (!order || isEnded(order)) return declined(wording);
    let obstacle = order.status === DRAFT ? await obstacleTo(order, draft, sale) : undefined;
    if (order.status === DRAFT && !obstacle) {
      order = await changeOrder(rest, order.id, {
        status: HELD,
        payment_method: "tillgate",
        payment_method_title: wording.say("connector.paid_online"),
        meta_data: [
          { key: ITEM_IDS, value: draft.itemIds },
          // The "Origin" column of the store's list of orders.
          { key: "_wc_order_attribution_source_type", value: "utm" },
          { key: "_wc_order_attribution_utm_source", value: "Tillgate" },
        ],
      });
    }
    if (order.status === HELD) obstacle = await obstacleTo(order, draft, sale);
    if (!obstacle) return { id: String(order.id), label: order.number };
    await withdraw(rest, order);
    return obstacle;
  }

  return {
    prepare: (sale) => draftOf(sale, { woo, price, wording: texts.in(sale.basket.context.language), log }),

    place(draft, sale) {
      // Two who took the last one at once would both give it back.
      const contested = [
        ...draft.claims.flatMap(({ stockId, isScarce }) => (isScarce ? `stock ${stockId}` : [])),
        ...draft.couponIds.map((id) => `coupon ${id}`),
      ];
      return locking(contested, () => place(draft, sale));
    },

    discard: ({ orderId }) => deleteOrder(rest, orderId, true),
  };
}
