// A message that must leave the gateway. It is committed with the change that it tells of, so neither is ever lost.
import type { Email } from "../mailer.ts";
import type { StoredRecord } from "./record.ts";

export interface Webhook {
  type: "webhook";
  /** The profile's own URL. A registered platform's settings are read when sending, so that no secret is stored. */
  url?: string;
  /** Set if the order was placed by a registered platform's proven call. */
  registeredPlatform?: string;
  release: string;
  /** Its `Webhook-Id`. Without one, that is the delivery's id. */
  eventId?: string;
  /** Fixed when the event happens, so that every attempt sends the same bytes. */
  body: string;
}

/** To the merchant's own URL, which is read when sending, as its secret is. */
export interface MerchantWebhook {
  type: "notice";
  body: string;
}

export interface Mail extends Email {
  type: "email";
  forMerchant?: true;
}

export interface Delivery extends StoredRecord {
  /** Absent only from the notice of a flag that is about no order. */
  orderId?: string;
  payload: Webhook | MerchantWebhook | Mail;
  /** Whom it goes to. A pending delivery is grouped by this, and any other by its state. */
  receiver: string;
  /** A webhook that was refused or given up is `replaced` by its order's next. The merchant has `dismissed` a failed one. */
  state: "pending" | "delivered" | "failed" | "replaced" | "dismissed";
  /** A webhook's place among those of its order, from 1. */
  sequence?: number;
  attempts: number;
  giveUpAt: number;
  lastError?: string;
  /** Set while `dueAt` is the lease of an attempt. */
  underWay?: true;
  /** Set if the last attempt was answered with a 4xx, and no other is under way. */
  refused?: boolean;
  /** Set if `lastError` is about the buyer's address, and so says nothing against the mail server. */
  badAddress?: true;
}
