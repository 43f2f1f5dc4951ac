// The shop owns products, prices, stock, tax, shipping and orders. Amounts are minor units.
import type { Buyer, JsonObject, PostalAddress } from "@tillgate/protocol";
import type { Catalog } from "./catalog.ts";

export interface BasketLine {
  id: string;
  itemId: string;
  quantity: number;
}

/** A charge that an extension adds, such as gift wrap. */
export interface Fee {
  title: string;
  amount: number;
}

export interface Basket {
  lines: BasketLine[];
  buyer?: Buyer;
  /** Where the goods go, possibly partial. Country and region are ISO codes wherever they were recognised. */
  destination?: PostalAddress;
  /** The best guess at where the buyer is, for tax on what does not ship, and while there is no destination. */
  location?: PostalAddress;
  /** When absent, the shop picks its cheapest option. */
  shippingOptionId?: string;
  /** As the buyer typed them. */
  discountCodes?: string[];
  fees: Fee[];
  /** The `state` of this session's previous quote. */
  state?: JsonObject;
}

export interface QuotedLine extends BasketLine {
  title: string;
  imageUrl?: string;
  unitPrice: number;
  /** `unitPrice` times `quantity`, or the back end's own rounding of that. */
  subtotal: number;
  requiresShipping: boolean;
  /** Set only when stock cannot cover `quantity`: how many this line could have. */
  available?: number;
}

export interface ShippingOption {
  id: string;
  title: string;
  description?: string;
  carrier?: string;
  price: number;
}

export interface QuotedDiscount {
  /** Absent for a discount that applies by itself. */
  code?: string;
  title: string;
  /** Never negative. */
  amount: number;
  /** Its parts by line id, which add up to `amount`. Absent for a discount on shipping or on the order as a whole. */
  allocations?: Record<string, number>;
}

export interface RejectedCode {
  /** Its place in the basket's `discountCodes`. */
  index: number;
  reason: "invalid" | "expired" | "already_applied" | "combination_disallowed" | "user_ineligible";
  content: string;
}

export interface Quote {
  currency: string;
  /** In the basket's order. A line whose item the shop does not sell is left out. */
  lines: QuotedLine[];
  /** What the destination can choose from. Empty without a destination, or if the shop does not deliver there. */
  shippingOptions: ShippingOption[];
  /** The option that the total includes. Absent if the basket asks for one that is not on offer. */
  shipping?: ShippingOption;
  /** A member of the address that is taxed, which the shop needs corrected before this quote can be final. */
  addressProblem?: { member: keyof PostalAddress; content: string };
  /** In the order in which they were applied. */
  discounts?: QuotedDiscount[];
  rejectedCodes?: RejectedCode[];
  fees: Fee[];
  /** Tax on top of the prices. Absent while there is no place to tax by. */
  tax?: number;
  /** Tax that the prices hold already. It is only shown, and adds nothing. */
  includedTax?: number;
  /** Lines, shipping, fees and tax, less discounts. The gateway refuses a quote that does not add up. */
  total: number;
  /** For a back end that keeps a cart of its own: stored with the session, and never shown. */
  state?: JsonObject;
}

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
}

/** A refusal that repeating will not change. The buyer reads its content. */
export interface Refusal {
  refused: { code: string; content: string };
}

export interface PlacedOrder {
  id: string;
  /** The order number that people use. */
  label: string;
}

export interface PaymentReceipt {
  handlerId: string;
  /** The processor's name for the payment. */
  reference: string;
  amount: number;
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

/**
 * Every method may be called again with the same arguments, after a lost answer or a crash, and
 * must then have no further effect. A thrown error means that the outcome is unknown. The gateway
 * waits 18 seconds for a call.
 */
export interface Shop {
  /** Without it, the catalog capabilities are not offered. */
  catalog?: Catalog;
  /** Without it, the discount extension is not offered. */
  hasDiscounts?: boolean;
  /** Whether the shop emails the buyer its own confirmation, in place of the gateway's. */
  sendsConfirmations?: boolean;
  /** False if `reserve` only checks. `placeOrder` then refuses what has sold out since, and nothing is charged. */
  holdsStock?: boolean;
  /** With it, orders are shipped, refunded and canceled in the shop, and not through the gateway. */
  orders?: OrderFeed;
  quote(basket: Basket): Promise<Quote>;
  /** Holds stock for every line and a use of every discount, or nothing. Refuses a key that has been released. */
  reserve(sale: Sale): Promise<Refusal | undefined>;
  /** Gives back what the key holds, if anything. Stock that has become an order is not touched. */
  release(sale: Sale): Promise<void>;
  /** Turns the key's reservation into an unpaid order, at exactly the quote's total. Refuses a key that has been released. */
  placeOrder(order: NewOrder): Promise<PlacedOrder | Refusal>;
  /** An order with a total of zero has no receipt. */
  markPaid(orderId: string, receipt: PaymentReceipt | undefined): Promise<void>;
  /** Cancels the order and returns its goods to stock. */
  cancelOrder(orderId: string): Promise<void>;
  /** Removes the buyer's name, contact details and address from their orders. An outside shop has its own way. */
  eraseBuyer?(email: string): Promise<void>;
}
