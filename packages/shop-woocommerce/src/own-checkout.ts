// The store's own checkout. A link's `utm_content` ties an order to it, since the store keeps that as attribution.
import type { HandedBasket, HandoffLink, OwnCheckout, OwnOrder } from "@tillgate/operations";
import type { ConnectorContext } from "@tillgate/shop-remote";
import { PAGE } from "./api.ts";
import { modifiedAfter } from "./orders.ts";
import { ORDER_FIELDS, ownOrderOf, type Reading, type StoreOrder } from "./own-checkout-order.ts";
import { metaOf, type WithMeta } from "./shipments.ts";
import type { WooStore } from "./store.ts";
import type { InTurn } from "./turns.ts";

const TIE = "_wc_order_attribution_utm_content";
/** Tells a reference from what the merchant's own campaigns put there. */
const PREFIX = "ucp_";

interface Listed extends StoreOrder, WithMeta {
  status: string;
  date_paid_gmt: string | null;
}

/** Cash on delivery is sent out unpaid. A bank transfer is `on-hold` until its money has come. */
const isConfirmed = ({ status, date_paid_gmt }: Listed): boolean =>
  date_paid_gmt !== null || status === "processing" || status === "completed";

function referenceOf(order: Listed): string | undefined {
  const tie = metaOf(order, TIE);
  return typeof tie === "string" && tie.startsWith(PREFIX) ? tie.slice(PREFIX.length) : undefined;
}

const queryOf = (values: Record<string, string | undefined>): string =>
  Object.entries(values)
    .flatMap(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : []))
    .join("&");

export function ownCheckout(woo: WooStore, inTurn: InTurn, { texts }: Pick<ConnectorContext, "texts">): OwnCheckout {
  async function linkTo({ lines, discountCode, reference, source }: HandedBasket): Promise<HandoffLink> {
    const [{ home, isPretty }, items] = await Promise.all([woo.site(), woo.items(lines.map(({ itemId }) => itemId))]);
    const tie = { utm_source: source, utm_content: PREFIX + reference };
    // The link has no place for a choice that a variation leaves to the buyer.
    const lacksItems = lines.map(({ itemId }) => itemId).filter((id) => items.get(id)?.choices.length !== 0);
    const products = lines.flatMap(({ itemId, quantity }) => {
      const item = items.get(itemId);
      return item && !lacksItems.includes(itemId) ? `${item.variationId ?? item.productId}:${quantity}` : [];
    });
    if (products.length === 0) {
      const [first] = items.values();
      return {
        url: `${home}/?${queryOf({ p: first && String(first.productId), ...tie })}`,
        lacksItems,
        lacksCode: true,
      };
    }
    const endpoint = isPretty ? "checkout-link/?" : "?checkout-link=true&";
    return { url: `${home}/${endpoint}products=${products}&${queryOf({ coupon: discountCode, ...tie })}`, lacksItems };
  }

  async function readingOf(lines: StoreOrder["line_items"]): Promise<Reading> {
    const [settings, ids] = await Promise.all([woo.settings(), woo.itemIdsOf(lines)]);
    const itemIds = new Map(lines.map(({ id }, index) => [id, ids[index]]));
    return { settings, itemIds, items: await woo.items(ids), wording: texts.in(settings.language) };
  }

  return {
    linkTo: (basket) => inTurn(() => linkTo(basket)),
    async ordersSince(time, page) {
      // By id and in any status, so that an order which changes between two pages pushes no other out of sight.
      const listed = await woo.rest.get<Listed[]>("/orders", {
        ...modifiedAfter(time),
        orderby: "id",
        order: "asc",
        page,
        per_page: PAGE,
        dp: 6,
        include_meta: TIE,
        _fields: `${ORDER_FIELDS},status,date_paid_gmt,meta_data`,
      });
      const hasMore = listed.length === PAGE;
      const tied = listed.filter(isConfirmed).flatMap((order) => {
        const reference = referenceOf(order);
        return reference ? { order, reference } : [];
      });
      if (tied.length === 0) return { orders: [], hasMore };
      const reading = await readingOf(tied.flatMap(({ order }) => order.line_items));
      return {
        orders: tied.map(({ order, reference }): OwnOrder => ({ reference, ...ownOrderOf(order, reading) })),
        hasMore,
      };
    },
  };
}
