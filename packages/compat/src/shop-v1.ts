// Version 1 of the Shop port, which knows one destination, one payment and one currency. It is released, and frozen.
import type {
  Fee,
  FulfillmentOption,
  PlacedOrder,
  QuotedDiscount,
  Refusal,
  RejectedCode,
  Shop as ShopV2,
} from "@tillgate/operations";
import type { Buyer, JsonObject, PostalAddress } from "@tillgate/protocol";

export interface BasketLine {
  id: string;
  itemId: string;
  quantity: number;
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

export type ShippingOption = FulfillmentOption;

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

export interface PaymentReceipt {
  handlerId: string;
  /** The processor's name for the payment. */
  reference: string;
  amount: number;
}

/** Its methods promise what those of version 2 do. */
export interface Shop
  extends Pick<
    ShopV2,
    | "catalog"
    | "hasDiscounts"
    | "sendsConfirmations"
    | "sendsUpdates"
    | "holdsStock"
    | "orders"
    | "cancelOrder"
    | "eraseBuyer"
    | "purgeEndedAttempts"
  > {
  quote(basket: Basket): Promise<Quote>;
  reserve(sale: Sale): Promise<Refusal | undefined>;
  release(sale: Sale): Promise<void>;
  placeOrder(order: NewOrder): Promise<PlacedOrder | Refusal>;
  /** An order with a total of zero has no receipt. */
  markPaid(orderId: string, receipt: PaymentReceipt | undefined): Promise<void>;
}
