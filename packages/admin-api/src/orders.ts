// Orders, as the merchant sees and changes them.
import type { Buyer, JsonObject, Order, OrderStatus } from "@tillgate/protocol";
import type { DeliveryView } from "./notices.ts";

export type { OrderStatus };

export type OrderAction = "ship" | "deliver" | "ready" | "collect" | "refund" | "cancel" | "release";

export interface PaymentView {
  handler_id: string;
  /** The processor's name for it. Absent while it is not due. */
  reference?: string;
  amount: number;
  currency: string;
  /** Absent if it was due at completion. */
  due_at?: string;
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
}

/** The order as its platform sees it, and what only the merchant needs. */
export interface MerchantOrder extends Order {
  status: OrderStatus;
  /** The changes that it is open to now. */
  actions: OrderAction[];
  /** The ids of the `shipped` events whose parcels have not arrived. */
  under_way: string[];
  /** What no refund has named yet, with what was paid for it. */
  refundable: { id: string; quantity: number; amount: number }[];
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
  /** What the checkout's extensions collected, such as consent, by capability name. */
  extensions: JsonObject;
  deliveries?: DeliveryView[];
}
