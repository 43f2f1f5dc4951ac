// The Shop port on WooCommerce.
import type { Shop } from "@tillgate/operations";
import { countryCodes } from "@tillgate/protocol";
import { type ConnectorContext, checkPickupKeys, keyedOrders, locks, withTrackingUrls } from "@tillgate/shop-remote";
import { sharedCarts } from "./cart.ts";
import { shipsTo } from "./countries.ts";
import { orderFeed } from "./order-feed.ts";
import { cancelOrder, markPaid } from "./orders.ts";
import { ownCheckout } from "./own-checkout.ts";
import { placing } from "./placing.ts";
import { pricer } from "./quote.ts";
import type { WooCommerceSettings } from "./settings.ts";
import { openStore } from "./store.ts";
import { turns } from "./turns.ts";

/** For each process. It has as many carts as quotes may run at once. */
const QUOTES = { atOnce: 8, mostWaiting: 64 };

export async function openWooCommerceShop(settings: WooCommerceSettings, context: ConnectorContext): Promise<Shop> {
  checkPickupKeys(settings.pickup, context);
  const woo = await openStore(settings, context);
  const price = pricer(woo, settings.pickup ?? {}, context);
  const run = sharedCarts(woo.store);
  const inTurn = turns(QUOTES);
  // WooCommerce does not lock an order. Two changes at once would each count its stock and send its emails.
  const locking = locks(context);

  return {
    portVersion: 2,
    offersPickup: settings.pickup !== undefined,
    catalog: woo.catalog,
    hasDiscounts: true,
    sendsConfirmations: true,
    holdsStock: false,
    orders: withTrackingUrls(orderFeed(woo.rest), settings.tracking_urls),
    ownCheckout: ownCheckout(woo, inTurn, context),
    async shipsTo() {
      const known = await woo.settings();
      return countryCodes().filter((country) => shipsTo(country, known));
    },
    quote: async (basket) => (await inTurn(() => price(basket, run))).quote,
    ...keyedOrders(context, placing(woo, price, locking, context)),
    async markPaid(id, receipts) {
      if (await locking([`order ${id}`], () => markPaid(woo.rest, id, receipts))) return;
      context.log.error({ shopOrder: id }, "an order was deleted in the store while its buyer was being charged");
    },
    cancelOrder: (id) => locking([`order ${id}`], () => cancelOrder(woo.rest, id)),
  };
}
