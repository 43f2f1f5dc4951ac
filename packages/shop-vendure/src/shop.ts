// The Shop port on Vendure's Admin API.
import { currenciesOf, type Shop } from "@tillgate/operations";
import {
  type ConnectorContext,
  checkAtStart,
  checkPickupKeys,
  keyedOrders,
  withTrackingUrls,
} from "@tillgate/shop-remote";
import { connection } from "./admin-api.ts";
import { vendureCatalog } from "./catalog.ts";
import { createDraft, deleteDraft } from "./draft.ts";
import { stockHolds } from "./holds.ts";
import { orderFeed } from "./order-feed.ts";
import { placing } from "./placing.ts";
import { quoteIn, refuseUnsaid } from "./quote.ts";
import type { VendureSettings } from "./settings.ts";
import { settling } from "./settling.ts";
import { quantitiesOf, readShelf } from "./variants.ts";

export async function openVendureShop(settings: VendureSettings, context: ConnectorContext): Promise<Shop> {
  const connect = connection(settings, context);
  const currencies = currenciesOf(context);
  checkPickupKeys(settings.pickup, context);
  if (currencies.length > 1 || settings.pickup) {
    await checkAtStart(
      currencies.map((currency) => connect({ currency })),
      context,
    );
  }
  const holds = stockHolds(context);
  return {
    portVersion: 2,
    currencies,
    offersPickup: settings.pickup !== undefined,
    catalog: vendureCatalog(connect),
    hasDiscounts: true,
    sendsConfirmations: settings.sends_confirmations,
    sendsUpdates: settings.sends_updates,
    holdsStock: false,
    orders: withTrackingUrls(orderFeed(connect), settings.tracking_urls),
    ...keyedOrders(context, placing(connect, holds)),
    ...settling(context, connect, holds),

    /** Each quote has a draft of its own, so no two calls share one and an abandoned checkout leaves none. */
    async quote(basket) {
      refuseUnsaid(basket);
      const vendure = await connect(basket.context);
      const shelf = await readShelf(vendure, [...quantitiesOf(basket.lines).keys()], await holds.all());
      if (shelf.items.size === 0) {
        return { currency: vendure.currency, lines: [], groups: [], fees: [], taxes: [], total: 0 };
      }
      const id = await createDraft(vendure);
      try {
        return await quoteIn(vendure, id, basket, shelf);
      } finally {
        await deleteDraft(vendure, id).catch((err: unknown) =>
          context.log.warn({ err }, "a draft was left behind in the shop"),
        );
      }
    },
  };
}
