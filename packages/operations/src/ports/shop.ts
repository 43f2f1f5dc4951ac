// The shop owns products, prices, stock, tax, shipping and orders. Amounts are minor units.
import type { JsonObject } from "@tillgate/protocol";
import type { Catalog } from "./catalog.ts";
import type { Downloads } from "./downloads.ts";
import type { OwnCheckout } from "./handoff.ts";
import type { LoyaltyProgram } from "./loyalty.ts";
import type { Basket, PlacedOrder, Quote } from "./sale.ts";
import type { Stockroom } from "./stock.ts";

/** What the shop is asked to hold and then to sell. */
export interface Sale {
  /** Names one attempt to complete one checkout. */
  key: string;
  basket: Basket;
  quote: Quote;
}

export interface NewOrder extends Sale {
  /** What each extension of the checkout collected, by capability name. */
  extensions: JsonObject;
  /** Set if it is on invoice. It is to be sent unpaid, and `markPaid` follows once the buyer has paid. */
  paymentDueAt?: number;
}

/** A refusal that repeating will not change. The buyer reads its content. */
export interface Refusal {
  refused: { code: string; content: string };
}

export interface PaymentReceipt {
  handlerId: string;
  /** The processor's name for the payment. */
  reference: string;
  amount: number;
  currency: string;
}

/** A parcel that has left, or a download that has been handed over. */
export interface Shipment {
  id: string;
  lines: { itemId: string; quantity: number }[];
  delivered: boolean;
  carrier?: string;
  trackingNumber?: string;
  trackingUrl?: string;
}

/** All that has happened to an order so far, the oldest first. */
export interface ShopOrder {
  id: string;
  /** Give it if an id can come round again, as after a restore. A report under another label is then ignored. */
  label?: string;
  canceled: boolean;
  shipments: Shipment[];
  /** What staff have recorded as refunded. The gateway holds the payment, and pays each back. */
  refunds: { id: string; amount: number }[];
}

export interface OrderFeed {
  /** For up to 50 ids. Unknown ones are left out. */
  read(orderIds: readonly string[]): Promise<ShopOrder[]>;
  /** The ids of orders that may have changed since a time. It only hastens `read`, so it may miss some. */
  changedSince?(time: number): Promise<string[]>;
}

/** A way of shipping, as the shop would publish it. Weights are grams, and amounts are in the currency asked for. */
export interface ShippingOffer {
  title: string;
  description?: string;
  price: number;
  /** Their ISO codes. */
  countries: readonly string[];
  /** It leaves out some regions or postal codes of the place asked for, or else of its countries. */
  isForSomeAddresses?: boolean;
  isForSomeGoods?: boolean;
  /** It is free once the goods cost this much. */
  freeOver?: number;
  /** Working days from the order. */
  deliveryDays?: [fewest: number, most: number];
  minWeight?: number;
  maxWeight?: number;
  minSubtotal?: number;
  maxSubtotal?: number;
}

/** In ISO codes, such as US and AK. */
export interface Territory {
  country: string;
  region?: string;
}

/**
 * Every method may be called again with the same arguments, after a lost answer or a crash, and
 * must then have no further effect. A thrown error means that the outcome is unknown. The gateway
 * waits 18 seconds for a call.
 */
export interface Shop {
  /** Tells it from a shop of version 1, which knows one destination and one payment. */
  portVersion: 2;
  /** Without it, the catalog capabilities are not offered. */
  catalog?: Catalog;
  /** Without it, the discount extension is not offered. */
  hasDiscounts?: boolean;
  /** Whether its quotes give the `discount` of each of a basket's `memberships`. */
  hasMemberPrices?: boolean;
  /** Its own program, in place of the gateway's. */
  loyalty?: LoyaltyProgram;
  /** Those that it can quote in. Without them, only the business's own, and it can have no `markets`. */
  currencies?: readonly string[];
  /** Whether it quotes a group whose method is `pickup`. It gives that one option, once the group has a location. */
  offersPickup?: boolean;
  /** Whether it keeps and sends an order that has a `paymentDueAt`. Without it, no invoices are offered. */
  takesInvoices?: boolean;
  /** Whether a basket may have several groups. */
  splitsOrders?: boolean;
  /** The gateway then leaves a postal code's form, and whether it fits the state, to the quote's `addressProblem`. */
  checksPostalCodes?: boolean;
  /** The only language in which it words refusals, rejected codes and address problems. Without it, each basket's. */
  language?: string;
  /** What the merchant should hear at start-up about the shop's settings. */
  warnings?: readonly string[];
  /** Whether the shop emails the buyer its own confirmation, in place of the gateway's. */
  sendsConfirmations?: boolean;
  /** Whether it also emails them of shipping, refunds and cancellation. By default, as `sendsConfirmations`. */
  sendsUpdates?: boolean;
  /** False if `reserve` only checks. `placeOrder` then refuses what has sold out since, and nothing is charged. */
  holdsStock?: boolean;
  /** Whether it commits its reservations and orders to the gateway's own database. A completion then commits less often. */
  sharesDatabase?: boolean;
  /** With it, orders are shipped, refunded and canceled in the shop, and not through the gateway. */
  orders?: OrderFeed;
  /** Without it, stock is changed in the shop, and not through the gateway. */
  stockroom?: Stockroom;
  /** Without it, the shop or the merchant sends downloads. */
  downloads?: Downloads;
  /** With it, `handoff` needs no URL. */
  ownCheckout?: OwnCheckout;
  /** The ISO codes of the countries that it may ship to for this currency. Without it, a buyer is offered them all. */
  shipsTo?(currency: string): Promise<readonly string[]>;
  /** All that it offers in this currency, or those that reach a place. The assistant tells them to anyone who asks. */
  shippingOffers?(currency: string, to?: Territory): Promise<ShippingOffer[]>;
  quote(basket: Basket): Promise<Quote>;
  /** Holds stock for every line and a use of every discount, or nothing. Refuses a key that has been released. */
  reserve(sale: Sale): Promise<Refusal | undefined>;
  /** Gives back what the key holds, if anything. Stock that has become an order is not touched. */
  release(sale: Sale): Promise<void>;
  /** Turns the key's reservation into an unpaid order, at exactly the quote's total. Refuses a key that has been released. */
  placeOrder(order: NewOrder): Promise<PlacedOrder | Refusal>;
  /** There is a receipt for each payment that was captured, and so none for a total of zero. */
  markPaid(orderId: string, receipts: readonly PaymentReceipt[]): Promise<void>;
  /** Cancels the order and returns its goods to stock. */
  cancelOrder(orderId: string): Promise<void>;
  /**
   * Removes the buyer's name, contact details and address from their orders. An outside shop has its own way.
   * `sentToOthers` are the ids of those that they placed as a customer under another's email, which keep that buyer.
   */
  eraseBuyer?(email: string, sentToOthers?: readonly string[]): Promise<void>;
  /**
   * Forgets up to `limit` keys that were released or refused long before `now`, and says how many. It is called each
   * minute, until it says 0. Keep a key for days: it must be refused for as long as a slow call could still arrive.
   */
  purgeEndedAttempts?(now: number, limit: number): Promise<number>;
}
