// What only the buyer is told of a cart, a checkout or an order, beside UCP's own members.
import type { JsonObject } from "./json.ts";
import type { GiftCardShare } from "./schemas/split-payments.ts";

export interface BuyerView {
  /** Names the terms that were shown. A change or a payment must name them, and is refused once they have changed. */
  revision: string;
  /** The language of the answer's texts, as a BCP 47 tag. */
  language?: string;
  /** Lines that were asked for, and that the shop does not sell. An update that leaves one out drops it. */
  unsold?: { id: string; item: { id: string; title: string }; quantity: number }[];
  /** The cart that a checkout was made from. */
  cart_id?: string;
  /** An AP2 checkout, which only its platform can complete. */
  needs_mandate?: true;
  /** Of a checkout that is paid in the merchant's own: the gateway's page for it, which shows its messages and leads on. */
  handoff_page?: string;
  /** The payment waits for the buyer to confirm it with their bank. */
  awaits_buyer?: true;
  /** What the payment handler's own script needs in order to ask them. */
  challenge?: JsonObject & { handler_id: string };
}

export type OrderStatus =
  | "unfulfilled"
  | "partial"
  | "on_hold"
  | "ready_for_pickup"
  | "shipped"
  | "delivered"
  | "collected"
  | "refunded"
  | "canceled";

export interface DownloadView {
  line_id: string;
  name: string;
  /** `sent` and `unsent` are of one that has no file here, and that the merchant sends. */
  state: "available" | "on_hold" | "ended" | "sent" | "unsent";
  /** Only while it is available. */
  url?: string;
}

export interface OrderView {
  language: string;
  /** As in the admin API. */
  status: OrderStatus;
  status_text: string;
  created_at: string;
  /** What has gone back to the buyer. */
  refunded: number;
  /** What the processor has yet to pay back. */
  refunding: number;
  /** What gift cards have paid of it. */
  gift_cards?: GiftCardShare[];
  downloads: DownloadView[];
  /** Of an order on invoice: what is owed, by when, and how to pay it, a line at a time. */
  invoice?: string[];
}

/** The parts of the Embedded Protocol that a host may take over. */
export const DELEGATIONS = [
  "payment.instruments_change",
  "payment.credential",
  "fulfillment.address_change",
  "window.open",
] as const;
export type Delegation = (typeof DELEGATIONS)[number];
