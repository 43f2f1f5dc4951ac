// What leaves the gateway, and what waits for the merchant.

export interface DeliveryView {
  id: string;
  order_id: string;
  type: "webhook" | "email";
  state: "pending" | "delivered" | "failed" | "replaced";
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
    | "processor_refused"
    | "order_not_understood"
    | "too_many_declines"
    | "too_many_holds"
    | "too_many_emails"
    | "download_failed"
    | "catalog_not_updated";
  /** What has happened, and what the merchant can do. */
  content: string;
  /** Absent if it is about the catalog. */
  checkout_id?: string;
  order_id?: string;
  /** The processor has it in the payment's metadata. */
  payment_key?: string;
}

export type FlagView = Flag & { id: string; created_at: string };
