// Lets a shop of version 1 serve the plural sale.
import type { CatalogSearch, PaymentReceipt, Sale, Shop } from "@tillgate/operations";
import { sum } from "@tillgate/protocol";
import { overlay } from "./overlay.ts";
import { assertSingular, liftQuote, lowerBasket, lowerQuote } from "./sale.ts";
import type * as v1 from "./shop-v1.ts";

function lowerSale<Plural extends Sale>(sale: Plural): Omit<Plural, keyof Sale> & v1.Sale {
  return { ...sale, basket: lowerBasket(sale.basket), quote: lowerQuote(sale.quote) };
}

/** The shop hears that the whole has been paid, under the first payment's reference. */
export function lowerReceipts(receipts: readonly PaymentReceipt[]): v1.PaymentReceipt | undefined {
  const [first] = receipts;
  const amount = sum(receipts.map((receipt) => receipt.amount));
  return first && { handlerId: first.handlerId, reference: first.reference, amount };
}

const isPlural = (shop: Shop | v1.Shop): shop is Shop => (shop as Shop).portVersion === 2;

/** A shop of version 2 is returned as it is. */
export function liftShop(shop: Shop | v1.Shop): Shop {
  if (isPlural(shop)) return shop;
  const { catalog } = shop;
  const lifted: Omit<Shop, "cancelOrder"> = {
    portVersion: 2,
    // Members of a shop's own that have these names declare nothing.
    currencies: undefined,
    offersPickup: undefined,
    splitsOrders: undefined,
    takesInvoices: undefined,
    sharesDatabase: undefined,
    shipsTo: undefined,
    shippingOffers: undefined,
    warnings: undefined,
    ownCheckout: undefined,
    stockroom: undefined,
    downloads: undefined,
    language: "en",
    // It was written when the gateway passed every postal code on, and may rely on that.
    checksPostalCodes: true,
    // One that passes a search on whole may reach a service that refuses what it does not know.
    catalog:
      catalog && overlay(catalog, { search: ({ asSent: _, ...search }: CatalogSearch) => catalog.search(search) }),
    async quote(basket) {
      assertSingular(basket);
      return liftQuote(await shop.quote(lowerBasket(basket)), basket);
    },
    reserve: (sale) => shop.reserve(lowerSale(sale)),
    release: (sale) => shop.release(lowerSale(sale)),
    placeOrder: (order) => shop.placeOrder(lowerSale(order)),
    markPaid: (orderId, receipts) => shop.markPaid(orderId, lowerReceipts(receipts)),
  };
  return overlay(shop, lifted);
}
