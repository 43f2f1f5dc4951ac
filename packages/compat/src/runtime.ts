// The runtime as a merchant's module gets it: its shop and its records also answer in the terms of version 1.
import type { Basket, Runtime as CoreRuntime, Kind, Quote, Records, Sale, Shop, Store } from "@tillgate/operations";
import { overlay } from "./overlay.ts";
import type { SingularOrder, SingularSession } from "./records.ts";
import { liftBasket, liftQuote, lowerBasket, lowerQuote } from "./sale.ts";
import type * as v1 from "./shop-v1.ts";
import { readsThrough } from "./store.ts";

type Readable = Records & { orders: SingularOrder; checkouts: SingularSession; carts: SingularSession };

interface Reads {
  get<K extends Kind>(kind: K, id: string): Promise<Readable[K] | undefined>;
  list<K extends Kind>(kind: K, listing: Parameters<Store["list"]>[1]): Promise<Readable[K][]>;
  mentioning<K extends Kind>(kind: K, text: string): Promise<Readable[K][]>;
  ordersWith(...search: Parameters<Store["ordersWith"]>): Promise<Readable["orders"][]>;
}

export interface Runtime extends CoreRuntime {
  shop: Shop & v1.Shop;
  store: Reads & Store;
}

/** They are not enumerable, so a record that is written back does not store them. */
function addHidden(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true });
  }
}

function withSingularMembers<K extends Kind>(kind: K, record: Records[K]): Records[K] {
  if (kind !== "orders" && kind !== "checkouts" && kind !== "carts") return record;
  const sale = structuredClone(record) as Records["orders" | "checkouts" | "carts"];
  addHidden(sale.quote, lowerQuote(sale.quote));
  if ("basket" in sale) addHidden(sale.basket, lowerBasket(sale.basket));
  else addHidden(sale, { destination: sale.quote.groups[0]?.destination, payment: sale.payments[0] });
  return sale as Records[K];
}

function inBothVersions({ shop, business: { currency } }: CoreRuntime): Runtime["shop"] {
  function plural<Given extends Sale | v1.Sale>(sale: Given): Given & Sale {
    if ("groups" in sale.basket) return sale as Given & Sale;
    const basket = liftBasket(sale.basket, { currency });
    return { ...sale, basket, quote: liftQuote(sale.quote as v1.Quote, basket) } as Given & Sale;
  }
  return overlay(shop, {
    quote: async (basket: Basket | v1.Basket): Promise<Quote | v1.Quote> =>
      "groups" in basket ? shop.quote(basket) : lowerQuote(await shop.quote(liftBasket(basket, { currency }))),
    reserve: (sale: v1.Sale) => shop.reserve(plural(sale)),
    release: (sale: v1.Sale) => shop.release(plural(sale)),
    placeOrder: (order: v1.NewOrder) => shop.placeOrder(plural(order)),
    markPaid: (orderId: string, paid: v1.PaymentReceipt | v1.PaymentReceipt[] = []) =>
      shop.markPaid(
        orderId,
        [paid].flat().map((receipt) => ({ currency, ...receipt })),
      ),
  }) as unknown as Runtime["shop"];
}

const known = new WeakMap<CoreRuntime, Runtime>();

export function moduleRuntime(runtime: CoreRuntime): Runtime {
  const made = known.get(runtime) ?? {
    ...runtime,
    shop: inBothVersions(runtime),
    store: overlay(runtime.store, readsThrough(runtime.store, withSingularMembers)) as Runtime["store"],
  };
  known.set(runtime, made);
  return made;
}
