// What leaves the gateway, and what waits for the merchant.
import type { Buyer, PostalAddress, QuantityUnit } from "@tillgate/protocol";
import type { HoldView } from "./stock.ts";

export interface DeliveryView {
  id: string;
  /** Absent only from the notice of a flag that is about no order. */
  order_id?: string;
  /** The order's number. Absent within the order itself. */
  order_label?: string;
  type: "webhook" | "email";
  to: "platform" | "buyer" | "merchant";
  /** Who has to take it: a platform's host, the mail server, or the merchant's webhook. */
  receiver: string;
  /** Of an email. */
  subject?: string;
  state: "pending" | "delivered" | "failed" | "replaced" | "dismissed";
  attempts: number;
  created_at: string;
  next_attempt_at?: string;
  last_error?: string;
}

export interface Flag {
  type:
    | "completion_stalled"
    | "adjustment_stalled"
    | "webhook_refused"
    | "refund_failed"
    | "payment_disputed"
    | "invoice_overdue"
    | "invoice_stalled"
    | "repayment_due"
    | "processor_refused"
    | "order_not_understood"
    | "too_many_declines"
    | "too_many_wrong_codes"
    | "refund_unusable"
    | "too_many_holds"
    | "too_many_emails"
    | "email_not_configured"
    | "download_failed"
    | "embeddings_failed"
    | "catalog_not_updated";
  /** What has happened, and what the merchant can do. */
  content: string;
  /** Absent if it is about the catalog or a setting. */
  checkout_id?: string;
  order_id?: string;
  /** The processor has it in the payment's metadata. */
  payment_key?: string;
}

export type FlagView = Flag & { id: string; created_at: string };

/** One that has not taken a delivery for a minute or more. */
export interface ReceiverView {
  id: string;
  name: string;
  since: string;
  /** At least this many deliveries. */
  waiting: number;
  /** Of those that have failed. */
  oldest: DeliveryView;
}

export interface DisputeView {
  id: string;
  order_id: string;
  order_label: string;
  status: "open" | "won" | "lost";
  amount: number;
  currency: string;
  opened_at: string;
}

export interface Waiting {
  receivers: ReceiverView[];
  disputes: DisputeView[];
  holds: HoldView[];
  flags: number;
  given_up: number;
  /** Flags, deliveries that were given up, and disputed orders are each counted no further. */
  most_counted: number;
}

export interface TestedNotice {
  type: "email" | "webhook";
  /** The address, or the webhook's host. */
  to: string;
  /** Absent if it was accepted. */
  error?: string;
}

export interface NoticedOrder {
  id: string;
  label: string;
  currency: string;
  total: number;
  platform?: string;
  handed_off?: true;
  buyer?: Buyer;
  line_items: {
    id: string;
    item_id: string;
    sku?: string;
    title: string;
    quantity: number;
    quantity_unit?: QuantityUnit;
    subtotal: number;
  }[];
  groups: {
    method: "shipping" | "pickup" | "digital";
    line_item_ids: string[];
    option?: { id: string; title: string };
    destination?: PostalAddress;
    location_id?: string;
  }[];
}

/** The `data` of the merchant's webhook, by its `type`. Each also has a `console_url`. */
export interface NoticeData {
  "order.placed": { order: NoticedOrder };
  "dispute.opened": { dispute: DisputeView };
  "dispute.won": { dispute: DisputeView };
  "dispute.lost": { dispute: DisputeView };
  "flag.raised": { flag: Flag & { id: string } };
  "notice.test": Record<never, never>;
}
