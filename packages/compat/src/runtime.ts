// The runtime as a merchant's module gets it: its shop and its records also answer in the terms of version 1.
import type { Basket, Runtime as CoreRuntime, Store as PluralStore, Quote, Sale, Shop } from "@tillgate/operations";
import { pluralBasket, pluralQuote, quoteInBoth } from "./both-formats.ts";
import { overlay } from "./overlay.ts";
import { liftBasket, liftQuote } from "./sale.ts";
import type * as v1 from "./shop-v1.ts";
import { type Store, storeInBoth } from "./store.ts";

export interface Runtime extends CoreRuntime {
  shop: { quote(basket: Basket | v1.Basket): Promise<Quote & v1.Quote> } & Shop & v1.Shop;
  store: Store & PluralStore;
}

function shopInBoth({ shop, business: { currency } }: CoreRuntime): Runtime["shop"] {
  const basketOf = (basket: Basket | v1.Basket): Basket =>
    "groups" in basket ? pluralBasket(basket) : liftBasket(basket, { currency });
  function saleOf({ key, basket: given, quote }: Sale | v1.Sale): Sale {
    const basket = basketOf(given);
    return { key, basket, quote: "groups" in quote ? pluralQuote(quote) : liftQuote(quote, basket) };
  }
  return overlay(shop, {
    quote: async (basket: Basket | v1.Basket) => quoteInBoth(await shop.quote(basketOf(basket))),
    reserve: (sale: v1.Sale) => shop.reserve(saleOf(sale)),
    release: (sale: v1.Sale) => shop.release(saleOf(sale)),
    placeOrder: (order: v1.NewOrder) => shop.placeOrder({ ...saleOf(order), extensions: order.extensions }),
    markPaid: (orderId: string, paid: v1.PaymentReceipt | v1.PaymentReceipt[] = []) =>
      shop.markPaid(
        orderId,
        [paid].flat().map((receipt) => ({ currency, ...receipt })),
      ),
  }) as Runtime["shop"];
}

const known = new WeakMap<CoreRuntime, Runtime>();

export function moduleRuntime(runtime: CoreRuntime): Runtime {
  const made = known.get(runtime) ?? { ...runtime, shop: shopInBoth(runtime), store: storeInBoth(runtime.store) };
  known.set(runtime, made);
  return made;
}
