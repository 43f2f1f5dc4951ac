// The Shop port on Medusa.
import { currenciesOf, type Shop } from "@tillgate/operations";
import {
  type ConnectorContext,
  checkAtStart,
  checkPickupKeys,
  keyedOrders,
  withTrackingUrls,
} from "@tillgate/shop-remote";
import { adminApi } from "./api.ts";
import { medusaCatalog } from "./catalog.ts";
import { cartOrdering } from "./ordering.ts";
import { cancelOrder, markPaid, orderFeed } from "./orders.ts";
import { priced } from "./quote.ts";
import type { MedusaSettings } from "./settings.ts";
import { storefronts } from "./storefront.ts";

export async function openMedusaShop(settings: MedusaSettings, context: ConnectorContext): Promise<Shop> {
  const admin = adminApi(settings, context);
  const storefront = storefronts(admin, settings, context);
  const currencies = currenciesOf(context);
  checkPickupKeys(settings.pickup, context);
  if (currencies.length > 1 || settings.pickup) {
    const collected = context.locations.filter(({ pickup }) => pickup);
    const checks = [
      ...currencies.map((currency) => storefront({ currency })),
      ...collected.map(async ({ id }) => (await storefront()).stockLocationOf(id)),
    ];
    await checkAtStart(checks, context);
  }

  // Medusa does not lock an order while it changes one, so calls for the same order take turns.
  const turns = new Map<string, Promise<void>>();
  function inTurn(orderId: string, change: () => Promise<void>): Promise<void> {
    const turn = (turns.get(orderId) ?? Promise.resolve()).then(change, change);
    turns.set(orderId, turn);
    return turn.finally(() => turns.get(orderId) === turn && turns.delete(orderId));
  }

  return {
    portVersion: 2,
    currencies,
    offersPickup: settings.pickup !== undefined,
    catalog: medusaCatalog(storefront, context.now),
    hasDiscounts: true,
    sendsConfirmations: settings.sends_confirmations ?? false,
    sendsUpdates: settings.sends_updates,
    holdsStock: false,
    // Medusa fulfils an order whose payment has not been captured.
    takesInvoices: true,
    orders: withTrackingUrls(orderFeed(admin), settings.tracking_urls),
    async shipsTo(currency) {
      const { regions } = await storefront({ currency });
      return regions.flatMap(({ countries }) => countries.map(({ iso_2 }) => iso_2.toUpperCase()));
    },
    quote: async (basket) => (await priced(await storefront(basket.context), basket, context.now())).quote,
    ...keyedOrders(context, cartOrdering(storefront, context)),
    markPaid: (orderId, receipts) => inTurn(orderId, () => markPaid(admin, orderId, receipts)),
    cancelOrder: (orderId) => inTurn(orderId, () => cancelOrder(admin, orderId)),
  };
}
