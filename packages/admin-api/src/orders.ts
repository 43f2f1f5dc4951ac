// Orders, as the merchant sees and changes them.
import type { Buyer, FulfillmentEvent, JsonObject, Order, OrderStatus } from "@tillgate/protocol";
import type { InvoiceView } from "./invoices.ts";
import type { OrderPointsView } from "./members.ts";
import type { DeliveryView } from "./notices.ts";

export type { OrderStatus };

export type OrderAction =
  "ship" | "track" | "deliver" | "ready" | "collect" | "return" | "refund" | "credit" | "cancel" | "release";

export interface PaymentView {
  handler_id: string;
  /** The processor's name for it. Absent while it is not due. */
  reference?: string;
  amount: number;
  currency: string;
  /** Absent if it was due at completion. */
  due_at?: string;
  /** Set if a gift card paid it. `refunded` has gone back to that card. */
  gift_card?: { id: string; last_digits: string; refunded: number };
}

/** Lines that reach the buyer in one way, at one place. Its id is that of its expectation, which is gone once all its goods are called off. */
export interface GroupView {
  id: string;
  method: "shipping" | "pickup" | "digital";
  /** For pickup, `ready` is the quantity that waits for the buyer. */
  line_items: { id: string; ready?: number }[];
  /** As it is written on a parcel. */
  address: string[];
  location?: { id: string; name: string };
  /** The shipping or pickup that the buyer chose. */
  option?: string;
}

/** What UCP's line item of the same id has no members for. */
export interface LineView {
  id: string;
  sku?: string;
  /** How much of it refunds have named, returns have, and either has put back on sale. */
  refunded: number;
  returned: number;
  restocked: number;
  /** What has gone out and could come back. */
  returnable: number;
}

/** What was paid for something, and how much of that was tax. */
export interface Refundable {
  amount: number;
  tax: number;
}

/** One sheet for a box or the counter, without prices, and worded in the buyer's language. */
export interface PackingSlip {
  language: string;
  title: string;
  /** The order's number and date. */
  order: string;
  /** The shop's name, and where it can be reached. */
  sender: string[];
  /** A heading, and then the address or the pickup location. */
  destination: string[];
  option?: string;
  headings: { quantity: string; item: string; sku: string };
  lines: { quantity: string; item: string; sku: string }[];
  thanks: string;
}

/** The order as its platform sees it, and what only the merchant needs. */
export interface MerchantOrder extends Order {
  status: OrderStatus;
  /** The changes that it is open to now. */
  actions: OrderAction[];
  /** A change that is sent with this is refused if the order has changed since. */
  revision: string;
  lines: LineView[];
  /** The `shipped` events whose parcels have not arrived, with their tracking as it was last corrected. */
  under_way: FulfillmentEvent[];
  /** What no refund has named yet, and how much of that has been `returned`. */
  refundable: (Refundable & { id: string; quantity: number; returned: number })[];
  refundable_shipping?: Refundable;
  /** Whether the gateway keeps the stock, so that a return or a refund can `restock`. */
  can_restock: boolean;
  /** The buyer's. What is worded here is English. */
  language?: string;
  groups: GroupView[];
  created_at: string;
  platform?: string;
  /** Of the call that completed it: rest, mcp, a2a, page or handoff. Absent where it was not recorded. */
  transport?: string;
  /** The buyer paid in the merchant's own checkout. It has no `payments`, and is shipped and refunded only there. */
  handed_off?: true;
  buyer?: Buyer;
  refunded: number;
  /** The first of `payments`. */
  payment?: { handler_id: string; reference: string };
  payments: PaymentView[];
  invoice?: InvoiceView;
  /** For each of its buyer's memberships. */
  loyalty?: OrderPointsView[];
  /** What the checkout's extensions collected, such as consent, by capability name. */
  extensions: JsonObject;
  deliveries?: DeliveryView[];
}
